#include "app/cli/console.h"

#include "core/checks/checks.h"

#include <nlohmann/json.hpp>

namespace emberforge::cli {

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, ' ');
    return shown;
}

std::optional<ProjectStore> Console::open() const {
    Result<ProjectStore> store = ProjectStore::open(project);
    if (!store) {
        report(store.error());
        return std::nullopt;
    }
    return std::move(*store);
}

void Console::report(Problem problem, const ProjectStore* store) const {
    if (store != nullptr) {
        store->locate({&problem, 1});
        std::error_code ignored;
        const std::filesystem::path given(project);
        const std::filesystem::path folder =
            std::filesystem::is_directory(given, ignored) ? given : given.parent_path();
        problem.place.file =
            problem.place.file.empty() ? project : (folder / problem.place.file).lexically_normal().string();
    }
    std::string line = printable(problem.text());
    std::ranges::replace(line, '\n', ' ');
    fmt::print(stderr, "{}\n", line);
}

Exit Console::fail(const Problem& problem, const ProjectStore* store) const {
    if (store != nullptr && store->followsFromUnreadFile(problem)) {
        std::ranges::for_each(store->problems(), [&](const Problem& cause) { report(cause, store); });
    } else {
        report(problem, store);
    }
    return Exit::Failed;
}

Exit Console::print(const Json& value, std::string_view text) const {
    fmt::print("{}\n", json ? jsonText(value) : printable(text));
    return Exit::Done;
}

Exit Console::wrongUsage(std::string message) const {
    report({.message = std::move(message)});
    return Exit::WrongUsage;
}

Exit Console::save(ProjectStore& store, const Result<Project>& edited) const {
    const bool changed = edited && *edited != store.project();
    const Result<void> saved = edited ? store.save(*edited) : failure(edited);
    return saved ? print({{"changed", changed}}, changed ? "Saved." : "Nothing changed.") : fail(saved.error(), &store);
}

bool Console::canPlay(const ProjectStore& store, const Id& map) const {
    const std::vector<Problem> obstacles = obstaclesToPlay(store.project(), store, map);
    std::ranges::for_each(obstacles, [&](const Problem& problem) { report(problem, &store); });
    return obstacles.empty();
}

} // namespace emberforge::cli
