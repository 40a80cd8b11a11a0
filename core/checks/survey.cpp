#include "core/checks/survey.h"

namespace emberforge {

Survey::Survey(const Project& project, IsCancelled cancelled)
    : project_(project), cancelled_(std::move(cancelled)), legend_(project) {
    for (const Record& record : project.table(TableKind::Maps).records()) {
        const MapView view = *MapView::find(project, record.id);
        maps_.push_back({view, view.entities()});
    }
}

const SurveyedMap* Survey::findMap(const Id& id) const {
    const std::optional<std::size_t> index = project_.table(TableKind::Maps).indexOf(id);
    return index ? &maps_[*index] : nullptr;
}

void Survey::report(Problem problem, std::optional<QuickFix> fix) {
    findings_.push_back({std::move(problem), std::move(fix)});
}

void Survey::report(Severity severity, const SurveyedMap& map, const Entity& entity, std::string message,
                    std::optional<QuickFix> fix) {
    report({.message = std::move(message),
            .path = entityPath(map.id(), entity.index),
            .severity = severity,
            .cell = entity.cell},
           std::move(fix));
}

void Survey::forEachOf(TableKind table, void (*check)(Survey&, const RecordView&, const Path&, std::optional<Cell>)) {
    for (const Record& record : project_.table(table).records()) {
        check(*this, RecordView(project_, table, record), RecordKey{table, record.id}.path(), std::nullopt);
    }
    for (const SurveyedMap& map : maps_) {
        for (const Entity& entity : map.entities) {
            if (const auto view =
                    entity.hasOverrides() && entity.record.table == table ? entity.view(project_) : std::nullopt) {
                check(*this, *view, entityPath(map.id(), entity.index), entity.cell);
            }
        }
    }
}

} // namespace emberforge
