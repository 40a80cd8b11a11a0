// Imports and exports as whole processes, each map beside Tiled's own load and save in the same run.
#include "core/base/dice.h"
#include "core/exchange/export.h"
#include "tests/bench/large_project.h"
#include "ui/render/text.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace emberforge::bench {

namespace {

class Workshop {
public:
    Workshop(benchmark::State& state, const Project& project) : state_(state) {
        if (const Result<void> saved = ProjectStore().saveAs(project, toFilePath(folder_.filePath("source"))); !saved) {
            state.SkipWithError(saved.error().text().c_str());
        }
    }

    /// Each gives the seconds that it took.
    double cli(const QStringList& arguments) {
        return run(QApplication::applicationDirPath() + "/emberforge-cli", arguments);
    }
    double tiled(const QString& from, const QString& to) {
        return run("tiled", {"--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to});
    }
    /// Makes the project "target" afresh.
    void reset(const char* sample) {
        QDir(folder_.filePath("target")).removeRecursively();
        cli({"new", "target", "--from", sample});
    }
    QString path(const QString& name) const { return folder_.filePath(name); }

private:
    double run(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state_.SkipWithError(qPrintable(program + " failed: " + process.readAllStandardError()));
        }
        return static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }

    benchmark::State& state_;
    QTemporaryDir folder_;
};

/// Times `ours` in turns with Tiled loading and saving `file`.
void besideTiled(benchmark::State& state, Workshop& workshop, const QString& file,
                 const std::function<double()>& ours) {
    double ourTime = 0;
    double theirTime = 0;
    for ([[maybe_unused]] auto turn : state) {
        const double seconds = ours();
        state.SetIterationTime(seconds);
        ourTime += seconds;
        theirTime += workshop.tiled(file, "again_" + file);
    }
    state.counters["tiled_ms"] = benchmark::Counter(theirTime * 1000, benchmark::Counter::kAvgIterations);
    state.counters["times_faster"] = theirTime / ourTime;
}

constexpr int side = 2048;

void exportMap(benchmark::State& state, const QString& file) {
    Workshop workshop(state, largeDungeon(side, static_cast<int>(state.range(0))));
    besideTiled(state, workshop, file, [&] { return workshop.cli({"export", "source", "maps/large", "-o", file}); });
}

/// `layer` holds the attributes of the layer's data as Tiled is to write them; empty for our own.
void importMap(benchmark::State& state, const QString& file, const QByteArray& layer) {
    Workshop workshop(state, largeDungeon(side, static_cast<int>(state.range(0))));
    workshop.cli({"export", "source", "maps/large", "-o", "ours.tmx"});
    if (QFile ours(workshop.path("ours.tmx")); !layer.isEmpty() && ours.open(QIODevice::ReadWrite)) {
        // Tiled saves every layer in the encoding of the last one that it has read.
        const QByteArray hidden =
            "<layer name='hidden' visible='0' width='1' height='1'><data " + layer + "</data></layer></map>";
        const QByteArray text = ours.readAll().replace("</map>", hidden);
        ours.seek(0);
        ours.write(text);
    }
    workshop.tiled("ours.tmx", file);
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
BENCHMARK_CAPTURE(importMap, base64, "map.tmx", "encoding='base64'>AAAAAA==")->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, csv, "map.tmx", "encoding='csv'>0")->Apply(withEntities);
BENCHMARK_CAPTURE(importMap, json_array, "map.tmj", "encoding='csv'>0")->Apply(withEntities);
BENCHMARK_CAPTURE(importRows, typed, false)->Apply(asProcess);
BENCHMARK_CAPTURE(importRows, every_field, true)->Apply(asProcess);
BENCHMARK(exportRows)->Apply(asProcess);

} // namespace

} // namespace emberforge::bench
