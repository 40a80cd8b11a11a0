// Asks for the folder to save a project into, and saves it there.
#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace emberforge {

class Document;

class SaveAsDialog : public QDialog {
    Q_OBJECT

public:
    SaveAsDialog(Document& document, QWidget* parent);

    /// If the save fails, it says why and stays open.
    void accept() override;

private:
    void browse();

    Document& document_;
    QLineEdit* folder_;
    QLabel* problem_;
};

} // namespace emberforge
