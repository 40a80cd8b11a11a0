// The commands that make, read and change a project.
#include "app/cli/command_line.h"
#include "core/checks/checks.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "core/edit/typed.h"
#include "core/storage/built_in.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <clocale>

namespace emberforge::cli {

namespace {

DecimalMark usersDecimalMark() {
    std::setlocale(LC_NUMERIC, "");
    const bool comma = std::localeconv()->decimal_point == std::string_view(",");
    std::setlocale(LC_NUMERIC, "C");
    return comma ? DecimalMark::Comma : DecimalMark::Point;
}

Result<Project> assign(Project project, const Path& path, const std::string& typed, DecimalMark mark) {
    // In a script -5 is a number, whatever the field; -=5 takes 5 away.
    const Result<FieldAt> at = findFieldAt(project, path);
    const bool adjusts =
        at && isAdjustment(*at->field, typed) && (!trimmed(typed).starts_with('-') || trimmed(typed).starts_with("-="));
    return adjusts ? adjustTyped(std::move(project), path, typed, mark)
                   : setTyped(std::move(project), path, typed, mark);
}

Json jsonOf(const Problem& problem) {
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"file", problem.place.file},
            {"line", problem.place.line},
            {"column", problem.place.column},
            {"path", problem.path.text()},
            {"message", problem.message}};
}

Exit makeProject(const Console& console, const std::string& sample) {
    Result<ProjectStore> store = ProjectStore::builtIn(sample.empty() ? starterProject : sample);
    const Result<void> saved = store ? store->saveAs(Project(store->project()), console.project) : failure(store);
    return saved ? console.print({{"folder", console.project}}, "Made " + console.project + ".")
                 : console.fail(saved.error());
}

Exit check(const Console& console) {
    const std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    Json problems = Json::array();
    std::size_t errors = 0;
    for (const Finding& finding : checkProject(store->project(), *store)) {
        console.report(finding.problem, &*store);
        problems.push_back(jsonOf(finding.problem));
        errors += finding.problem.severity == Severity::Error ? 1 : 0;
    }
    const std::size_t warnings = problems.size() - errors;
    console.print({{"errors", errors}, {"warnings", warnings}, {"problems", problems}},
                  problems.empty() ? "No problems." : fmt::format("Errors: {}. Warnings: {}.", errors, warnings));
    return errors > 0 ? Exit::Failed : Exit::Done;
}

Exit get(const Console& console, const std::string& path) {
    const std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    const Result<Json> value = jsonAt(store->project(), Path(path));
    // A table whose file is broken would otherwise look empty.
    if (const Problem unread{.missing = Path(path)}; !value || store->isUnread(unread.missing)) {
        return console.fail(value ? unread : value.error(), &*store);
    }
    return console.print(*value, console.json ? "" : jsonText(*value, 2));
}

Exit set(const Console& console, const std::vector<std::string>& assignments) {
    if (assignments.empty() || assignments.size() % 2 != 0) {
        return console.wrongUsage("set takes a PATH and a VALUE, or several such pairs");
    }
    std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    const DecimalMark mark = usersDecimalMark();
    Result<Project> project = store->project();
    for (std::size_t i = 0; project && i < assignments.size(); i += 2) {
        project = assign(std::move(*project), Path(assignments[i]), assignments[i + 1], mark);
    }
    return console.save(*store, project);
}

Exit paint(const Console& console, const std::string& map, const std::string& terrain, const std::string& cell,
           bool fill) {
    const std::vector<std::string_view> parts = split(cell, ',');
    const std::optional<int> x = toInteger(parts.front());
    const std::optional<int> y = toInteger(parts.back());
    if (parts.size() != 2 || !x || !y) {
        return console.wrongUsage(fmt::format("'{}' is no cell; write X,Y, as in 3,4", cell));
    }
    std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    const Project& project = store->project();
    const Legend legend(project);
    const Legend::Entry* ground = legend.find(Id(terrain));
    const std::optional<MapView> view = MapView::find(project, Id(map));
    if (!view || ground == nullptr) {
        return console.fail(noSuchRecord(project, view ? RecordKey{TableKind::Terrain, Id(terrain)}
                                                       : RecordKey{TableKind::Maps, Id(map)})
                                .value(),
                            &*store);
    }
    const Cell at{*x, *y};
    if (!view->grid().contains(at)) {
        return console.fail({fmt::format("{} is off the map, which is {} by {}", toText(at), view->grid().width(),
                                         view->grid().height()),
                             mapPath(Id(map))},
                            &*store);
    }
    if (legend.find(ground->glyph) != ground) {
        return console.fail(
            {"it has no glyph of its own; give it one first", RecordKey{TableKind::Terrain, ground->id}.path()},
            &*store);
    }
    return console.save(*store, fill ? floodFill(project, Id(map), at, ground->glyph)
                                     : paintCells(project, Id(map), std::array{at}, ground->glyph));
}

Exit rename(const Console& console, const std::string& record, const std::string& newId) {
    const std::optional<RecordKey> key = RecordKey::of(Path(record));
    if (!key || Path(record).size() != 2) {
        return console.wrongUsage(fmt::format("'{}' is no record; write TABLE/ID, as in weapons/club", record));
    }
    std::optional<ProjectStore> store = console.open();
    if (!store) {
        return Exit::Failed;
    }
    // The references in a file that cannot be read would be left behind.
    if (!store->problems().empty()) {
        return console.fail(store->problems().front(), &*store);
    }
    return console.save(*store, renameRecord(store->project(), *key, Id(newId)));
}

} // namespace

void addProjectCommands(CommandLine& line) {
    struct Arguments {
        std::string sample;
        std::string path;
        std::string map;
        std::string terrain;
        std::string cell;
        std::string newId;
        bool fill = false;
    };
    const auto given = std::make_shared<Arguments>();

    line.add("new", "Make a small playable project, or a copy of a sample",
             [=](const Console& console) { return makeProject(console, given->sample); })
        .add_option("--from", given->sample, fmt::format("The sample: {}", fmt::join(sampleNames(), ", ")));

    line.add("check", "List the project's problems", check);

    line.add("get", "Print a value as JSON, with formulas worked out",
             [=](const Console& console) { return get(console, given->path); })
        .add_option("path", given->path, "A table, record or field, as in weapons/club/damage")
        ->required();

    // Taken as they are typed: as a list option, CLI11 would read [a, b] as two values, and -x as an option.
    const auto setting = std::make_shared<CLI::App*>();
    *setting = line.add("set", "Change fields, and save: PATH VALUE [PATH VALUE]...",
                        [=](const Console& console) {
                            std::vector<std::string> assignments = (*setting)->remaining();
                            std::erase(assignments, "--");
                            return set(console, assignments);
                        })
                   .allow_extras();

    CLI::App& painting = line.add("paint", "Paint a cell, and save", [=](const Console& console) {
        return paint(console, given->map, given->terrain, given->cell, given->fill);
    });
    painting.add_option("map", given->map, "The map's id")->required();
    painting.add_option("terrain", given->terrain, "The terrain's id")->required();
    painting.add_option("cell", given->cell, "X,Y from 0 at the top left")->required();
    painting.add_flag("--fill", given->fill, "Flood from the cell");

    CLI::App& renaming = line.add("rename", "Rename a record and all that refers to it",
                                  [=](const Console& console) { return rename(console, given->path, given->newId); });
    renaming.add_option("record", given->path, "TABLE/ID")->required();
    renaming.add_option("new_id", given->newId, "In lower_snake_case")->required();
}

} // namespace emberforge::cli
