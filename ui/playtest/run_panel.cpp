#include "ui/playtest/run_panel.h"

#include "core/edit/paint.h"
#include "core/model/record_fields.h"
#include "ui/document/document.h"
#include "ui/play/game_canvas.h"
#include "ui/play/play_view.h"
#include "ui/playtest/actor_tweaks.h"
#include "ui/playtest/live_game.h"
#include "ui/playtest/playtest_dialog.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace emberforge {

namespace {

QComboBox* makeChoice(const char* name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

void fill(QComboBox* box, const Project& project, TableKind table, const QString& none, const Id& chosen) {
    // A longer list is slow to fill and no use to scroll through.
    constexpr int mostChoices = 300;
    box->clear();
    box->addItem(none);
    for (const Record& record : project.table(table).records()) {
        if (const RecordView view(project, table, record);
            (box->count() <= mostChoices || record.id == chosen) && !view.flag(fields::isTemplate)) {
            box->addItem(Look::of(project, view).icon(), toQString(view.name()), toQString(record.id.text()));
        }
    }
    box->setCurrentIndex(std::max(0, box->findData(toQString(chosen.text()))));
}

Id chosenIn(const QComboBox* box) {
    return Id(box->currentData().toString().toStdString());
}

} // namespace

RunPanel::RunPanel(LiveGame& game, PlayView& view, QWidget* parent)
    : QScrollArea(parent), game_(game), view_(view), actor_(makeChoice("runActor", tr("Character"))),
      weapon_(makeChoice("runWeapon", tr("Weapon"))), seed_(new QLineEdit),
      brush_(makeChoice("runBrush", tr("Paint while playing"))), tweaks_(new ActorTweaks(game)) {
    setObjectName("runPanel");
    setWindowTitle(tr("Run"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
    seed_->setObjectName("runSeed");
    seed_->setAccessibleName(tr("Seed"));
    seed_->setToolTip(tr("The same seed and actions give the same game."));
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), seed_));
    addAction(makeAction(this, "restartGame", tr("Restart"), "restart", Qt::CTRL | Qt::Key_F5, [this] { restart(); }));
    addAction(makeAction(this, "replayWithChanges", tr("Replay with My Changes"), "history", Qt::SHIFT | Qt::Key_F6,
                         [this] { game_.replayWithChanges(); }));
    addAction(
        makeAction(this, "savePlaytest", tr("Save as Playtest…"), "save-as", Qt::Key_F7, [this] { saveAsPlaytest(); }));

    auto* form = new QFormLayout(widget());
    form->addRow(tr("Character"), actor_);
    form->addRow(tr("Weapon"), weapon_);
    form->addRow(tr("Seed"), seed_);
    form->addRow(tr("Mouse"), brush_);
    for (QAction* action : actions()) {
        action->setEnabled(game.isOfDocument() || action == actions().front());
        form->addRow(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    }
    brush_->setEnabled(game.isOfDocument());
    form->addItem(new QSpacerItem(0, 6));
    form->addRow(tweaks_);
    QLabel* help = labelAs(
        "dim",
        tr("These change this run only. Right-click any actor to see it here. Edits to the project apply at once."));
    help->setWordWrap(true);
    form->addRow(help);

    fillChoices();
    connect(actor_, &QComboBox::activated, this, &RunPanel::restart);
    connect(weapon_, &QComboBox::activated, this, &RunPanel::restart);
    connect(seed_, &QLineEdit::returnPressed, this, &RunPanel::restart);
    connect(brush_, &QComboBox::currentIndexChanged, this, [this](int index) { view_.setMousePlays(index <= 0); });
    connect(brush_, &QComboBox::activated, &view, qOverload<>(&QWidget::setFocus));
    connect(&game, &GameSession::jumped, this,
            [this] { seed_->setText(QString::number(static_cast<qulonglong>(game_.run().setup().seed))); });
    connect(&game.document(), &Document::changed, this, [this](const Changes& changes) {
        if (changes.table(TableKind::Actors).ids || changes.table(TableKind::Weapons).ids ||
            changes.table(TableKind::Terrain).ids) {
            fillChoices();
        }
    });
    connect(&view.canvas(), &GameCanvas::pressed, this, [this](Cell cell, Qt::MouseButton button) {
        if (const ActorIndex actor = game_.state().level.actorAt(cell); actor && button == Qt::RightButton) {
            tweaks_->inspect(actor);
            emit actorInspected();
        } else if (button == Qt::LeftButton) {
            stroke_ = game_.document().newGesture();
            paint(cell);
        }
    });
    connect(&view.canvas(), &GameCanvas::hovered, this, [this](Cell cell, Qt::MouseButtons buttons) {
        if (buttons.testFlag(Qt::LeftButton)) {
            paint(cell);
        }
    });
}

void RunPanel::fillChoices() {
    const Project& project = game_.isOfDocument() ? game_.document().project() : game_.rules().project;
    const Setup& setup = game_.run().setup();
    fill(actor_, project, TableKind::Actors, tr("As placed"), setup.start.actor);
    fill(weapon_, project, TableKind::Weapons, tr("Their own"), setup.start.weapon);
    fill(brush_, project, TableKind::Terrain, tr("Plays"), chosenIn(brush_));
    for (int index = 1; index < brush_->count(); ++index) {
        brush_->setItemText(index, tr("Paints %1").arg(brush_->itemText(index)));
    }
    seed_->setText(QString::number(static_cast<qulonglong>(setup.seed)));
}

void RunPanel::restart() {
    Start start = game_.run().setup().start;
    start.actor = chosenIn(actor_);
    start.weapon = chosenIn(weapon_);
    game_.restart({start, Seed{seed_->text().toULongLong()}});
    fillChoices();
    view_.setFocus();
}

void RunPanel::paint(Cell cell) {
    Document& document = game_.document();
    const Legend legend(document.project());
    if (const Legend::Entry* terrain = legend.find(chosenIn(brush_))) {
        const Id map = game_.rules().maps[game_.state().level.map].id;
        document.apply(tr("Paint %1").arg(toQString(nameOf(document.project(), {TableKind::Terrain, terrain->id}))),
                       paintCells(document.project(), map, std::array{cell}, terrain->glyph), {.gesture = stroke_});
    }
}

void RunPanel::saveAsPlaytest() {
    if (game_.document().commitTyping()) {
        (new PlaytestDialog(game_, this))->open();
    }
}

} // namespace emberforge
