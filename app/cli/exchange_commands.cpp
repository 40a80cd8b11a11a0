// The commands that bring maps and tables into a project, and take a project out.
#include "app/cli/command_line.h"
#include "core/base/text.h"
#include "core/exchange/formats.h"
#include "core/exchange/game_folder.h"
#include "core/exchange/import.h"

#include <nlohmann/json.hpp>

namespace emberforge::cli {

namespace {

struct ImportOptions {
    std::string file;
    std::string map;
    std::string table;
    std::string encoding = "UTF-8";
    std::string decimal;
    std::vector<std::string> readings;
    bool dryRun = false;
};

struct ExportOptions {
    std::string what;
    std::string target;
    bool terrainOnly = false;
};

std::optional<TableKind> tableOfRows(std::string_view key) {
    const std::optional<TableKind> table = tableFromKey(key);
    return table && !infoOf(*table).filePerRecord ? table : std::nullopt;
}

std::string tablesOfRows() {
    std::vector<std::string> keys;
    for (const TableKind table : allTables) {
        if (tableOfRows(infoOf(table).key)) {
            keys.emplace_back(infoOf(table).key);
        }
    }
    return listed(keys, "or");
}

std::string textOf(const Reading& reading) {
    return reading.kind == Reading::Kind::Skip  ? "skip"
           : reading.kind == Reading::Kind::New ? "new"
                                                : reading.target.text();
}

Result<ImportChoices> choicesOf(const ImportOptions& options) {
    ImportChoices choices{.map = Id(options.map)};
    if (!options.table.empty() && !tableOfRows(options.table)) {
        return failure("there is no table {}; use {}", quote(options.table), tablesOfRows());
    }
    choices.table = tableOfRows(options.table).value_or(choices.table);
    if (const Format* format = formatOf(options.file);
        format != nullptr && format->canRead() && !(format->readMap != nullptr ? options.table : options.map).empty()) {
        return failure("--as is for a map and --table for rows, and {} holds the other", options.file);
    }
    if (!options.decimal.empty()) {
        choices.decimalMark = options.decimal == "comma" ? DecimalMark::Comma : DecimalMark::Point;
    }
    for (const std::string& pair : options.readings) {
        // The last one, since = is a glyph too.
        const std::size_t sign = pair.rfind('=');
        if (sign == std::string::npos) {
            return failure("write --read as SOURCE=MEANING, as in C=terrain/ID, Cost=price or Notes=skip");
        }
        const std::string meaning = pair.substr(sign + 1);
        choices.readings[pair.substr(0, sign)] = meaning == "skip"  ? Reading{Reading::Kind::Skip}
                                                 : meaning == "new" ? Reading{Reading::Kind::New}
                                                                    : Reading{Reading::Kind::Existing, Path(meaning)};
    }
    return choices;
}

Exit failWithWayOut(const Console& console, Problem problem) {
    problem.message += problem.missing == encodingChoice  ? ", as in --encoding windows-1252"
                       : problem.missing == decimalChoice ? " with --decimal point or --decimal comma"
                                                          : "";
    return console.fail(problem);
}

Json reported(const Console& console, const std::vector<Problem>& warnings) {
    Json texts = Json::array();
    for (const Problem& warning : warnings) {
        console.report(warning);
        texts.push_back(warning.text());
    }
    return texts;
}

Json jsonOf(const std::vector<Id>& ids) {
    Json texts = Json::array();
    std::ranges::for_each(ids, [&](const Id& id) { texts.push_back(id.text()); });
    return texts;
}

Exit importFile(const Console& console, const ImportOptions& options) {
    const Result<ImportChoices> choices = choicesOf(options);
    if (!choices) {
        return console.wrongUsage(choices.error().message);
    }
    std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    const Result<Draft> draft = readDraft(options.file, options.encoding);
    if (!draft) {
        return failWithWayOut(console, draft.error());
    }
    const std::vector<Mapping> mappings = mappingsOf(store->project(), *draft, *choices);
    for (const auto& [source, reading] : choices->readings) {
        if (std::ranges::count(mappings, source, &Mapping::source) == 0) {
            return console.fail(
                {.message = fmt::format("it has no {} for --read; --dry-run lists what it has", quote(source)),
                 .place = {options.file}});
        }
    }
    const Result<Imported> imported = applyImport(store->project(), *draft, *choices);
    if (!imported) {
        return failWithWayOut(console, imported.error());
    }
    const bool changed = !options.dryRun && imported->project != store->project();
    if (const Result<void> saved = changed ? store->save(imported->project) : Result<void>(); !saved) {
        return console.fail(saved.error(), &*store);
    }
    Json result = Json::object();
    result["path"] = imported->path.text();
    result["changed"] = changed;
    result["added"] = jsonOf(imported->added);
    result["updated"] = jsonOf(imported->updated);
    result["warnings"] = reported(console, imported->warnings);
    std::string listing;
    for (const Mapping& mapping : mappings) {
        result["mapping"][mapping.source] = textOf(mapping.reading);
        listing += fmt::format("{:>8}  {} = {}\n", mapping.count, mapping.source, textOf(mapping.reading));
    }
    return console.print(result,
                         options.dryRun ? listing + imported->summary + " Nothing was saved." : imported->summary);
}

Result<ExportRequest> requestOf(const ExportOptions& options) {
    ExportRequest request{.target = options.target, .subject = Path(options.what), .terrainOnly = options.terrainOnly};
    const std::optional<RecordKey> record = RecordKey::of(request.subject);
    const Format* format = formatOf(request.target);
    if (options.target.empty()) {
        return failure("-o needs the name of a file or folder");
    }
    if (options.what.empty() && format != nullptr && format->extension != ".json") {
        return failure("say what goes into {}: maps/ID, or a table", options.target);
    }
    if (options.what.empty()) {
        request.kind = format != nullptr ? ExportKind::Data : ExportKind::Game;
    } else if (options.what == "schemas") {
        request.kind = ExportKind::Schemas;
    } else if (tableOfRows(options.what)) {
        request.kind = ExportKind::Table;
    } else if (record && request.subject.size() == 2 &&
               (record->table == TableKind::Maps || record->table == TableKind::Stamps)) {
        request.kind = ExportKind::Map;
    } else {
        return failure("{} cannot be exported; name maps/ID, schemas, {}", quote(options.what), tablesOfRows());
    }
    if (request.kind == ExportKind::Map || request.kind == ExportKind::Table) {
        return formatFor(request).map([&](const Format* /*format*/) { return request; });
    }
    return request;
}

Exit exportFiles(const Console& console, const ExportOptions& options) {
    const Result<ExportRequest> request = requestOf(options);
    if (!request) {
        return console.wrongUsage(request.error().message);
    }
    const std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    const Result<Output> output = exportProject(store->project(), *store, *request);
    if (!output) {
        const std::vector<Problem> obstacles = obstaclesToExport(store->project(), *store, *request);
        std::ranges::for_each(obstacles, [&](const Problem& obstacle) { console.report(obstacle, &*store); });
        return obstacles.empty() ? console.fail(output.error()) : Exit::Failed;
    }
    Json result = Json::object();
    result["target"] = options.target;
    for (const FileChange& file : output->files) {
        if (file.bytes) {
            result["files"].push_back(file.name);
        }
    }
    result["warnings"] = reported(console, output->warnings);
    return console.print(
        result, request->kind == ExportKind::Game
                    ? fmt::format("Exported the game. To play it, run {}", (request->target / gameLauncher).string())
                    : fmt::format("Exported to {}.", options.target));
}

} // namespace

void addExchangeCommands(CommandLine& line) {
    const auto endings = [](Format::Can can) { return listed(extensionsThat(can), "or"); };
    const auto in = std::make_shared<ImportOptions>();
    CLI::App& importing = line.add("import", "Bring in a map or the rows of a table, and save",
                                   [=](const Console& console) { return importFile(console, *in); });
    importing
        .add_option("file", in->file,
                    fmt::format("A map ({}) or rows ({})", endings(&Format::readsMaps), endings(&Format::readsTables)))
        ->required();
    importing.add_option("--as", in->map, "The map's id. A map that has it is replaced");
    importing.add_option("--table", in->table, "The table that the rows are for; by default weapons");
    importing.add_option("--encoding", in->encoding, "Of a file that is not UTF-8, as in windows-1252");
    importing.add_option("--decimal", in->decimal, "The file's decimal mark")->check(CLI::IsMember({"point", "comma"}));
    importing
        .add_option("--read", in->readings,
                    "What a glyph, tile, object or column means: SOURCE=TABLE/ID, =FIELD, =new or =skip")
        ->allow_extra_args(false);
    importing.add_flag("--dry-run", in->dryRun, "List what everything would become, and save nothing");

    const auto out = std::make_shared<ExportOptions>();
    CLI::App& exporting = line.add("export", "Write the playable game, all data, a map, a table or the JSON Schemas",
                                   [=](const Console& console) { return exportFiles(console, *out); });
    exporting.add_option("what", out->what,
                         "maps/ID, a table, or schemas; by default the game, or all data into a .json");
    exporting
        .add_option("-o,--output", out->target,
                    fmt::format("A folder, a .json, or the file of a map ({}) or a table ({})",
                                endings(&Format::writesMaps), endings(&Format::writesTables)))
        ->required();
    exporting.add_flag("--terrain-only", out->terrainOnly, "Leave a map's entities out");
}

} // namespace emberforge::cli
