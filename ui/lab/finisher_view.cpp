#include "ui/lab/finisher_view.h"

#include "core/model/record_view.h"
#include "ui/document/document.h"
#include "ui/fields/layouts.h"
#include "ui/fields/tactic_highlighter.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/verdict.h"
#include "ui/lab/wording.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace emberforge {

namespace {
constexpr int usualMoves = 5;
}

FinisherView::FinisherView(Document& document)
    : LabView(document), moves_(new QSpinBox), verdict_(new Verdict), script_(new QPlainTextEdit), name_(new QLineEdit),
      save_(labButton("save", "save", {}, tr("Add it to the project's tactics, and open it to edit"))) {
    moves_->setObjectName("moves");
    moves_->setAccessibleName(tr("The least number of different moves"));
    moves_->setRange(1, 20);
    moves_->setValue(usualMoves);
    QPushButton* find =
        labButton("find", {}, tr("Find a Finisher"), tr("Search for the offensive with the best chance of a knockout"));
    setRole(find, "primary");
    QBoxLayout* row = tightRow(nullptr, 6);
    row->addWidget(new DuelBar(document, DuelBar::Player | DuelBar::Weapon | DuelBar::Enemy), 1);
    for (QWidget* part : std::initializer_list<QWidget*>{moves_, leadLabel(tr("moves")), find}) {
        row->addWidget(part);
    }
    controls().addLayout(row);

    QPushButton* watching =
        labButton("watch", "play", tr("Watch"), tr("Play one such fight; each click shows another"));
    verdict_->addButton(watching);
    script_->setObjectName("script");
    script_->setAccessibleName(tr("The finisher, as pseudocode"));
    script_->setReadOnly(true);
    script_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new TacticHighlighter(script_->document());
    name_->setObjectName("name");
    name_->setAccessibleName(tr("Name of the tactic"));
    QBoxLayout* saving = tightRow(nullptr, 6);
    saving->addWidget(leadLabel(tr("Name")));
    saving->addWidget(name_, 1);
    saving->addWidget(save_);
    findings().addWidget(verdict_);
    findings().addWidget(script_, 1);
    findings().addLayout(saving);

    connect(find, &QPushButton::clicked, this, &FinisherView::search);
    connect(name_, &QLineEdit::textChanged, this, &FinisherView::presentName);
    connect(name_, &QLineEdit::returnPressed, save_, &QPushButton::click);
    connect(save_, &QPushButton::clicked, this, &FinisherView::save);
    connect(watching, &QPushButton::clicked, this, [this] {
        const Id tactic("found_finisher");
        watch([project = withFinisher(project_, tactic, *found_),
               matchup = Matchup{matchup_.player, matchup_.enemy, tactic}, seed = Seed{nextSeed_++}](
                  const Progress& progress) { return replayOf(project, matchup, seed, progress); });
    });
}

void FinisherView::refresh() {
    const bool isSameDuel = matchup_.player == matchup().player && matchup_.enemy == matchup().enemy;
    if (const int most = static_cast<int>(std::max<std::size_t>(movesOfPlayer(document().project(), matchup()), 1));
        most != moves_->maximum()) {
        moves_->setMaximum(most);
        moves_->setValue(usualMoves);
    }
    if (isSameDuel && found_) {
        presentVerdict();
        presentName();
        return;
    }
    if (isSameDuel && isCurrent()) {
        search();
        return;
    }
    cancel();
    found_.reset();
    matchup_ = {};
    if (hasFighters()) {
        say(tr("Find a Finisher plays thousands of fights to find the offensive with the best chance of a knockout, "
               "and writes it as a tactic that you can watch and edit."));
    }
}

void FinisherView::search() {
    if (!document().commitTyping() || !hasFighters()) {
        return;
    }
    moves_->interpretText();
    found_.reset();
    project_ = document().project();
    matchup_ = matchup();
    say(tr("Trying offensives…"));
    start([project = project_, matchup = matchup_, moves = static_cast<std::size_t>(moves_->value())](
              const Progress& progress) { return findFinisher(project, matchup, moves, progress); },
          [this](Finisher found) {
              found_ = std::move(found);
              present();
          });
}

bool FinisherView::isCurrent() const {
    // Saving it, or any other tactic, leaves it as good as it was.
    Project present = document().project();
    present.editAssets() = project_.assets();
    return present == project_;
}

void FinisherView::presentVerdict() {
    QStringList moves;
    for (const Id& move : found_->moves) {
        moves << toQString(nameOf(project_, RecordKey{TableKind::Abilities, move}));
    }
    verdict_->present(percentOf(found_->odds.win, found_->odds.runs), tr("knockouts, with %1.").arg(moves.join(", ")),
                      !isCurrent()
                          ? tr("Out of date: the project has changed since. Find it again for present figures.")
                          : tr("Deals %1 on average, and wins with all its moves landed in %2. %3.")
                                .arg(decimal(found_->damage, 0), percent(found_->complete), certaintyOf(found_->odds)));
}

void FinisherView::present() {
    presentVerdict();
    script_->setPlainText(toQString(found_->script));
    name_->setText(tr("%1 finisher").arg(toQString(nameOf(project_, Duellist{matchup_.player.actor}))));
    presentName();
}

Id FinisherView::name() const {
    return Id::fromName(name_->text().toStdString());
}

void FinisherView::presentName() {
    save_->setEnabled(isTacticName(name()));
    save_->setText(document().project().assets().contains(tacticFile(name())) ? tr("Replace Tactic")
                                                                              : tr("Save as Tactic"));
    setRole(name_, isTacticName(name()) ? "" : "error");
    name_->setToolTip(isTacticName(name()) ? QString() : tr("Use some Latin letters, and neither Attack nor Best."));
}

void FinisherView::save() {
    const Id tactic = name();
    if (document().apply(tr("Save the finisher as %1").arg(toQString(tactic.toName())),
                         withFinisher(document().project(), tactic, *found_))) {
        emit document().revealRequested(tacticPath(tactic), std::nullopt);
    }
}

} // namespace emberforge
