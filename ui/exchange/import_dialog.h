// Previews an import with its choices, and applies it as one undo step.
#pragma once

#include "core/exchange/import.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace emberforge {

class Document;
class ImportPreview;
class MappingList;
class ProblemNotes;

/// Deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `current` is the map or table in front.
    ImportDialog(Document& document, const QString& file, const Path& current, QWidget* window);
    void accept() override;

private:
    void layOut();
    void offerTargets(const Path& current);
    void read();
    void preview();

    Document& document_;
    QString file_;
    bool isTable_;
    Result<Draft> draft_;
    ImportChoices choices_;
    Result<Imported> imported_ = Failure(Problem{});

    QLabel* summary_;
    QComboBox* target_;
    QComboBox* encoding_;
    QComboBox* decimalMark_;
    MappingList* mappings_;
    ImportPreview* preview_;
    ProblemNotes* notes_;
    QPushButton* import_ = nullptr;
};

} // namespace emberforge
