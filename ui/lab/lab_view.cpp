#include "ui/lab/lab_view.h"

#include "core/game/playthrough.h"
#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/lab/chosen_duel.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QProgressBar>
#include <QPushButton>

namespace emberforge {

namespace {

constexpr int progressSteps = 1000;

Result<Playthrough> recordingOf(const DuelReplay& replay) {
    return Playthrough::begin(compile(replay.project), {replay.start, replay.seed})
        .and_then([&](Playthrough run) -> Result<Playthrough> {
            for (const Action& action : replay.actions) {
                run.act(action);
            }
            if (replay.tactic.empty()) {
                return run;
            }
            return loadTactic(run.rules(), replay.tactic)
                .and_then([&](const auto& tactic) { return run.playOn(*tactic); })
                .map([&](Outcome /*outcome*/) { return run; });
        });
}

QString textOf(const Problem& problem) {
    const Place& place = problem.place;
    return place.line == 0 ? sentenceOf(problem)
                           : QObject::tr("%1, line %2: %3")
                                 .arg(toQString(place.file), QString::number(place.line), toQString(problem.message));
}

} // namespace

QPushButton* labButton(const char* objectName, const QString& iconName, const QString& caption,
                       const QString& tooltip) {
    auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), caption);
    button->setObjectName(objectName);
    button->setToolTip(plainTooltip(tooltip));
    return button;
}

QLabel* leadLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    setRole(label, "dim");
    return label;
}

LabView::LabView(Document& document)
    : document_(document), controls_(tightColumn(nullptr, 6)), findingsHolder_(new QWidget),
      message_(wrappedLabel({}, "dim")),
      again_(labButton("again", "restart", tr("Work It Out"), tr("Start the work that was cancelled"))),
      progressHolder_(new QWidget(this)), progress_(new QProgressBar) {
    findings_ = tightColumn(findingsHolder_, 8);
    message_->setObjectName("message");
    message_->setAlignment(Qt::AlignCenter);
    QBoxLayout* column = tightColumn(this, 8);
    column->setContentsMargins(10, 8, 10, 8);
    column->addLayout(controls_);
    column->addWidget(findingsHolder_, 1);
    column->addWidget(message_, 1);
    column->addWidget(again_, 1, Qt::AlignHCenter | Qt::AlignTop);

    progress_->setRange(0, progressSteps);
    progress_->setAccessibleName(tr("Progress"));
    QPushButton* stop = labButton("cancel", "stop", tr("Cancel"), tr("Stop working this out"));
    QBoxLayout* row = tightRow(progressHolder_, 8);
    row->addWidget(progress_, 1);
    row->addWidget(stop);
    column->addWidget(progressHolder_);
    progressHolder_->hide();
    say(tr("Working it out…"));

    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, [this] {
        if (isVisible() && std::exchange(stale_, false)) {
            refresh();
        }
    });
    connect(&ticker_, &QTimer::timeout, this, &LabView::showProgress);
    connect(&job_, &Job::busyChanged, this, [this] {
        // Work that is over in a moment shows no bar.
        job_.isBusy() ? ticker_.start(150) : ticker_.stop();
        progressHolder_->hide();
    });
    connect(&job_, &Job::failed, this, [this](const Problem& problem) { say(textOf(problem), "error"); });
    connect(&watching_, &Job::failed, this,
            [this](const Problem& problem) { emit document_.announced(textOf(problem), true); });
    connect(stop, &QPushButton::clicked, this, [this] {
        job_.cancel();
        say(tr("Cancelled."));
        again_->show();
    });
    connect(again_, &QPushButton::clicked, this, &LabView::outdate);
    connect(&ChosenDuel::of(document), &ChosenDuel::changed, this, &LabView::outdate);
    connect(&document, &Document::saved, this, &LabView::outdate);
}

const Matchup& LabView::matchup() const {
    return ChosenDuel::of(document_).matchup();
}

Compared<Project> LabView::versions() const {
    return {document_.project(), document_.isModified() ? std::optional(document_.store().project()) : std::nullopt};
}

void LabView::outdate() {
    stale_ = true;
    soon_.start(0);
}

void LabView::showEvent(QShowEvent* /*event*/) {
    soon_.start(0);
}

void LabView::hideEvent(QHideEvent* /*event*/) {
    stale_ = stale_ || job_.isBusy();
    job_.cancel();
}

void LabView::showProgress() {
    progress_->setValue(static_cast<int>(job_.shareDone() * progressSteps));
    progressHolder_->show();
}

void LabView::say(const QString& text, const char* role) {
    message_->setText(text);
    setRole(message_, role);
    message_->setVisible(!text.isEmpty());
    findingsHolder_->setVisible(text.isEmpty());
    again_->hide();
}

bool LabView::hasFighters() {
    if (matchup().player.actor.empty()) {
        job_.cancel();
        say(tr("Nobody can fight yet. Add an actor in the Actors table."));
    }
    return !matchup().player.actor.empty();
}

void LabView::watch(std::function<Result<DuelReplay>(const Progress&)> find) {
    watching_.start([find = std::move(find)](const Progress& progress) { return find(progress).and_then(recordingOf); },
                    [this](const Playthrough& run) { emit document_.runRequested(run); });
}

} // namespace emberforge
