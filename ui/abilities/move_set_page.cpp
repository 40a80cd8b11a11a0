#include "ui/abilities/move_set_page.h"

#include "core/model/description.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "ui/abilities/input_slot.h"
#include "ui/abilities/record_shelf.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_row.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/render/look.h"
#include "ui/render/text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace emberforge {

namespace {

/// The actors or weapons that have the move set.
std::vector<Id> holdersOf(const Project& project, TableKind table, const Id& moveSet) {
    std::vector<Id> holders;
    for (const Record& record : project.table(table).records()) {
        if (RecordView(project, table, record).id(fields::moves) == moveSet) {
            holders.push_back(record.id);
        }
    }
    return holders;
}

} // namespace

MoveSetPage::MoveSetPage(Document& document, QWidget* parent)
    : ShelfPage(document, TableKind::MoveSets,
                tr("A move set binds abilities to a button and a direction. An actor or a weapon can have one."),
                parent),
      name_(new FieldRow({document, chosen().path() / fields::name.key}, fields::name, true, Cards::Open, this)),
      summary_(wrappedLabel({}, "dim")) {
    summary_->setObjectName("summary");
    QBoxLayout* give = tightRow(nullptr, 6);
    for (const auto& [table, text] : {std::pair(TableKind::Actors, tr("Give to an actor")),
                                      std::pair(TableKind::Weapons, tr("Give to a weapon"))}) {
        auto* button = new QPushButton(tableIcon(table), text);
        button->setObjectName("giveTo_" + toQString(infoOf(table).key));
        connect(button, &QPushButton::clicked, this, [this, kind = table, button] { offerHolders(kind, button); });
        give->addWidget(button);
    }
    give->addStretch(1);
    auto* content = new QWidget;
    QBoxLayout* column = tightColumn(content, 10);
    column->setContentsMargins(14, 10, 10, 14);
    column->addWidget(name_);
    column->addWidget(makeGrid());
    column->addWidget(summary_);
    column->addLayout(give);
    column->addStretch(1);

    auto* beside = new QWidget;
    beside->setFixedWidth(170);
    auto* abilities = new RecordShelf(document, TableKind::Abilities, isBindable, beside);
    abilities->setDragDropMode(QAbstractItemView::DragOnly);
    connect(abilities, &QListWidget::itemDoubleClicked, this, [&document, abilities] {
        emit document.revealRequested(RecordKey{TableKind::Abilities, abilities->chosen()}.path(), std::nullopt);
    });
    QBoxLayout* shelf = tightColumn(beside, 6);
    shelf->setContentsMargins(4, 10, 6, 6);
    shelf->addWidget(wrappedLabel(tr("Drag onto an input"), "heading"));
    shelf->addWidget(abilities->search());
    shelf->addWidget(abilities);

    auto* editor = new QWidget;
    QScrollArea* scroll = scrolled(content);
    scroll->setMaximumWidth(760);
    QBoxLayout* row = tightRow(editor, 0);
    row->addWidget(scroll, 1000);
    row->addWidget(beside);
    row->addStretch(1);
    setEditor(editor);
}

QWidget* MoveSetPage::makeGrid() {
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    const std::vector<std::string_view> buttons = split(fields::move::button.choices, '|');
    const std::vector<std::string_view> sticks = split(fields::move::stick.choices, '|');
    const auto addHeading = [&](std::string_view choice, int row, int column) {
        QLabel* heading = wrappedLabel(translated(choiceLabel(choice)), "heading");
        heading->setWordWrap(false);
        grid->addWidget(heading, row, column, Qt::AlignCenter);
    };
    for (int column = 1; column <= std::ssize(buttons); ++column) {
        addHeading(buttons[static_cast<std::size_t>(column - 1)], 0, column);
        grid->setColumnStretch(column, 1);
    }
    for (int row = 1; row <= std::ssize(sticks); ++row) {
        addHeading(sticks[static_cast<std::size_t>(row - 1)], row, 0);
        for (int column = 1; column <= std::ssize(buttons); ++column) {
            slots_.push_back(
                new InputSlot(document(), static_cast<Button>(column - 1), static_cast<Stick>(row - 1), panel));
            grid->addWidget(slots_.back(), row, column);
        }
    }
    return panel;
}

void MoveSetPage::reveal(const Path& path, std::optional<Cell> cell) {
    ShelfPage::reveal(path, cell);
    if (path == chosen().path() / fields::name.key) {
        name_->editor().control()->setFocus(Qt::TabFocusReason);
    }
}

void MoveSetPage::present() {
    const Project& project = document().project();
    const Result<Owner> set = findOwner(project, chosen().path());
    if (!set) {
        return;
    }
    Formulas formulas(project);
    name_->present({document(), set->path / fields::name.key}, {*set, fields::name}, false, formulas);
    const std::vector<BoundMove> moves = boundMoves(project, set->view);
    for (InputSlot* slot : slots_) {
        slot->present(chosen().id, moves);
    }
    constexpr std::size_t mostNamed = 8;
    QStringList holders;
    for (const TableKind table : {TableKind::Actors, TableKind::Weapons}) {
        const std::vector<Id> ids = holdersOf(project, table, chosen().id);
        for (const Id& id : ids | std::views::take(mostNamed)) {
            holders << toQString(nameOf(project, {table, id}));
        }
    }
    summary_->setText(
        translated(fields::moveSet::moves.help) + ' ' +
        (holders.empty() ? tr("Nobody has this move set yet.") : tr("Used by %1.").arg(holders.join(", "))));
}

void MoveSetPage::commit() {
    name_->editor().commit();
}

void MoveSetPage::offerHolders(TableKind table, QWidget* button) {
    const std::vector<Id> holders = holdersOf(document().project(), table, chosen().id);
    const auto toggle = [this, table, holders](const Project& project, const Id& holder) {
        FieldBinding(document(), RecordKey{table, holder}.path() / fields::moves.key)
            .choose(project, std::ranges::count(holders, holder) > 0 ? "" : chosen().id.text());
    };
    recordPicker(document(), {.table = table, .choose = toggle, .chosen = holders}, this)->popUp(screenRectOf(*button));
}

} // namespace emberforge
