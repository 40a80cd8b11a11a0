#include "ui/playtest/playtest_dialog.h"

#include "core/edit/records.h"
#include "core/edit/typed.h"
#include "core/edit/values.h"
#include "core/game/playtest.h"
#include "core/model/record_fields.h"
#include "ui/document/document.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/playtest/live_game.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace emberforge {

namespace {

/// What is true of the run now, and likely to be what the designer cares for.
QString suggestedCondition(const Rules& rules, const State& state) {
    QStringList parts;
    for (const Tally& tally : state.deaths) {
        if (rules.actors[tally.kind].boss) {
            parts << QString("killed(%1) > 0").arg(toQString(rules.actors[tally.kind].id.text()));
        }
    }
    parts << QString("round <= %1").arg(state.round());
    if (state[thePlayer].alive && rules.actors[state[thePlayer].kind].hp) {
        parts << "self.hp > 0";
    }
    return parts.join(" AND ");
}

} // namespace

PlaytestDialog::PlaytestDialog(LiveGame& game, QWidget* parent)
    : QDialog(parent), game_(game), name_(new QLineEdit), outcome_(new QCheckBox), condition_(new QLineEdit),
      problem_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Save as Playtest"));
    setMinimumWidth(520);
    const State& state = game.state();
    name_->setObjectName("name");
    name_->setText(tr("%1, round %2").arg(toQString(game.rules().maps[state.level.map].name)).arg(state.round()));
    name_->selectAll();
    outcome_->setText(state.outcome == Outcome::Won    ? tr("The game is won")
                      : state.outcome == Outcome::Lost ? tr("The player dies")
                                                       : tr("The game is still going on"));
    outcome_->setChecked(true);
    condition_->setObjectName("expect");
    condition_->setText(suggestedCondition(game.rules(), state));
    setRole(problem_, "error");
    problem_->setWordWrap(true);
    const DialogButtons buttons = makeDialogButtons(this, tr("Save"));

    auto* form = new QFormLayout(this);
    QLabel* help = plainLabel(tr("A playtest takes the same actions with the same seed after every change, and fails "
                                 "if the game no longer ends as it must."));
    help->setWordWrap(true);
    setRole(help, "dim");
    form->addRow(help);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("At the end"), outcome_);
    form->addRow(tr("&And this holds"), condition_);
    form->addRow(problem_);
    form->addRow(buttons.row);
}

void PlaytestDialog::accept() {
    Document& document = game_.document();
    auto [project, key] = addRecord(document.project(), TableKind::Playtests, name_->text().trimmed().toStdString(),
                                    recordingOf(game_.run()));
    if (!outcome_->isChecked()) {
        project = clearValue(std::move(project), key.path() / fields::playtest::outcome.key);
    }
    const Result<Project> edited =
        setTyped(std::move(project), key.path() / fields::playtest::expect.key, condition_->text().toStdString());
    if (!edited) {
        problem_->setText(sentenceOf(edited.error()));
        return;
    }
    if (const Replay replay = replayPlaytest(compile(*edited), *RecordView::find(*edited, key));
        !replay.passed() || replay.firstDifference) {
        problem_->setText(replay.firstDifference
                              ? tr("This run cannot be played again as it went, since it was changed along the way. "
                                   "Use Replay with My Changes, and save that.")
                              : tr("It would fail at once: %1.").arg(toQString(replay.failure)));
        return;
    }
    document.apply(tr("Save playtest %1").arg(name_->text()), edited);
    emit document.announced(tr("The playtest is in the Playtests panel."), false);
    QDialog::accept();
}

} // namespace emberforge
