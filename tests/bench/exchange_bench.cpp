// Imports and exports as whole processes, each map beside Tiled's own load and save in the same run.
#include "core/base/dice.h"
#include "tests/bench/large_project.h"
#include "tests/bench/workshop.h"

#include <QFile>

#include <benchmark/benchmark.h>

namespace emberforge::bench {

namespace {

constexpr int side = 2048;

void exportMap(benchmark::State& state, const QString& file) {
    Workshop workshop(state, largeDungeon(side, static_cast<int>(state.range(0))));
    besideTiled(state, workshop, file, [&] { return workshop.cli({"export", "source", "maps/large", "-o", file}); });
}

void importMap(benchmark::State& state, const QString& file, const QByteArray& layer) {
    Workshop workshop(state, largeDungeon(side, static_cast<int>(state.range(0))));
    workshop.saveInTiled(file, layer);
    besideTiled(state, workshop, file, [&] {
        workshop.reset("profane-capital");
        return workshop.cli({"import", "target", file});
    });
}

void importRows(benchmark::State& state, bool everyField) {
    constexpr int rows = 5000;
    Workshop workshop(state, manyWeapons(rows));
    workshop.cli({"export", "source", "weapons", "-o", "rows.csv"});
    if (QFile typed(workshop.path("rows.csv")); !everyField && typed.open(QIODevice::WriteOnly)) {
        SeededDice dice(Seed{1});
        typed.write("Name,Kind,Price,Damage,Hit\n");
        for (int row = 0; row < rows; ++row) {
            typed.write(fmt::format("Blade {},sword,\"$1,{:03}\",{},{}.5%\n", row, dice.below(1000), dice.below(99),
                                    dice.below(99))
                            .c_str());
        }
    }
    for ([[maybe_unused]] auto turn : state) {
        workshop.reset("tiered-dungeon");
        state.SetIterationTime(workshop.cli({"import", "target", "rows.csv"}));
    }
}

void exportRows(benchmark::State& state) {
    Workshop workshop(state, manyWeapons(5000));
    for ([[maybe_unused]] auto turn : state) {
        state.SetIterationTime(workshop.cli({"export", "source", "weapons", "-o", "rows.csv"}));
    }
}

void asProcess(benchmark::internal::Benchmark* each) {
    each->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
}

void withEntities(benchmark::internal::Benchmark* each) {
    each->Apply(asProcess)->ArgName("entities")->Arg(1)->Arg(10'000);
}

BENCHMARK_CAPTURE(exportMap, tmx, "map.tmx")->Apply(withEntities);
BENCHMARK_CAPTURE(exportMap, tmj, "map.tmj")->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, zlib, "map.tmx", "")->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, base64, "map.tmx", base64Layer)->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, csv, "map.tmx", csvLayer)->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, json_array, "map.tmj", csvLayer)->Apply(withEntities);
BENCHMARK_CAPTURE(importRows, typed, false)->Apply(asProcess);
BENCHMARK_CAPTURE(importRows, every_field, true)->Apply(asProcess);
BENCHMARK(exportRows)->Apply(asProcess);

} // namespace

} // namespace emberforge::bench
