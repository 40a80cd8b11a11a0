#include "ui/shell/save_as_dialog.h"

#include "core/model/project_fields.h"
#include "core/model/record_view.h"
#include "ui/document/document.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace emberforge {

namespace {

QString suggestedFolder(const Document& document) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const std::optional<std::filesystem::path>& present = document.store().folder();
    const QDir parent(present                    ? fromFilePath(present->parent_path())
                      : QDir(documents).exists() ? documents
                                                 : QDir::homePath());
    const Id id = Id::fromName(RecordView(document.project().settings()).text(fields::project::name));
    const QString base = id.empty() ? "game" : toQString(id.text()).replace('_', '-');
    QString name = base;
    for (int number = 2; parent.exists(name); ++number) {
        name = QString("%1-%2").arg(base).arg(number);
    }
    return parent.filePath(name);
}

} // namespace

SaveAsDialog::SaveAsDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), folder_(new QLineEdit(suggestedFolder(document))), problem_(plainLabel()) {
    setWindowTitle(tr("Save Project As"));
    setMinimumWidth(560);
    folder_->setObjectName("folder");
    folder_->setAccessibleName(tr("Folder"));
    folder_->selectAll();
    setRole(problem_, "error");
    problem_->setWordWrap(true);
    auto* browsing = new QPushButton(icon("folder"), tr("Browse…"));
    browsing->setAutoDefault(false);
    connect(browsing, &QPushButton::clicked, this, &SaveAsDialog::browse);
    const DialogButtons buttons = makeDialogButtons(this, tr("Save"));

    auto* row = new QHBoxLayout;
    row->addWidget(folder_, 1);
    row->addWidget(browsing);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("A project is a folder of text files. Name a new or empty folder for it.")));
    layout->addLayout(row);
    layout->addWidget(problem_);
    layout->addWidget(buttons.row);
}

void SaveAsDialog::browse() {
    const QFileInfo typed(folder_->text());
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose Where to Save"), typed.path());
    if (!chosen.isEmpty()) {
        folder_->setText(QDir(chosen).isEmpty() ? chosen : QDir(chosen).filePath(typed.fileName()));
    }
}

void SaveAsDialog::accept() {
    const QString typed = folder_->text().trimmed();
    const QString folder = QDir::home().absoluteFilePath(typed.startsWith("~/") ? typed.mid(2) : typed);
    if (const Result<void> saved = document_.saveAs(toFilePath(QDir::cleanPath(folder))); !saved) {
        problem_->setText(toQString(saved.error().place.file + ": " + saved.error().message));
        return;
    }
    QDialog::accept();
}

} // namespace emberforge
