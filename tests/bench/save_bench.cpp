// Open, paint a cell and save, as a whole process, beside Tiled loading and saving the same map in its fastest
// encoding.
#include "tests/bench/large_project.h"
#include "tests/bench/workshop.h"

namespace emberforge::bench {

namespace {

void openPaintSave(benchmark::State& state) {
    Workshop workshop(state,
                      largeDungeon(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)), Seed{11}));
    QString fastest;
    double least = std::numeric_limits<double>::max();
    for (const auto& [name, layer] : {std::pair(QString("zlib"), ""), std::pair(QString("base64"), base64Layer),
                                      std::pair(QString("csv"), csvLayer)}) {
        workshop.saveInTiled(name + ".tmx", layer);
        if (const double seconds =
                std::min(workshop.tiled(name + ".tmx", "out.tmx"), workshop.tiled(name + ".tmx", "out.tmx"));
            seconds < least) {
            least = seconds;
            fastest = name;
        }
    }
    bool wall = false;
    const auto paint = [&] {
        return QStringList{"paint", "source", "large", (wall = !wall) ? "floor" : "wall", "0,0"};
    };
    besideTiled(state, workshop, fastest + ".tmx", [&] { return workshop.cli(paint()); });
    state.SetLabel(fastest.toStdString());
    state.counters["MiB"] = workshop.peakMemory(QApplication::applicationDirPath() + "/emberforge-cli", paint());
    state.counters["tiled_MiB"] = workshop.peakMemory("tiled", {"--export-map", "tmx", fastest + ".tmx", "out.tmx"});
}

} // namespace

BENCHMARK(openPaintSave)
    ->ArgNames({"side", "entities"})
    ->Args({80, 0})
    ->Args({1024, 0})
    ->Args({2048, 0})
    ->Args({1024, 10'000})
    ->Args({2048, 10'000})
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(7);

} // namespace emberforge::bench
