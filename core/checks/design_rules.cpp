// The project's own design rules hold on every map.
#include "core/checks/fixes.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"

namespace emberforge {

namespace {

void checkBeside(Survey& survey, const RecordKey& actor, const RecordKey& item, int within) {
    const Project& project = survey.project();
    for (const SurveyedMap& map : survey.maps()) {
        std::vector<const Entity*> actors;
        std::vector<const Entity*> items;
        for (const Entity& entity : map.entities) {
            if (entity.record == actor || entity.record == item) {
                (entity.isActor() ? actors : items).push_back(&entity);
            }
        }
        FreeCells free(project, map);
        for (const Entity* entity : actors) {
            if (survey.isCancelled() || std::ranges::any_of(items, [&](const Entity* near) {
                    return distance(near->cell, entity->cell) <= within;
                })) {
                continue;
            }
            std::optional<QuickFix> fix;
            if (const std::optional<Cell> cell = free.takeNearest(entity->cell, std::min(within, 8))) {
                fix = actors.size() == 1 && items.size() == 1 ? movingEntity(map, *items.front(), *cell)
                                                              : placingEntity(project, map, item, *cell);
                fix->label = fmt::format("Put {} at {}", nameOf(project, item), toText(*cell));
            }
            survey.report(Severity::Warning, map, *entity,
                          fmt::format("a design rule asks for {} {} {}; put one there", nameOf(project, item),
                                      within == 1 ? "next to" : fmt::format("within {} cells of", within),
                                      nameOf(project, actor)),
                          std::move(fix));
        }
    }
}

} // namespace

void checkDesignRules(Survey& survey) {
    namespace spec = fields::designRule;
    const Project& project = survey.project();
    Formulas formulas(project);
    for (const Value& step : RecordView(project.settings()).steps(fields::project::designRules)) {
        const RecordView rule(step);
        const auto within = static_cast<int>(
            std::clamp<std::int64_t>(formulas.number(rule, spec::within).value_or(1).floor(), 1, Grid::maxSide));
        for (const Field* field : {&spec::weapon, &spec::object}) {
            if (const RecordKey item{*field->refersTo, rule.id(*field)}; RecordView::find(project, item)) {
                checkBeside(survey, {TableKind::Actors, rule.id(spec::beside)}, item, within);
            }
        }
    }
}

} // namespace emberforge
