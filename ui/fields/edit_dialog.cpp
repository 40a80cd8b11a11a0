#include "ui/fields/edit_dialog.h"

#include "core/model/owner.h"
#include "ui/fields/controls.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace emberforge {

EditDialog::EditDialog(const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), problem_(wrappedLabel({}, "error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    problem_->setObjectName("problem");
    problem_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    const DialogButtons buttons = makeDialogButtons(this, verb);
    confirm_ = buttons.confirm;
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_, 1);
    column->addWidget(problem_);
    column->addWidget(buttons.row);
}

QLineEdit* EditDialog::addText(const QString& objectName, const QString& label, const QString& text) {
    auto* box = new QLineEdit(text);
    box->setObjectName(objectName);
    addRow(label, box);
    connect(box, &QLineEdit::textChanged, this, &EditDialog::judge);
    return box;
}

void EditDialog::addRow(const QString& label, QWidget* control) {
    control->setAccessibleName(label);
    form_->addRow(label, control);
}

void EditDialog::addNote(const QString& text) {
    form_->addRow(wrappedLabel(text, "dim"));
}

void EditDialog::addUses(const Project& project, const std::vector<Path>& uses) {
    constexpr std::size_t mostListed = 200;
    auto* list = new QListWidget;
    list->setObjectName("uses");
    list->setAccessibleName(tr("Uses"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::NoFocus);
    for (const Path& use : uses | std::views::take(mostListed)) {
        const std::optional<RecordKey> user = RecordKey::of(use);
        new QListWidgetItem(user ? recordIcon(project, *user) : icon("settings"), toQString(labelOf(project, use)),
                            list);
    }
    if (uses.size() > mostListed) {
        list->addItem(tr("and %1 more").arg(uses.size() - mostListed));
    }
    form_->addRow(list);
}

void EditDialog::ask(std::function<Result<Project>()> edit, const std::function<void(const Project&)>& install) {
    edit_ = std::move(edit);
    connect(this, &QDialog::accepted, this, [this, install] {
        if (const Result<Project> edited = edit_()) {
            install(*edited);
        }
    });
    judge();
    if (auto* first = findChild<QLineEdit*>()) {
        first->selectAll();
        first->setFocus();
    }
    open();
}

void EditDialog::judge() {
    if (edit_) {
        const Result<Project> edited = edit_();
        problem_->setText(edited ? QString() : sentenceOf(edited.error()));
        confirm_->setEnabled(edited.has_value());
    }
}

} // namespace emberforge
