#include "ui/play/aiming.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"

namespace emberforge {

AimedAbility::AimedAbility(const Rules& rules, const State& state, AbilityIndex ability)
    : rules_(&rules), state_(&state), action_(Action::use(ability)) {
    const ActorIndex foe = nearestFoe(rules, state, thePlayer);
    const Cell goal = foe ? state[foe].cell : origin() + Direction::East;
    action_.aiming = aimAtNearest(rules, state, ability).value_or(aimingToward(this->ability().shape, origin(), goal));
}

bool AimedAbility::leavesNoChoice() const {
    const Aim aim = ability().shape.aim;
    return ability().maxHold == 0 &&
           (aim == Aim::Self || (aim == Aim::Actor && std::ranges::count(legalActions(*rules_, *state_),
                                                                         action_.ability, &Action::ability) == 1));
}

void AimedAbility::nudge(Direction direction) {
    const AbilityShape& shape = ability().shape;
    Aiming& aiming = action_.aiming;
    if (shape.aim == Aim::Path) {
        aiming.route = (std::exchange(steered_, true) ? aiming.route : Route()).then(direction).first(shape.range);
    } else if (shape.aim == Aim::Cell || (shape.aim == Aim::Actor && shape.range > 1)) {
        aiming = aimingToward(shape, origin(), aiming.cell + direction);
    } else {
        aiming = aimAlong(*rules_, *state_, thePlayer, ability(), direction);
    }
}

void AimedAbility::pointAt(Cell cell) {
    const AbilityShape& shape = ability().shape;
    Route& route = action_.aiming.route;
    if (shape.aim == Aim::Path) {
        for (int steps = 0; steps <= route.size(); ++steps) {
            if (route.first(steps).endFrom(origin()) == cell) {
                route = route.first(steps);
                steered_ = true;
                return;
            }
        }
        if (steered_ && distance(route.endFrom(origin()), cell) == 1 && route.size() < shape.range) {
            route = route.then(*directionToward(route.endFrom(origin()), cell));
            return;
        }
    }
    // A direction takes the nearest of the eight, not just the signs.
    Cell offset = cell - origin();
    if (shape.aim == Aim::Direction) {
        offset = {2 * std::abs(offset.x) < std::abs(offset.y) ? 0 : offset.x,
                  2 * std::abs(offset.y) < std::abs(offset.x) ? 0 : offset.y};
    }
    action_.aiming = aimingToward(shape, origin(), origin() + offset);
    steered_ = true;
}

void AimedAbility::takeBackStep() {
    action_.aiming.route = action_.aiming.route.first(action_.aiming.route.size() - 1);
    steered_ = true;
}

void AimedAbility::changeHold(int turns) {
    action_.hold = std::clamp(action_.hold + turns, 0, ability().maxHold);
}

std::vector<Cell> AimedAbility::cellsOf(const AbilityShape& shape) const {
    Zone zone = zoneOf(*rules_, *state_, origin(), ability().shape, action_.aiming);
    zone.shape = shape;
    std::vector<Cell> cells;
    zone.forEachCell([&](Cell cell) {
        if (rules_->terrainAt(state_->level.map, cell).blocks != Blocks::Everyone) {
            cells.push_back(cell);
        }
    });
    return cells;
}

std::vector<Cell> AimedAbility::struck() const {
    return cellsOf(ability().shape);
}

std::vector<Cell> AimedAbility::trail() const {
    AbilityShape line = ability().shape;
    line.area = Area::Line;
    return line.aim == Aim::Direction || line.aim == Aim::Path ? cellsOf(line) : std::vector<Cell>();
}

} // namespace emberforge
