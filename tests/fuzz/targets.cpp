#include "tests/fuzz/targets.h"

#include "core/checks/checks.h"
#include "core/game/game.h"
#include "core/model/record_fields.h"
#include "core/storage/built_in.h"

#include <algorithm>
#include <stdexcept>

namespace emberforge::fuzz {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        throw std::logic_error(fmt::format("it is not true that {}", promise));
    }
}

std::pair<std::string_view, std::string_view> splitOffFirstLine(std::string_view input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    return {line, input.substr(std::min(line.size() + 1, input.size()))};
}

const std::map<std::string, ProjectStore, std::less<>>& samples() {
    static const auto all = [] {
        std::map<std::string, ProjectStore, std::less<>> stores;
        stores.emplace(starterProject, ProjectStore::builtIn(starterProject).value());
        for (const std::string& name : sampleNames()) {
            stores.emplace(name, ProjectStore::builtIn(name).value());
        }
        return stores;
    }();
    return all;
}

bool isSmall(const Project& project) {
    return std::ranges::all_of(project.table(TableKind::Maps).records(), [](const Record& map) {
        const CellRect bounds = RecordView(map.fields).grid(fields::map::rows).bounds();
        return bounds.width * bounds.height <= 20'000;
    });
}

void requireSavesWhole(const ProjectStore& store, const Project& project) {
    if (const Result<Files> files = store.filesOf(project)) {
        const ProjectStore opened = ProjectStore::fromFiles({*files, {}});
        require(opened.problems().empty(), "what is saved can be read");
        require(opened.project() == project, "saving and opening gives the same project");
    }
}

void checkAndPlay(const Project& project, const ProjectStore& store) {
    for (const Finding& finding : checkProject(project, store)) {
        require(!finding.problem.message.empty() && !finding.problem.place.file.empty(), "a problem has its file");
    }
    const std::shared_ptr<const Rules> rules = compile(project);
    SeededDice dice{Seed{1}};
    Result<State> state = startGame(*rules, {}, dice);
    for (int turn = 0; state && state->outcome == Outcome::Playing && turn < 3; ++turn) {
        const std::vector<Action> legal = legalActions(*rules, *state);
        require(!legal.empty(), "whoever is due can act");
        step(*rules, *state, legal[dice.below(legal.size())], dice);
        playOthers(*rules, *state, dice);
    }
}

} // namespace emberforge::fuzz
