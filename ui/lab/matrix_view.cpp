#include "ui/lab/matrix_view.h"

#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/lab/choice_box.h"
#include "ui/lab/chosen_duel.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/heat_chart.h"
#include "ui/lab/plot_chart.h"
#include "ui/lab/wording.h"
#include "ui/render/look.h"
#include "ui/render/text.h"

#include <QScrollArea>

namespace emberforge {

namespace {

RecordKey keyOf(const Duellist& row) {
    return row.weapon.empty() ? RecordKey{TableKind::Actors, row.actor} : RecordKey{TableKind::Weapons, row.weapon};
}

std::vector<std::optional<double>> costsOf(const Project& project, const Matrix& matrix, const Id& key) {
    Formulas formulas(project);
    std::vector<std::optional<double>> costs(matrix.rows.size());
    for (std::size_t row = 0; row < costs.size(); ++row) {
        const RecordKey record = keyOf(matrix.rows[row]);
        const std::optional<RecordView> view = RecordView::find(project, record);
        const Field* field = findField(project.schema().fields(record.table), key.text());
        if (const std::optional<Number> cost =
                view && field != nullptr ? formulas.number(*view, *field) : std::nullopt) {
            costs[row] = cost->toDouble();
        }
    }
    return costs;
}

} // namespace

MatrixView::MatrixView(Document& document)
    : LabView(document), bar_(new DuelBar(document, DuelBar::Player | DuelBar::Tactic)),
      cost_(new ChoiceBox("cost", tr("What to show"), 18)), heat_(new HeatChart(document, "matrix")),
      power_(new PlotChart(document, "power")) {
    QBoxLayout* row = tightRow(nullptr, 6);
    row->addWidget(bar_, 1);
    row->addWidget(leadLabel(tr("Show")));
    cost_->offer(document.project(), {{Id(), tr("Every enemy")}}, {});
    row->addWidget(cost_);
    controls().addLayout(row);
    QScrollArea* scroll = scrolled(heat_);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    findings().addWidget(heatHolder_ = scroll);
    findings().addWidget(power_);
    heat_->setTitle(tr("Chance to win. Click a cell for its duel."));
    heat_->setCursor(Qt::PointingHandCursor);
    connect(cost_, &QComboBox::activated, this, &MatrixView::presentChosen);
    connect(heat_, &HeatChart::picked, this, [this](QPoint cell) {
        ChosenDuel::of(this->document())
            .choose({matrix_.now.rows[static_cast<std::size_t>(cell.y())],
                     {matrix_.now.enemies[static_cast<std::size_t>(cell.x())]},
                     matchup().tactic});
        emit duelPicked();
    });
    connect(power_, &PlotChart::picked, this, [this](const Datum& datum) {
        const auto picked =
            std::ranges::find(matrix_.now.rows, datum.name, [this](const Duellist& each) { return nameOfRow(each); });
        if (picked != matrix_.now.rows.end()) {
            this->document().select({keyOf(*picked).path()});
        }
    });
}

void MatrixView::refresh() {
    bar_->setPlayerShown(!weaponsOf(document().project()).empty());
    if (hasFighters()) {
        compare([matchup = matchup()](const Project& project,
                                      const Progress& progress) { return matrixOf(project, matchup, progress); },
                [this](Compared<Matrix> found) {
                    matrix_ = std::move(found);
                    presentChosen();
                });
    }
}

QString MatrixView::nameOfRow(const Duellist& row) const {
    return toQString(nameOf(document().project(), keyOf(row)));
}

void MatrixView::presentChosen() {
    if (matrix_.now.rows.empty()) {
        return;
    }
    const Project& project = document().project();
    std::vector<ChoiceBox::Choice> choices{{Id(), tr("Every enemy")}};
    const TableKind table = keyOf(matrix_.now.rows.front()).table;
    for (const Field* field : project.schema().fields(table)) {
        if (field == &fields::weapon::price ||
            (field->column && field->kind == FieldKind::Number && !project.schema().counterIndex(table, field->key))) {
            choices.push_back({Id(field->key), tr("Power by %1").arg(translated(field->label))});
        }
    }
    cost_->offer(project, choices, cost_->chosen());
    const bool showsHeat = cost_->chosen().empty();
    showsHeat ? presentHeat() : presentPower();
    heatHolder_->setVisible(showsHeat);
    power_->setVisible(!showsHeat);
}

void MatrixView::presentHeat() {
    const Project& project = document().project();
    const Matrix& matrix = matrix_.now;
    HeatTable table{matrix.rows.front().weapon.empty() ? tr("Player") : tr("Weapon")};
    for (const Id& enemy : matrix.enemies) {
        table.columns << toQString(nameOf(project, RecordKey{TableKind::Actors, enemy}));
    }
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        table.rows << nameOfRow(matrix.rows[row]);
        table.pictures.push_back(recordIcon(project, keyOf(matrix.rows[row])));
        for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy) {
            const WinChance& cell = matrix.at(row, enemy);
            const WinChance* saved =
                matrix_.saved ? matrix_.saved->find(matrix.rows[row], matrix.enemies[enemy]) : nullptr;
            table.cells.push_back(
                {cell.win, cell.runs, saved != nullptr ? std::optional(saved->win) : std::nullopt,
                 cell.runs == 0
                     ? tr("%1 rounds on average").arg(decimal(cell.rounds))
                     : tr("%1 rounds on average, sampled from %L2 duels").arg(decimal(cell.rounds)).arg(cell.runs)});
        }
    }
    heat_->setTable(std::move(table));
}

void MatrixView::presentPower() {
    const Matrix& matrix = matrix_.now;
    const Field& field =
        *findField(document().project().schema().fields(keyOf(matrix.rows.front()).table), cost_->chosen().text());
    const QString label = translated(field.label);
    const auto costs = costsOf(document().project(), matrix, cost_->chosen());
    const auto rivals = outclassedBy(matrix, costs);
    Series worthy{tr("Holds its own"), Series::Form::Dots, Series::Ink::Accent};
    Series outclassed{tr("Beaten in every way"), Series::Form::Crosses, Series::Ink::Bad};
    Series saved{tr("Last save"), Series::Form::Rings, Series::Ink::Dim};
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        if (costs[row]) {
            (rivals[row] ? outclassed : worthy)
                .data.push_back({*costs[row], matrix.power(row), nameOfRow(matrix.rows[row]),
                                 rivals[row] ? tr("%1 does as well against every enemy, at no higher %2.")
                                                   .arg(nameOfRow(matrix.rows[*rivals[row]]), label)
                                             : QString()});
        }
    }
    const auto savedCosts = costsOf(document().store().project(), matrix_.saved.value_or(Matrix()), cost_->chosen());
    for (std::size_t row = 0; row < savedCosts.size(); ++row) {
        if (savedCosts[row]) {
            saved.data.push_back({*savedCosts[row], matrix_.saved->power(row), nameOfRow(matrix_.saved->rows[row])});
        }
    }
    power_->setTitle(matrix.rows.front().weapon.empty()
                         ? tr("Power against %1").arg(label)
                         : tr("Power against %1, held by %2 with no upgrades")
                               .arg(label, toQString(nameOf(document().project(), Duellist{matchup().player.actor}))));
    power_->setPlot({.x = {field.unit.empty() ? label : tr("%1 (%2)").arg(label, translated(field.unit))},
                     .y = {tr("Mean chance to win"), true, 1},
                     .series = {worthy, outclassed, saved},
                     .whenEmpty = tr("No weapon has a %1 yet. Give them one in the Weapons table.").arg(label)});
}

} // namespace emberforge
