// A table of 5,000 weapons with the inspector beside it. Each figure includes the repaint.
#include "tests/bench/large_project.h"
#include "ui/fields/field_binding.h"
#include "ui/inspector/inspector.h"
#include "ui/tables/record_model.h"
#include "ui/tables/record_table.h"
#include "ui/tables/table_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>

#include <benchmark/benchmark.h>

namespace emberforge::bench {

namespace {

struct WeaponTable {
    WeaponTable() : document(*ProjectStore::builtIn("tiered-dungeon")) {
        static const Project large = manyWeapons(5000);
        document.apply("Fill", large, {.select = Selection{Path("weapons/melee_weapon")}});
        auto* row = new QHBoxLayout(&window);
        row->addWidget(new TablePage(document, TableKind::Weapons), 1);
        row->addWidget(new Inspector(document));
        window.resize(1920, 1080);
        window.show();
        table = window.findChild<RecordTable*>();
        model = window.findChild<RecordModel*>();
        QApplication::processEvents();
    }

    /// `act` is told whether this is an odd run, so that each run changes something.
    void time(benchmark::State& state, const std::function<void(bool)>& act) {
        bool odd = false;
        for ([[maybe_unused]] auto run : state) {
            odd = !odd;
            act(odd);
            table->viewport()->update();
            QApplication::sendPostedEvents();
        }
    }

    Document document;
    QWidget window;
    RecordTable* table = nullptr;
    RecordModel* model = nullptr;
};

void sortWeapons(benchmark::State& state, std::string_view key) {
    WeaponTable weapons;
    weapons.time(state, [&](bool odd) {
        weapons.table->sortBy(weapons.model->columnOf(key), odd ? Qt::AscendingOrder : Qt::DescendingOrder);
    });
}

void filterWeapons(benchmark::State& state, const char* first, const char* second) {
    WeaponTable weapons;
    auto* filter = weapons.window.findChild<QLineEdit*>("filter");
    weapons.time(state, [&](bool odd) { filter->setText(odd ? first : second); });
}

void enterOrStop(benchmark::State& state, const FieldBinding& binding, const char* typed) {
    if (!binding.enter(typed)) {
        state.SkipWithError("the entry was refused");
    }
}

void changeTemplateFormula(benchmark::State& state) {
    WeaponTable weapons;
    const FieldBinding formula(weapons.document, Path("weapons/melee_weapon/max_damage"));
    weapons.time(state, [&](bool odd) {
        enterOrStop(state, formula,
                    odd ? "floor((tier * tier + 12) / acu * dly)" : "floor((tier * tier - tier + 10) / acu * dly)");
    });
}

void changeEveryWeapon(benchmark::State& state) {
    WeaponTable weapons;
    weapons.table->selectAll();
    const FieldBinding delays(weapons.document, std::make_shared<Selection>(weapons.document.selection()), "dly");
    weapons.time(state, [&](bool odd) { enterOrStop(state, delays, odd ? "*2" : "/2"); });
}

BENCHMARK_CAPTURE(sortWeapons, byFormula, "max_damage")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sortWeapons, byName, "name")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(filterWeapons, byText, "blade", "blade 1")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(filterWeapons, byFormula, "max_damage > 20", "max_damage > 10")->Unit(benchmark::kMillisecond);
BENCHMARK(changeTemplateFormula)->Unit(benchmark::kMillisecond);
BENCHMARK(changeEveryWeapon)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace emberforge::bench
