#include "ui/lab/tuning_view.h"

#include "core/model/owner.h"
#include "core/model/project_fields.h"
#include "core/odds/duel_rule.h"
#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/lab/choice_box.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/plot_chart.h"
#include "ui/lab/wording.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace emberforge {

namespace {

QDoubleSpinBox* boundBox(const char* name, const QString& accessibleName) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setKeyboardTracking(false);
    box->setFixedWidth(90);
    return box;
}

/// A chance is shown in percents.
double shownScale(const Dial& dial) {
    return dial.isChance() ? 100 : 1;
}

} // namespace

TuningView::TuningView(Document& document)
    : LabView(document), field_(new ChoiceBox("field", tr("The field to tune"), 24)),
      from_(boundBox("from", tr("Lowest value"))), to_(boundBox("to", tr("Highest value"))), target_(new QSpinBox),
      answer_(wrappedLabel({}, "")),
      apply_(labButton("apply", "check", tr("Apply"), tr("Set the field to this value"))),
      chart_(new PlotChart(document, "curve")) {
    controls().addWidget(new DuelBar(document, DuelBar::All));
    QBoxLayout* range = tightRow(nullptr, 6);
    range->addWidget(field_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{leadLabel(tr("from")), from_, leadLabel(tr("to")), to_}) {
        range->addWidget(part);
    }
    range->addStretch();
    controls().addLayout(range);

    target_->setObjectName("target");
    target_->setAccessibleName(tr("The chance to win that is wanted"));
    target_->setRange(0, 100);
    target_->setSuffix("%");
    target_->setValue(50);
    answer_->setObjectName("answer");
    QPushButton* solving = labButton("solve", {}, tr("Solve"), tr("Find the value that comes nearest to this chance"));
    setRole(solving, "primary");
    QPushButton* keep = labButton("keep", "lock", tr("Keep as Rule"),
                                  tr("Have the checks warn when the chance strays more than 5 points from this"));
    QBoxLayout* goal = tightRow(nullptr, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{leadLabel(tr("Should win")), target_, solving}) {
        goal->addWidget(part);
    }
    goal->addWidget(answer_, 1);
    goal->addWidget(apply_);
    goal->addWidget(keep);
    findings().addWidget(chart_, 1);
    findings().addLayout(goal);

    connect(field_, &QComboBox::activated, this, &TuningView::outdate);
    connect(from_, &QDoubleSpinBox::valueChanged, this, &TuningView::outdate);
    connect(to_, &QDoubleSpinBox::valueChanged, this, &TuningView::outdate);
    connect(target_, &QSpinBox::valueChanged, this, [this] {
        solution_.reset();
        presentSolution();
    });
    connect(target_->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, &TuningView::solve);
    connect(solving, &QPushButton::clicked, this, &TuningView::solve);
    connect(apply_, &QPushButton::clicked, this, &TuningView::applySolution);
    connect(keep, &QPushButton::clicked, this, &TuningView::keepTarget);
}

double TuningView::target() const {
    return target_->value() / 100.0;
}

void TuningView::offerFields() {
    const Project& project = document().project();
    std::vector<ChoiceBox::Choice> choices;
    for (const Path& path : dialsOf(project, matchup())) {
        choices.push_back({Id(path.text()), toQString(labelOf(project, path))});
    }
    auto wanted = std::ranges::find(choices, field_->chosen(), &ChoiceBox::Choice::id);
    if (wanted == choices.end()) {
        wanted = std::ranges::find_if(choices, [&](const ChoiceBox::Choice& choice) {
            const Result<Dial> dial = Dial::of(project, Path(choice.id.text()));
            return dial && !dial->isFormula();
        });
    }
    field_->offer(project, choices, wanted != choices.end() ? wanted->id : Id());
    const Result<Dial> dial = Dial::of(project, Path(field_->chosen().text()));
    const bool isAnother = dial && (!dial_ || dial_->path() != dial->path());
    dial_ = dial ? std::optional(*dial) : std::nullopt;
    if (isAnother) {
        curve_ = {};
        fitRange();
    }
}

void TuningView::fitRange() {
    const auto shown = [&](Dial::Notch notch) { return dial_->valueAt(notch).toDouble() * shownScale(*dial_); };
    const double present = shown(dial_->present().value_or(0));
    const double reach = dial_->isChance() ? 100 : present == 0 ? 20 : 2 * std::abs(present);
    for (QDoubleSpinBox* box : {from_, to_}) {
        const QSignalBlocker quiet(box);
        box->setDecimals(shown(1) < 1 ? 2 : 0);
        box->setSuffix(dial_->isChance() ? "%" : "");
        box->setRange(shown(dial_->least()), shown(dial_->most()));
        box->setValue(box == from_ ? present - (present > 0 && !dial_->isChance() ? present : reach) : present + reach);
    }
}

void TuningView::refresh() {
    solution_.reset();
    offerFields();
    presentSolution();
    if (hasFighters() && dial_) {
        findCurve();
    }
}

void TuningView::findCurve() {
    const auto notchOf = [&](const QDoubleSpinBox* box) { return dial_->notchNear(box->value() / shownScale(*dial_)); };
    // A point of a duel on a stage is sampled, and takes far longer.
    const std::int64_t points = hasDuelMap(document().project()) ? 13 : 61;
    compare(
        [matchup = matchup(), dial = *dial_, from = notchOf(from_), to = notchOf(to_),
         points](const Project& project, const Progress& progress) {
            return findFieldAt(project, dial.path()).and_then([&](const FieldAt& /*at*/) {
                return curveOf(project, matchup, dial, from, to, points, progress);
            });
        },
        [this](Compared<std::vector<CurvePoint>> found) {
            curve_ = std::move(found);
            presentCurve();
        });
}

