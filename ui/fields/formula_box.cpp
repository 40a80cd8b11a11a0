#include "ui/fields/formula_box.h"

#include "ui/fields/field_binding.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTreeWidget>

namespace emberforge {

namespace {

constexpr int visibleCompletions = 8;
constexpr int listWidth = 460;

std::vector<Completion> completionsFor(const FieldBinding& binding) {
    const Result<FieldAt> at = binding.first();
    if (!at || !at->field->holdsFormula()) {
        return {};
    }
    std::vector<Id> parameters;
    return completionsIn(NameScope::of(binding.project(), at->owner.scope, parameters), at->field->live);
}

/// The ids that fit where a call such as has(target, ...) is open at the end of `text`.
std::vector<Completion> argumentsFor(const Project& project, const QString& text) {
    static const QRegularExpression openCall(R"((\w+)\(([^()]*)$)");
    const QRegularExpressionMatch call = openCall.match(text);
    const FightTerm* term = findTerm(call.captured(1).toLower().toStdString(), TermForm::Call);
    std::vector<Completion> all;
    if (term != nullptr && term->takesSubject && !call.captured(2).contains(',')) {
        all = {{"self", "Whose ability or weapon it is."}, {"target", "Whom it is aimed at."}};
    } else if (term != nullptr && term->takesId) {
        for (const Record& record : project.table(*term->takesId).records()) {
            all.push_back({record.id.text(), RecordView(project, *term->takesId, record).name()});
        }
    }
    return all;
}

} // namespace

FormulaBox::FormulaBox(QWidget* parent) : QLineEdit(parent) {
    connect(this, &QLineEdit::textEdited, this, &FormulaBox::offerCompletions);
}

void FormulaBox::completeFor(const FieldBinding& binding) {
    completions_ = [this, binding] {
        std::vector<Completion> names = completionsFor(binding);
        std::vector<Completion> arguments = argumentsFor(binding.project(), text().left(cursorPosition()));
        return names.empty() || arguments.empty() ? names : arguments;
    };
}

bool FormulaBox::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (steerCompletions(key->key()) || (keyHandler_ && keyHandler_(*key))) {
            return true;
        }
    } else if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    const bool handled = QLineEdit::event(event);
    if (event->type() == QEvent::FocusIn) {
        isFirstClick_ = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(isFirstClick_, false) && selectsOnClick_ &&
               !hasSelectedText()) {
        selectAll();
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut) {
        hideCompletions();
    }
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            emit left();
        }
    }
    return handled;
}

QString FormulaBox::wordBeforeCaret() const {
    static const QRegularExpression word(R"((?<![\w.])[A-Za-z_][\w.]*$)");
    return word.match(text().left(cursorPosition())).captured();
}

void FormulaBox::offerCompletions() {
    const std::string word = wordBeforeCaret().toLower().toStdString();
    std::vector<Completion> matches = word.empty() || !completions_ ? std::vector<Completion>() : completions_();
    const bool isWhole = std::ranges::find(matches, word, &Completion::text) != matches.end();
    std::erase_if(matches, [&](const Completion& match) {
        return !match.text.starts_with(word) && match.text.find('.' + word) == std::string::npos;
    });
    std::ranges::stable_partition(matches, [&](const Completion& match) { return match.text.starts_with(word); });
    if (matches.empty() || isWhole) {
        hideCompletions();
        return;
    }
    if (list_ == nullptr) {
        list_ = new QTreeWidget(this);
        list_->setObjectName("completions");
        list_->setAccessibleName(tr("Completions"));
        list_->setWindowFlags(Qt::ToolTip | Qt::WindowDoesNotAcceptFocus);
        list_->setAttribute(Qt::WA_ShowWithoutActivating);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { complete(item->text(0)); });
    }
    list_->clear();
    for (const Completion& match : matches) {
        auto* item = new QTreeWidgetItem(list_, {toQString(match.text), translated(match.help)});
        item->setForeground(1, colours().dimText);
    }
    list_->resizeColumnToContents(0);
    const int rows = std::min(list_->topLevelItemCount(), visibleCompletions);
    list_->resize(listWidth, rows * list_->sizeHintForRow(0) + 2 * list_->frameWidth());
    // Above the box, since what is wrong with the entry is said below it.
    placeBeside(*list_, screenRectOf(*this), Qt::TopEdge);
    list_->show();
}

void FormulaBox::hideCompletions() {
    if (list_ != nullptr) {
        list_->hide();
    }
}

bool FormulaBox::steerCompletions(int key) {
    if (list_ == nullptr || list_->isHidden()) {
        return false;
    }
    const int count = list_->topLevelItemCount();
    const int current = list_->indexOfTopLevelItem(list_->currentItem());
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        const int next = key == Qt::Key_Down ? current + 1 : std::max(current, 0) + count - 1;
        list_->setCurrentItem(list_->topLevelItem(next % count));
        return true;
    }
    if (key == Qt::Key_Tab || (enters && current >= 0)) {
        complete(list_->topLevelItem(std::max(current, 0))->text(0));
        return true;
    }
    hideCompletions();
    return key == Qt::Key_Escape;
}

void FormulaBox::complete(const QString& name) {
    const int length = static_cast<int>(wordBeforeCaret().size());
    setSelection(cursorPosition() - length, length);
    insert(name);
    hideCompletions();
}

} // namespace emberforge
