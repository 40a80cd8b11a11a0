// Asks what to export and where to, lists what stands in the way, and exports the project as it is on screen.
#pragma once

#include "core/exchange/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace emberforge {

class Document;
class ProblemNotes;

/// Deletes itself when it closes.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `current` is the map or table in front, and `folder` where the target is offered.
    ExportDialog(Document& document, ExportKind kind, const Path& current, const QString& folder, QWidget* window);
    void accept() override;

signals:
    void exported(const QString& target);
    void playRequested(const QString& launcher);

private:
    bool makesFolder() const { return kind_ == ExportKind::Game || kind_ == ExportKind::Schemas; }
    void layOut();
    void addChoices(QFormLayout& form, const Path& current);
    void addStartMap(QFormLayout& form);
    /// The document's, with the start map that is chosen here.
    Project exportedProject() const;
    QString suggestedName() const;
    void browse();
    ExportRequest request() const;
    /// Says what the button would do, or why it cannot.
    void judge();
    void showProblems(std::vector<Problem> problems);

    Document& document_;
    ExportKind kind_;
    QString folder_;
    std::vector<Problem> obstacles_;
    /// The files are written, and the dialog stays only to show warnings.
    bool isDone_ = false;

    QWidget* form_;
    QComboBox* subject_ = nullptr;
    QComboBox* start_ = nullptr;
    QCheckBox* plays_ = nullptr;
    QComboBox* format_ = nullptr;
    QCheckBox* withEntities_ = nullptr;
    QLineEdit* target_;
    QLabel* status_;
    ProblemNotes* notes_;
    QPushButton* export_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

} // namespace emberforge