void TuningView::solve() {
    target_->interpretText();
    if (!dial_) {
        return;
    }
    start([project = document().project(), matchup = matchup(), dial = *dial_,
           target = target()](const Progress& progress) { return solveFor(project, matchup, dial, target, progress); },
          [this](const Solution& found) {
              // The curve is drawn as far as the answer, wherever that lies.
              const double value = dial_->valueAt(found.nearest.notch).toDouble() * shownScale(*dial_);
              if (found.reached && (value > to_->value() || value < from_->value())) {
                  QDoubleSpinBox* bound = value > to_->value() ? to_ : from_;
                  const QSignalBlocker quiet(bound);
                  bound->setValue(bound == to_ ? 1.25 * value : value);
              }
              findCurve();
              solution_ = found;
              presentSolution();
          });
}

void TuningView::presentSolution() {
    apply_->setEnabled(solution_ && solution_->nearest.notch != dial_->present());
    setRole(answer_, !solution_ ? "dim" : solution_->reached ? "" : "warning");
    if (!solution_) {
        answer_->clear();
    } else {
        const CurvePoint& nearest = solution_->nearest;
        answer_->setText(
            (solution_->reached ? tr("%1 wins %2.")
             : apply_->isEnabled()
                 ? tr("No value reaches that. The nearest is %1, which wins %2. Apply it, then tune another field.")
                 : tr("No value reaches that, or comes nearer than the present %1, which wins %2. Tune another field."))
                .arg(toQString(dial_->textAt(nearest.notch)), percentOf(nearest.win, nearest.runs)) +
            (dial_->isFormula() ? ' ' + tr("Applying it replaces the field's formula.") : QString()));
    }
    presentCurve();
}

void TuningView::presentCurve() {
    if (!dial_) {
        return;
    }
    const auto dataOf = [&](const std::vector<CurvePoint>& curve) {
        std::vector<Datum> points;
        std::ranges::transform(curve, std::back_inserter(points), [&](const CurvePoint& point) {
            return Datum{dial_->valueAt(point.notch).toDouble(),
                         point.win,
                         {},
                         point.runs == 0 ? QString() : tr("Sampled from %L1 duels").arg(point.runs)};
        });
        return points;
    };
    const auto isInRange = [&](const CurvePoint& point) {
        return !curve_.now.empty() && curve_.now.front().notch <= point.notch && point.notch <= curve_.now.back().notch;
    };
    const QString label = field_->currentText();
    Plot plot{{dial_->unit().empty() ? label : tr("%1 (%2)").arg(label, translated(dial_->unit())), dial_->isChance()},
              {tr("Chance to win"), true, 1},
              {{tr("Last save"), Series::Form::DashedLine, Series::Ink::Dim,
                dataOf(curve_.saved.value_or(std::vector<CurvePoint>()))},
               {std::ranges::count(curve_.now, 0, &CurvePoint::runs) == std::ssize(curve_.now) ? tr("Now")
                                                                                               : tr("Now, sampled"),
                Series::Form::Line, Series::Ink::Accent, dataOf(curve_.now)}},
              {{Qt::Horizontal, target(), tr("Target")}}};
    if (const std::optional<Dial::Notch> present = dial_->present()) {
        plot.guides.push_back(
            {Qt::Vertical, dial_->valueAt(*present).toDouble(), tr("Now %1").arg(toQString(dial_->textAt(*present)))});
    }
    if (solution_ && (solution_->reached || isInRange(solution_->nearest))) {
        plot.series.push_back({solution_->reached ? tr("Answer") : tr("Nearest"), Series::Form::Dots, Series::Ink::Good,
                               dataOf({solution_->nearest})});
    }
    chart_->setTitle(tr("%1 against %2")
                         .arg(toQString(nameOf(document().project(), matchup().player)),
                              toQString(nameOf(document().project(), matchup().enemy))));
    chart_->setPlot(std::move(plot));
}

void TuningView::applySolution() {
    const CurvePoint point = solution_->nearest;
    const QString field = field_->currentText();
    const QString value = toQString(dial_->textAt(point.notch));
    document().apply(tr("Set %1 to %2").arg(field, value), dial_->turnedTo(document().project(), point.notch));
    emit document().announced(tr("%1 is now %2, which wins %3.").arg(field, value, percentOf(point.win, point.runs)),
                              false);
}

void TuningView::keepTarget() {
    target_->interpretText();
    const auto countRules = [&] {
        return RecordView(document().project().settings()).steps(fields::project::designRules).size();
    };
    const std::size_t rulesBefore = countRules();
    if (document().apply(tr("Keep a duel's odds as a design rule"),
                         keepOdds(document().project(), matchup(), target()))) {
        emit document().announced(
            (countRules() > rulesBefore
                 ? tr("The checks now warn if this duel strays from %1%. The rule is in the project's settings.")
                 : tr("This duel's rule now asks for %1%, in place of what it asked before."))
                .arg(target_->value()),
            false);
    }
}

} // namespace emberforge
