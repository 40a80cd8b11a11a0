// The dialogs that ask before an edit: a few fields judged as they are typed, or a list of what the edit touches.
#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace emberforge {

/// Deletes itself when it closes.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    EditDialog(const QString& title, const QString& verb, QWidget* parent);

    QLineEdit* addText(const QString& objectName, const QString& label, const QString& text = {});
    void addRow(const QString& label, QWidget* control);
    void addNote(const QString& text);
    /// The places that a deletion touches, each by its label.
    void addUses(const Project& project, const std::vector<Path>& uses);

    /// Opens it. `edit` is tried on every change, and its failure is shown; `install` takes its result.
    void ask(std::function<Result<Project>()> edit, const std::function<void(const Project&)>& install);
    /// For a control whose changes the dialog does not hear by itself.
    void judge();

private:
    QFormLayout* form_;
    QLabel* problem_;
    QPushButton* confirm_;
    std::function<Result<Project>()> edit_;
};

} // namespace emberforge
