#include "ui/map/threats.h"

#include "core/model/bound_moves.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "ui/map/open_map.h"

namespace emberforge {

namespace {

int cellsOf(Formulas& formulas, const RecordView& record, const Field& field) {
    return static_cast<int>(
        std::clamp<std::int64_t>(formulas.number(record, field).value_or(0).floor(), 0, Grid::maxSide));
}

/// Those of the actor, its weapon and their move sets.
std::vector<Id> abilitiesOf(const Project& project, const RecordView& actor) {
    std::vector<Id> abilities = abilitiesGivenBy(project, actor);
    if (const auto weapon = RecordView::find(project, {TableKind::Weapons, actor.id(fields::actor::weapon)})) {
        std::ranges::copy(abilitiesGivenBy(project, *weapon), std::back_inserter(abilities));
    }
    return abilities;
}

std::optional<Threat> threatOf(Formulas& formulas, const Entity& entity) {
    const std::optional<RecordView> actor = entity.isActor() ? entity.view(formulas.project()) : std::nullopt;
    if (!actor || !actor->shows(fields::actor::notice) || actor->flag(fields::actor::neutral)) {
        return std::nullopt;
    }
    Threat threat{.cell = {}, .notice = cellsOf(formulas, *actor, fields::actor::notice), .reach = 1};
    for (const Id& id : abilitiesOf(formulas.project(), *actor)) {
        const std::optional<RecordView> ability = RecordView::find(formulas.project(), {TableKind::Abilities, id});
        if (ability && ability->choice<Trigger>(fields::ability::trigger) == Trigger::Used) {
            const auto part = [&](const Field& field) {
                return ability->shows(field) ? cellsOf(formulas, *ability, field) : 0;
            };
            threat.reach = std::max(threat.reach, part(fields::ability::range) + part(fields::ability::radius));
        }
    }
    return threat;
}

} // namespace

std::vector<Threat> threatsOn(const OpenMap& map) {
    Formulas formulas(map.project());
    std::map<RecordKey, std::optional<Threat>> plain;
    std::vector<Threat> threats;
    for (const Entity& entity : map.entities()) {
        if (!entity.hasOverrides() && !plain.contains(entity.record)) {
            plain[entity.record] = threatOf(formulas, entity);
        }
        const std::optional<Threat> threat = entity.hasOverrides() ? threatOf(formulas, entity) : plain[entity.record];
        if (threat && map.grid().contains(entity.cell)) {
            threats.push_back({entity.cell, threat->notice, threat->reach});
        }
    }
    return threats;
}

} // namespace emberforge
