#include "core/odds/roster.h"

#include "core/game/tactic_program.h"
#include "core/model/bound_moves.h"
#include "core/model/formulas.h"
#include "core/model/map_view.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

std::vector<Id> idsOf(const Project& project, TableKind table) {
    std::vector<Id> ids;
    for (const Record& record : project.table(table).records()) {
        const RecordView view(project, table, record);
        if (!view.flag(fields::isTemplate) && (table != TableKind::Actors || !view.flag(fields::actor::neutral))) {
            ids.push_back(record.id);
        }
    }
    return ids;
}

} // namespace

std::vector<Id> weaponsOf(const Project& project) {
    return idsOf(project, TableKind::Weapons);
}

std::vector<Id> fightersOf(const Project& project) {
    return idsOf(project, TableKind::Actors);
}

std::vector<Id> enemiesOf(const Project& project, const Id& player) {
    std::vector<Id> enemies = fightersOf(project);
    if (enemies.size() > 1) {
        std::erase(enemies, player);
    }
    return enemies;
}

Matchup usualMatchup(const Project& project) {
    const std::vector<Id> fighters = fightersOf(project);
    if (fighters.empty()) {
        return {};
    }
    const Id player = firstPlayerActor(project).value_or(fighters.front());
    const std::vector<Id> enemies = enemiesOf(project, player);
    Formulas formulas(project);
    const auto fitness = [&](const Id& id) {
        const RecordView enemy = *RecordView::find(project, {TableKind::Actors, id});
        return std::pair(!enemy.flag(fields::actor::boss), formulas.number(enemy, fields::actor::hp).value_or(0));
    };
    return {{player}, {*std::ranges::max_element(enemies, {}, fitness)}};
}

Id fighterFor(const Project& project, const Id& tactic, const Start& start) {
    const Result<std::shared_ptr<const Tactic>> loaded = loadTactic(project, tactic);
    const auto changesWeapon = [](const Instruction& instruction) {
        return instruction.kind == Instruction::Kind::Act &&
               (instruction.action == Statement::Kind::Take || instruction.action == Statement::Kind::Buy);
    };
    if (!loaded || std::ranges::any_of((*loaded)->instructions, changesWeapon)) {
        return {};
    }
    const std::optional<MapView> map = MapView::find(project, start.map);
    const std::vector<Entity> entities = map ? map->entities() : std::vector<Entity>();
    const Entity* placed = playerAmong(project, entities);
    const Id usual = !start.actor.empty() ? start.actor
                     : placed != nullptr  ? placed->record.id
                                          : firstPlayerActor(project).value_or(Id());
    const auto suits = [&](const Id& id) {
        return std::ranges::all_of((*loaded)->instructions, [&](const Instruction& instruction) {
            return !instruction.ability ||
                   hasAbility(project, {id}, project.table(TableKind::Abilities)[instruction.ability.position()].id);
        });
    };
    const std::vector<Id> fighters = fightersOf(project);
    const auto found = suits(usual) ? fighters.end() : std::ranges::find_if(fighters, suits);
    return found != fighters.end() ? *found : Id();
}

bool hasAbility(const Project& project, const Duellist& side, const Id& ability) {
    const std::optional<RecordView> actor = RecordView::find(project, {TableKind::Actors, side.actor});
    const std::optional<RecordView> weapon = RecordView::find(
        project, {TableKind::Weapons, side.weapon.empty() && actor ? actor->id(fields::actor::weapon) : side.weapon});
    return (actor && givesAbility(project, *actor, ability)) || (weapon && givesAbility(project, *weapon, ability));
}

} // namespace emberforge
