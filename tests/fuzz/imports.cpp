// A foreign file is refused with a reason, or gives a project that can be saved, checked and exported.
#include "core/exchange/formats.h"
#include "core/exchange/import.h"
#include "tests/fuzz/targets.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace emberforge::fuzz {

namespace {

const Id importedMap("imported");

std::string exported(const Format& format, const Project& project, const Id& map) {
    if (format.writeTable != nullptr) {
        return format.writeTable(project, TableKind::Weapons);
    }
    const std::string name = fmt::format("map{}", format.extension);
    const ExportRequest request{.kind = ExportKind::Map,
                                .target = name,
                                .subject = mapPath(map),
                                .draw = [](const RecordView&, int) { return Pixels::filled(1, 1); }};
    const Output output = format.writeMap(project, MapView::find(project, map).value(), request);
    return *std::ranges::find(output.files, name, &FileChange::name)->bytes;
}

void run(std::string_view input) {
    const auto [extension, bytes] = splitOffFirstLine(input);
    const auto format = std::ranges::find(formats(), extension, &Format::extension);
    if (format == formats().end()) {
        return;
    }
    const ProjectStore& store = samples().at("starter");
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("emberforge-fuzz-{}{}", getpid(), extension);
    std::ofstream(file, std::ios::binary) << bytes;
    const Result<Draft> draft = readDraft(file);
    std::filesystem::remove(file);
    const Result<Imported> imported =
        draft ? applyImport(store.project(), *draft, {.map = importedMap}) : failure(draft);
    if (!imported) {
        require(!imported.error().message.empty() && !imported.error().place.file.empty(), "a refusal names the file");
    } else if (isSmall(imported->project)) {
        requireSavesWhole(store, imported->project);
        checkAndPlay(imported->project, store);
        if (format->writeMap != nullptr || format->writeTable != nullptr) {
            exported(*format, imported->project, importedMap);
        }
    }
}

/// What the exports lack: Tiled's other ways to hold cells and objects, and a spreadsheet's habits.
std::vector<std::string> foreignSeeds() {
    const auto tmx = [](std::string_view body, bool isInfinite = false) {
        return fmt::format(R"(.tmx
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" infinite="{:d}">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2"><tile id="0" class="wall">
<properties><property name="glyph" value="#"/></properties></tile></tileset>{}</map>)",
                           isInfinite, body);
    };
    return {
        tmx(R"(<layer width="2" height="2"><data encoding="base64">AQAAAAIAAAADAAAABAAAAA==</data></layer>)"),
        tmx(R"(<layer width="2" height="2">
<data encoding="base64" compression="zlib">eJxjZGBgYAJiZiBmAWIAAGAACw==</data></layer>)"),
        tmx(R"(<group offsetx="8"><layer width="2" height="2">
<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="2"/></data></layer>
<objectgroup><object gid="2" class="rat" x="8" y="16" width="8" height="8" rotation="90">
<properties><property name="hp" value="3"/></properties></object></objectgroup></group>)"),
        tmx(R"(<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">1,2,0,3</chunk></data></layer>)",
            true),
        R"(.tmj
{"type":"map","orientation":"orthogonal","infinite":true,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1}],
"layers":[{"type":"tilelayer","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,2]}]}]})",
        ".csv\nsep=;\nName;Damage (HP);Hit;Weight;Skills\nAxe;1.250,5;80 %;\"2,5\";\"a; b\"\nTotal;=SUM(B2);;;\n",
        ".java\nString[] rows = { // a\n  \"#\\\"\\u00e9\", /* b */ \"#..\" };\n",
    };
}

std::vector<std::string> seeds() {
    std::vector<std::string> inputs = foreignSeeds();
    for (const auto& [name, store] : samples()) {
        const Project& project = store.project();
        for (const Format& format : formats()) {
            if (format.canRead() && (format.writeMap != nullptr || format.writeTable != nullptr)) {
                inputs.push_back(fmt::format("{}\n{}", format.extension,
                                             exported(format, project, project.table(TableKind::Maps)[0].id)));
            }
        }
    }
    return inputs;
}

} // namespace

const Target imports{"imports", run, seeds};

} // namespace emberforge::fuzz
