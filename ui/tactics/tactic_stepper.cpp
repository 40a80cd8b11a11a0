#include "ui/tactics/tactic_stepper.h"

#include "core/model/project_fields.h"
#include "core/model/tactic_files.h"
#include "ui/play/game_session.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/tactics/code_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace emberforge {

TacticStepper::TacticStepper(GameSession& session, QWidget* parent)
    : QWidget(parent), session_(session), choice_(new QComboBox), code_(new CodeBox), variables_(plainLabel()),
      problem_(plainLabel()) {
    constexpr int millisecondsPerAction = 140;
    setObjectName("tacticStepper");
    setWindowTitle(tr("Tactic"));
    choice_->setAccessibleName(tr("Tactic"));
    code_->setReadOnly(true);
    code_->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    code_->setPlaceholderText(tr("No tactics yet. Add one with Play > New Tactic."));
    variables_->setObjectName("variables");
    variables_->setWordWrap(true);
    problem_->setWordWrap(true);
    setRole(problem_, "error");
    addAction(makeAction(this, "tacticLine", tr("Tactic: Next Line"), "chevron-down", Qt::Key_F10,
                         [this] { advance(Stride::Line); }));
    addAction(makeAction(this, "tacticAction", tr("Tactic: Next Action"), "play-here", Qt::Key_F11,
                         [this] { advance(Stride::Action); }));
    addAction(running_ = makeAction(this, "tacticRun", tr("Tactic: Run"), "play", Qt::Key_F9, [] {}));
    running_->setCheckable(true);

    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(choice_, 1);
    std::ranges::for_each(actions(), [&](QAction* action) { head->addWidget(buttonFor(action)); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(head);
    layout->addWidget(code_, 1);
    layout->addWidget(problem_);
    layout->addWidget(variables_);

    connect(running_, &QAction::toggled, this,
            [this](bool on) { on ? pace_.start(millisecondsPerAction) : pace_.stop(); });
    connect(&pace_, &QTimer::timeout, this, [this] { advance(Stride::Action); });
    connect(choice_, &QComboBox::activated, this, &TacticStepper::load);
    connect(&session, &GameSession::jumped, this, &TacticStepper::rewind);
    connect(&session, &GameSession::changed, this, [this] { serial_ == session_.rules().serial ? refresh() : load(); });
    choose(RecordView(session.rules().project.settings()).id(fields::project::defaultTactic));
}

void TacticStepper::choose(const Id& tactic) {
    choice_->clear();
    choice_->addItem(QString(), toQString(tactic.text()));
    load();
}

void TacticStepper::load() {
    const Project& project = session_.rules().project;
    serial_ = session_.rules().serial;
    const QVariant chosen = choice_->currentData();
    choice_->clear();
    std::ranges::for_each(tacticIds(project),
                          [&](const Id& id) { choice_->addItem(toQString(id.toName()), toQString(id.text())); });
    choice_->setCurrentIndex(std::max(0, choice_->findData(chosen)));

    const Id id(choice_->currentData().toString().toStdString());
    const auto loaded = id.empty() ? std::shared_ptr<const Tactic>() : loadTactic(project, id);
    // One that reads the same goes on from where it is, so that tuning a weapon does not start it over.
    const bool same = loaded && *loaded && tactic_ && sourceOf(**loaded) == sourceOf(*tactic_);
    const TacticProgress progress = same ? std::move(*run_).takeProgress() : TacticProgress();
    tactic_ = loaded.value_or(nullptr);
    run_ = tactic_ ? std::optional(TacticRun(*tactic_, progress)) : std::nullopt;
    if (!same) {
        past_.clear();
        dice_.emplace(tacticDiceFor(session_.run().setup().seed));
        code_->setPlainText(toQString(tacticSource(project, id).value_or("")).remove('\r'));
    }
    problem_->setText(loaded ? QString() : sentenceOf(loaded.error()));
    code_->markError(loaded ? 0 : loaded.error().place.line, loaded ? 0 : loaded.error().place.column);
    refresh();
}

void TacticStepper::rewind() {
    running_->setChecked(false);
    if (tactic_) {
        const auto after = past_.upper_bound(session_.run().position());
        const bool known = after != past_.begin();
        run_.emplace(*tactic_, known ? std::prev(after)->second.first : TacticProgress());
        dice_.emplace(known ? std::prev(after)->second.second : tacticDiceFor(session_.run().setup().seed));
        problem_->clear();
        code_->markError(0, 0);
    }
}

void TacticStepper::advance(Stride stride) {
    emit stepped();
    Events refusals;
    const Result<std::optional<Action>> action =
        stride == Stride::Line ? run_->nextLine(session_.rules(), session_.state(), *dice_, &refusals)
                               : run_->next(session_.rules(), session_.state(), *dice_, &refusals);
    std::ranges::for_each(refusals,
                          [&](const Event& event) { emit session_.remarked(toQString(describe(event)), true); });
    if (!action) {
        problem_->setText(tr("Line %1: %2").arg(action.error().place.line).arg(toQString(action.error().message)));
        code_->markError(action.error().place.line, action.error().place.column);
    } else if (*action && session_.act(**action) && run_) {
        past_.erase(past_.lower_bound(session_.run().position()), past_.end());
        past_.emplace(session_.run().position(), std::pair(TacticRun(*run_).takeProgress(), *dice_));
    }
    refresh();
}

void TacticStepper::refresh() {
    const State& state = session_.state();
    const bool canGoOn = run_ && !run_->hasEnded() && state.outcome == Outcome::Playing && problem_->text().isEmpty();
    running_->setChecked(running_->isChecked() && canGoOn);
    std::ranges::for_each(actions(), [&](QAction* action) { action->setEnabled(canGoOn); });
    problem_->setVisible(!problem_->text().isEmpty());
    code_->markCurrentLine(run_ ? run_->line() : 0);
    QStringList lines;
    if (run_) {
        const ActorIndex target = run_->target(session_.rules(), state);
        lines << "target = " + (target ? toQString(session_.rules().actors[state[target].kind].name + " " +
                                                   toText(state[target].cell))
                                       : tr("nobody"));
        std::ranges::for_each(run_->variables(), [&](const auto& variable) {
            lines << toQString(variable.first + " = " + variable.second.toText());
        });
        lines << (run_->hasEnded() ? tr("The tactic has ended.") : QString());
    }
    variables_->setText(lines.join('\n').trimmed());
}

} // namespace emberforge
