#include "ui/shell/play_control.h"

#include "core/checks/checks.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"
#include "ui/map/map_page.h"
#include "ui/play/game_canvas.h"
#include "ui/play/game_log.h"
#include "ui/play/play_view.h"
#include "ui/playtest/live_game.h"
#include "ui/playtest/run_panel.h"
#include "ui/playtest/timeline_bar.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/shell/notice.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/panel_tabs.h"
#include "ui/tactics/tactic_stepper.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPointer>

namespace emberforge {

/// Each member goes before those above it, which it uses.
struct PlayControl::Running {
    Running(Document& document, Playthrough run) : game(document, std::move(run)) {
        auto* layout = new QVBoxLayout(&page);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(&view, 1);
        layout->addWidget(&timeline);
        page.setFocusProxy(&view);
    }

    LiveGame game;
    QWidget page;
    PlayView view{game};
    TimelineBar timeline{game};
    RunPanel panel{game, view};
    TacticStepper stepper{game};
    /// To come back to.
    Path tabBefore;
    QPointer<QWidget> focusBefore;
    QPointer<QWidget> outputBefore;
};

namespace {

QString refusalFor(const Project& project, const std::vector<Problem>& obstacles) {
    constexpr std::size_t mostNamed = 3;
    QStringList lines{PlayControl::tr("The game cannot run with these errors:")};
    for (const Problem& problem : obstacles | std::views::take(mostNamed)) {
        lines << "•  " + toQString(problem.path.empty() ? problem.text()
                                                        : labelOf(project, problem.path) + ": " + problem.message);
    }
    if (obstacles.size() > mostNamed) {
        lines << PlayControl::tr("and %1 more, in the Problems panel.").arg(obstacles.size() - mostNamed);
    }
    return lines.join('\n');
}

} // namespace

PlayControl::PlayControl(Document& document, const Places& places) : document_(document), places_(places) {
    play_ =
        makeAction(this, "play", tr("Play"), "play", Qt::Key_F5, [this] { isPlaying() ? stop() : play(std::nullopt); });
    playHere_ = makeAction(this, "playHere", tr("Play from Here"), "play-here", Qt::SHIFT | Qt::Key_F5, [this] {
        const auto* map = qobject_cast<MapPage*>(places_.pages.currentPage());
        if (map != nullptr && map->cursorCell()) {
            play(map->cursorCell());
        } else {
            emit document_.announced(tr("Point at a cell of a map, and press Shift+F5."), true);
        }
    });
    connect(&places.pages, &PageTabs::frontChanged, this, [this] {
        if (isPlaying() && places_.pages.currentPage() == nullptr) {
            running_->view.setFocus();
        }
    });
    connect(&places.pages, &PageTabs::coverClosing, this, &PlayControl::stop);
    connect(&document, &Document::trialRequested, this,
            [this](const Project& project, const Id& map) { begin(project, {map}); });
    connect(&document, &Document::runRequested, this, [this](Playthrough run) {
        run.seek(0);
        show(std::move(run));
        if (isPlaying()) {
            running_->timeline.watch();
        }
    });
    refreshActions();
}

PlayControl::~PlayControl() = default;

QList<QAction*> PlayControl::gameActions() const {
    return running_ ? running_->panel.actions() + running_->timeline.actions() + running_->stepper.actions()
                    : QList<QAction*>();
}

void PlayControl::setShowsGlyphs(bool shows) {
    showsGlyphs_ = shows;
    if (running_) {
        running_->view.canvas().setShowsGlyphs(shows);
    }
}

void PlayControl::play(std::optional<Cell> from) {
    if (document_.commitTyping()) {
        const Project& project = document_.project();
        const Id map = document_.mapAtHand();
        Start start = lastStart_.map == map ? lastStart_ : Start{map};
        start.cell = from;
        // They may have gone, or have stopped suiting each other.
        const std::optional<RecordView> actor = RecordView::find(project, {TableKind::Actors, start.actor});
        const std::optional<RecordView> weapon = RecordView::find(project, {TableKind::Weapons, start.weapon});
        start.actor = actor ? start.actor : Id();
        start.weapon = weapon && (actor ? mayHold(*actor, *weapon) : weapon->ids(fields::weapon::holders).empty())
                           ? start.weapon
                           : Id();
        begin(project, start);
        isOwnRun_ = isPlaying();
    }
}

void PlayControl::stepThrough(const Id& tactic) {
    if (!isPlaying() || !running_->game.isOfDocument()) {
        play(std::nullopt);
    }
    if (isPlaying()) {
        const Start start = running_->game.run().setup().start;
        if (const Id fighter = fighterFor(document_.project(), tactic, start); !fighter.empty()) {
            begin(document_.project(), {.map = start.map, .actor = fighter});
        }
    }
    if (isPlaying()) {
        places_.pages.raise(&running_->page);
        running_->stepper.choose(tactic);
        places_.side.raise(&running_->stepper);
    }
}

void PlayControl::begin(const Project& project, const Start& start) {
    if (const std::vector<Problem> obstacles = obstaclesToPlay(project, document_.store(), start.map);
        !obstacles.empty()) {
        places_.notice.tell(refusalFor(project, obstacles));
        places_.output.raise(&places_.problems);
        return;
    }
    Result<Playthrough> run = Playthrough::begin(compile(project), {start, randomSeed()});
    if (!run) {
        places_.notice.tell(sentenceOf(run.error()));
        return;
    }
    show(std::move(*run));
}

void PlayControl::show(Playthrough run) {
    stop();
    auto running = std::make_unique<Running>(document_, std::move(run));
    running->tabBefore = places_.pages.currentKey();
    running->focusBefore = QApplication::focusWidget();
    running->outputBefore = places_.output.currentWidget();
    // In its map's place. A game of another project takes the place of the page that asked for it.
    const LiveGame& game = running->game;
    if (game.isOfDocument() || places_.pages.count() == 0) {
        places_.pages.open(
            mapPath(game.isOfDocument() ? game.rules().maps[game.state().level.map].id : document_.mapAtHand()));
    }
    if (places_.pages.count() == 0) {
        return;
    }
    running_ = std::move(running);
    running_->view.canvas().setShowsGlyphs(showsGlyphs_);
    places_.notice.hide();
    places_.pages.cover(&running_->page);
    places_.side.add(&running_->panel);
    places_.side.add(&running_->stepper);
    places_.side.setCurrentWidget(&running_->panel);
    places_.log.follow(running_->game);
    places_.output.setCurrentWidget(&places_.log);
    connect(&running_->panel, &RunPanel::actorInspected, this, [this] { places_.side.raise(&running_->panel); });
    connect(&running_->stepper, &TacticStepper::stepped, this, [this] { places_.side.raise(&running_->stepper); });
    running_->view.setFocus();
    refreshActions();
    emit startedOrStopped();
}

void PlayControl::stop() {
    if (!running_) {
        return;
    }
    std::unique_ptr<Running> ended = std::move(running_);
    if (std::exchange(isOwnRun_, false)) {
        lastStart_ = ended->game.run().setup().start;
    }
    const bool wasInFront = places_.pages.currentPage() == nullptr;
    const Path tab = ended->tabBefore;
    const QPointer<QWidget> focus = ended->focusBefore;
    places_.output.setCurrentWidget(ended->outputBefore);
    ended.reset();
    if (wasInFront) {
        places_.pages.open(tab);
    }
    if (wasInFront && focus && focus->isVisible()) {
        focus->setFocus();
    }
    refreshActions();
    emit startedOrStopped();
}

void PlayControl::refreshActions() {
    play_->setText(isPlaying() ? tr("Stop") : tr("Play"));
    play_->setIcon(icon(isPlaying() ? "stop" : "play"));
    play_->setToolTip(play_->text());
    showKeyInTooltip(play_);
    playHere_->setEnabled(!isPlaying());
}

} // namespace emberforge
