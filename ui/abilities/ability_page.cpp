#include "ui/abilities/ability_page.h"

#include "core/edit/ability_trial.h"
#include "core/model/description.h"
#include "core/model/record_fields.h"
#include "ui/abilities/area_preview.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_form.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QPushButton>
#include <QScrollArea>

namespace emberforge {

namespace {

std::set<std::string> foldedGroups(bool isShort) {
    std::set<std::string> groups{std::string(fields::notes.group)};
    if (isShort) {
        groups.emplace(fields::ability::trigger.group);
        groups.emplace(fields::ability::delay.group);
    }
    return groups;
}

} // namespace

AbilityPage::AbilityPage(Document& document, QWidget* parent)
    : ShelfPage(document, TableKind::Abilities,
                tr("An ability is something that an actor does, or that happens by itself: a skill, a move, a trap."),
                parent),
      form_(new FieldForm(document, Cards::Open)), preview_(new AreaPreview), legend_(wrappedLabel({}, "dim")),
      description_(wrappedLabel({}, "")),
      try_(addCommand(this, "tryAbility", "play", tr("Try It on Dummies"), Qt::CTRL | Qt::Key_T, [this] { tryIt(); })) {
    form_->setFolded(foldedGroups(isShort_));

    auto* content = new QWidget;
    QBoxLayout* fields = tightColumn(content);
    fields->setContentsMargins(14, 10, 10, 14);
    fields->addWidget(form_);
    fields->addStretch(1);
    QScrollArea* scroll = scrolled(content);
    scroll->setMaximumWidth(680);

    auto* tryButton = new QPushButton(tr("Try it"));
    tryButton->setObjectName("tryIt");
    tryButton->setToolTip(try_->toolTip());
    setRole(tryButton, "primary");
    connect(tryButton, &QPushButton::clicked, try_, &QAction::trigger);
    description_->setObjectName("inWords");
    description_->setAlignment(Qt::AlignTop);
    description_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    description_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* beside = new QWidget;
    beside->setFixedWidth(preview_->width() + 20);
    QBoxLayout* column = tightColumn(beside, 8);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(preview_);
    column->addWidget(legend_);
    column->addWidget(tryButton);
    column->addWidget(description_, 1);

    auto* editor = new QWidget;
    QBoxLayout* row = tightRow(editor, 0);
    row->addWidget(scroll, 1000);
    row->addWidget(beside);
    row->addStretch(1);
    setEditor(editor);
}

void AbilityPage::reveal(const Path& path, std::optional<Cell> cell) {
    ShelfPage::reveal(path, cell);
    if (QWidget* control = form_->reveal(path)) {
        control->setFocus(Qt::TabFocusReason);
        scrollIntoView(control);
    }
}

void AbilityPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomForPairs = 880;
    form_->setPaired(width() >= roomForPairs);
    // On a short page the effects would start out of view.
    constexpr int roomForAllGroups = 900;
    if (const bool isShort = height() < roomForAllGroups; std::exchange(isShort_, isShort) != isShort) {
        form_->commit();
        form_->setFolded(foldedGroups(isShort));
        form_->refresh();
    }
}

void AbilityPage::present() {
    const Project& project = document().project();
    const std::optional<RecordView> ability = RecordView::find(project, chosen());
    form_->setOwners(ability ? Selection{chosen().path()} : Selection());
    try_->setEnabled(ability.has_value());
    if (ability) {
        preview_->present(project, chosen().id);
        legend_->setText(preview_->footprint().aimable.empty()
                             ? tr("It acts on the framed cells.")
                             : tr("Point at a dot to aim. It acts on the framed cells."));
        description_->setText(toQString(describeRecord(project, *ability)));
    }
}

void AbilityPage::commit() {
    form_->commit();
}

void AbilityPage::tryIt() {
    if (document().commitTyping()) {
        const AbilityTrial trial = trialOf(document().project(), chosen().id);
        emit document().trialRequested(trial.project, trial.map);
    }
}

} // namespace emberforge
