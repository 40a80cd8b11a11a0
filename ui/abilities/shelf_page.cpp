#include "ui/abilities/shelf_page.h"

#include "core/model/record_fields.h"
#include "ui/abilities/record_shelf.h"
#include "ui/document/live_checks.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/record_commands.h"
#include "ui/render/theme.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace emberforge {

ShelfPage::ShelfPage(Document& document, TableKind table, const QString& advice, QWidget* parent)
    : Page(parent), document_(document), chosen_{table, {}}, shelf_(new RecordShelf(document, table, {}, this)),
      stack_(new QStackedLayout) {
    QAction* addRecord =
        addCommand(this, "addRecord", "add", tr("Add %1").arg(singularOf(table)), Qt::Key_Insert, [this] { add(); });
    auto* side = new QWidget(this);
    side->setFixedWidth(176);
    QBoxLayout* top = tightRow();
    top->setContentsMargins(6, 6, 4, 2);
    top->addWidget(shelf_->search());
    QToolButton* adder = commandButton(addRecord);
    // It would take the keyboard as the page opens, and a Space would then add a record.
    adder->setFocusPolicy(Qt::NoFocus);
    top->addWidget(adder);
    QBoxLayout* list = tightColumn(side);
    list->addLayout(top);
    list->addWidget(shelf_);

    auto* empty = new QWidget(this);
    QLabel* text = wrappedLabel(advice, "dim");
    text->setAlignment(Qt::AlignCenter);
    text->setMargin(12);
    auto* first = new QPushButton(addRecord->text());
    setRole(first, "primary");
    connect(first, &QPushButton::clicked, addRecord, &QAction::trigger);
    QBoxLayout* middle = tightColumn(empty);
    middle->addStretch(1);
    middle->addWidget(text);
    middle->addWidget(first, 0, Qt::AlignHCenter);
    middle->addStretch(1);
    stack_->addWidget(empty);

    QBoxLayout* row = tightRow(this, 0);
    row->addWidget(side);
    row->addLayout(stack_, 1);
    setFocusProxy(shelf_);

    shelf_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(shelf_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(icon("rename"), tr("Rename…"), this, [this] { perform(EditCommand::Rename); });
        menu->addAction(icon("duplicate"), tr("Duplicate"), this, [this] { perform(EditCommand::Duplicate); });
        menu->addAction(icon("delete"), tr("Delete"), this, [this] { perform(EditCommand::Delete); });
        menu->popup(shelf_->mapToGlobal(point));
    });
    connect(shelf_, &RecordShelf::picked, this, &ShelfPage::choose);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.rules()) {
            follow();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (selected().value_or(chosen_.id) != chosen_.id) {
            follow();
        }
    });
    connect(&document.checks(), &LiveChecks::updated, this, &ShelfPage::follow);
}

void ShelfPage::setEditor(QWidget* editor) {
    stack_->addWidget(editor);
    follow();
}

void ShelfPage::reselect() {
    if (!chosen_.id.empty()) {
        choose(chosen_.id);
    }
}

std::optional<Id> ShelfPage::selected() const {
    const Selection& selection = document_.selection();
    const std::optional<RecordKey> record = selection.size() == 1 ? RecordKey::of(selection.front()) : std::nullopt;
    return record && record->table == chosen_.table ? std::optional(record->id) : std::nullopt;
}

void ShelfPage::choose(const Id& record) {
    commit();
    document_.select({RecordKey{chosen_.table, record}.path()});
}

void ShelfPage::follow() {
    const Table& table = document_.project().table(chosen_.table);
    // If the chosen one has gone, or has another id, the one in its place follows it.
    position_ = table.indexOf(selected().value_or(chosen_.id)).value_or(std::min(position_, table.size() - 1));
    chosen_.id = table.empty() ? Id() : table[position_].id;
    shelf_->choose(chosen_.id);
    stack_->setCurrentIndex(table.empty() ? 0 : 1);
    present();
}

void ShelfPage::add() {
    if (document_.commitTyping()) {
        shelf_->search()->clear();
        reveal(addNewRecord(document_, chosen_.table).path() / fields::name.key, std::nullopt);
    }
}

void ShelfPage::reveal(const Path& path, std::optional<Cell> /*cell*/) {
    const std::optional<RecordKey> record = RecordKey::of(path);
    if (record && record->table == chosen_.table && RecordView::find(document_.project(), *record)) {
        choose(record->id);
    }
}

bool ShelfPage::supports(EditCommand command) const {
    return command == EditCommand::Find || command == EditCommand::Rename || command == EditCommand::Duplicate ||
           command == EditCommand::Delete;
}

void ShelfPage::perform(EditCommand command) {
    if (command == EditCommand::Find) {
        shelf_->search()->setFocus();
    } else if (chosen_.id.empty() || !document_.commitTyping()) {
        return;
    } else if (command == EditCommand::Rename) {
        promptRename(document_, chosen_, this);
    } else if (command == EditCommand::Duplicate) {
        duplicateRecords(document_, {chosen_});
    } else if (command == EditCommand::Delete) {
        confirmAndDelete(document_, {chosen_}, this);
    }
}

} // namespace emberforge
