// Imports and exports as whole processes, each map beside Tiled's own load and save of the same file.
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "tests/bench/workshop.h"

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

/// Its map alone, since Tiled has no weapons to read.
constexpr Size largeMap{"", large.width, large.height, large.entities};

Measurement exportMap(const QString& file, Seed seed) {
    const Workshop workshop(generatedGame(largeMap, seed));
    return workshop.besideTiled([&] { return cli({"export", "source", "maps/generated", "-o", file}); }, file);
}

Command importing(const Workshop& workshop, const char* sample, const QString& file) {
    return [&workshop, sample, file] {
        workshop.reset(sample);
        return cli({"import", "target", file});
    };
}

Measurement importMap(const QString& file, TiledEncoding encoding, Seed seed) {
    const Workshop workshop(generatedGame(largeMap, seed));
    workshop.saveInTiled(file, encoding);
    return workshop.besideTiled(importing(workshop, "profane-capital", file), file);
}

QStringList exportingRows() {
    return cli({"export", "source", "weapons", "-o", "rows.csv"});
}

} // namespace

Section exchangeSection(Seed seed) {
    Section section{"Import and export"};
    const Aim twiceTiled{.timesThePeer = 2};
    section.add("export a large map as TMX", twiceTiled, [=] { return exportMap("map.tmx", seed); });
    section.add("export a large map as TMJ", twiceTiled, [=] { return exportMap("map.tmj", seed); });
    section.add("import a large TMX in zlib", twiceTiled,
                [=] { return importMap("map.tmx", TiledEncoding::Zlib, seed); });
    section.add("import a large TMX in Base64", twiceTiled,
                [=] { return importMap("map.tmx", TiledEncoding::Base64, seed); });
    section.add("import a large TMX in CSV", twiceTiled,
                [=] { return importMap("map.tmx", TiledEncoding::Csv, seed); });
    section.add("import a large TMJ", twiceTiled, [=] { return importMap("map.tmj", TiledEncoding::Csv, seed); });
    for (const Size& size : sizes) {
        const Aim aim{.milliseconds = size.weapons <= large.weapons ? 200.0 : 0};
        section.add(fmt::format("export the weapons as CSV, {}", size.name), aim,
                    [=] { return Measurement{Workshop(generatedArmoury(size, seed)).time({exportingRows})[0]}; });
        section.add(fmt::format("import them, {}", size.name), aim, [=] {
            const Workshop workshop(generatedArmoury(size, seed));
            workshop.run(exportingRows());
            return Measurement{workshop.time({importing(workshop, "tiered-dungeon", "rows.csv")})[0]};
        });
    }
    return section;
}

} // namespace emberforge::bench
