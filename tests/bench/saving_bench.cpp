// Open, paint a cell and save, as a whole process, beside Tiled loading and saving the same map.
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "tests/bench/workshop.h"

#include <fmt/core.h>

#include <limits>

namespace emberforge::bench {

namespace {

Command paintingIn(const QString& project) {
    return [project, wall = true]() mutable {
        wall = !wall;
        return cli({"paint", project, "generated", wall ? "wall" : "floor", "0,0"});
    };
}

Measurement besideFastestEncoding(const Size& size, Seed seed) {
    const Workshop workshop(generatedGame(size, seed));
    QString fastest;
    double least = std::numeric_limits<double>::max();
    for (const auto& [name, encoding] :
         {std::pair("zlib", TiledEncoding::Zlib), std::pair("Base64", TiledEncoding::Base64),
          std::pair("CSV", TiledEncoding::Csv)}) {
        const QString file = QString(name) + ".tmx";
        workshop.saveInTiled(file, encoding);
        if (const double seconds = std::min(workshop.run(tiled(file, "out.tmx")), workshop.run(tiled(file, "out.tmx")));
            seconds < least) {
            least = seconds;
            fastest = name;
        }
    }
    Measurement measurement = workshop.besideTiled(paintingIn("source"), fastest + ".tmx");
    measurement.peerName += " in " + fastest.toStdString();
    return measurement;
}

Measurement besideHalfTheSide(const Size& size, Seed seed) {
    const Workshop whole(generatedGame(size, seed));
    const Workshop quarter(generatedGame({"", size.width / 2, size.height / 2}, seed));
    const std::vector<Timing> timings = whole.time({paintingIn("source"), paintingIn(quarter.path("source"))});
    return {timings[0], fmt::format("our {}x{}", size.width / 2, size.height / 2), timings[1]};
}

} // namespace

Section savingSection(Seed seed) {
    Section section{"Open, paint a cell and save"};
    for (const Size& size :
         {Size{"", 80, 26}, Size{"", 1024, 1024}, Size{"", 2048, 2048},
          Size{" of caves", 8192, 256, 1, 0, Terrain::Caves}, Size{", 10,000 entities", 1024, 1024, 10'000},
          Size{", 10,000 entities", 2048, 2048, 10'000}}) {
        section.add(fmt::format("{}x{}{}", size.width, size.height, size.name),
                    {.timesThePeer = size.entities > 1 ? 2.0 : 3.0, .lessMemoryThanThePeer = true},
                    [=] { return besideFastestEncoding(size, seed); });
    }
    section.add("4096x4096", {.timesThePeer = 1.0 / 5}, [=] { return besideHalfTheSide({"", 4096, 4096}, seed); });
    return section;
}

} // namespace emberforge::bench
