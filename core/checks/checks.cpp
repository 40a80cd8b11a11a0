#include "core/checks/checks.h"

#include "core/checks/check_list.h"
#include "core/model/project_fields.h"
#include "core/model/walking.h"
#include "core/storage/layout.h"

#include <set>

namespace emberforge {

namespace {

using Check = void (*)(Survey&);

void run(Survey& survey, std::span<const Check> checks) {
    for (const Check check : checks) {
        if (!survey.isCancelled()) {
            check(survey);
        }
    }
}

std::vector<Finding> withPlaces(std::vector<Finding> findings, const ProjectStore& store) {
    std::erase_if(findings, [&](const Finding& finding) { return store.followsFromUnreadFile(finding.problem); });
    std::vector<Problem> problems;
    std::ranges::transform(findings, std::back_inserter(problems), &Finding::problem);
    store.locate(problems);
    std::vector<Finding> all;
    for (const Problem& problem : store.problems()) {
        all.push_back({problem});
    }
    for (std::size_t index = 0; index < findings.size(); ++index) {
        all.push_back({std::move(problems[index]), std::move(findings[index].fix)});
    }
    for (const Problem& warning : store.warnings()) {
        all.push_back({warning});
    }
    return all;
}

std::set<Path> mapsBehindDoors(const Survey& survey, const Id& start) {
    std::set<Path> maps;
    for (std::vector<Id> pending{start}; !pending.empty();) {
        const Id id = std::move(pending.back());
        pending.pop_back();
        if (const SurveyedMap* map = survey.findMap(id); maps.insert(mapPath(id)).second && map != nullptr) {
            std::ranges::transform(doorsAmong(survey.project(), map->entities), std::back_inserter(pending),
                                   &Door::toMap);
        }
    }
    return maps;
}

} // namespace

std::vector<Finding> checkProject(const Project& project, const IsCancelled& cancelled) {
    Survey survey(project, cancelled);
    run(survey, errorChecks);
    run(survey, warningChecks);
    std::vector<Finding> findings = survey.takeFindings();
    std::ranges::stable_partition(findings,
                                  [](const Finding& finding) { return finding.problem.severity == Severity::Error; });
    return findings;
}

std::vector<Finding> checkProject(const Project& project, const ProjectStore& store, const IsCancelled& cancelled) {
    return withPlaces(checkProject(project, cancelled), store);
}

std::vector<Problem> obstaclesToPlay(const Project& project, const ProjectStore& store, const Id& map) {
    Survey survey(project, {});
    run(survey, errorChecks);
    const std::set<Path> maps =
        mapsBehindDoors(survey, map.empty() ? RecordView(project.settings()).id(fields::project::startMap) : map);
    std::vector<Problem> obstacles;
    for (Finding& finding : withPlaces(survey.takeFindings(), store)) {
        Problem& problem = finding.problem;
        const Path part =
            problem.path.empty() ? partOfFile(problem.place.file).value_or(Path()) : partOfPath(problem.path);
        if (problem.severity == Severity::Error && (!isFilePerRecord(part) || maps.contains(part))) {
            obstacles.push_back(std::move(problem));
        }
    }
    return obstacles;
}

} // namespace emberforge
