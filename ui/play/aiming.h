// An ability between being chosen and being used: where it points, and how long it will be held.
#pragma once

#include "core/game/game.h"

namespace emberforge {

class AimedAbility {
public:
    /// Starts out at the nearest foe.
    AimedAbility(const Rules& rules, const State& state, AbilityIndex ability);

    const Action& action() const { return action_; }
    const AbilityRules& ability() const { return rules_->abilities[action_.ability]; }
    /// Whether it has no aim or hold to choose, or only one actor to aim at.
    bool leavesNoChoice() const;

    /// A direction points it, a cell moves by a step, and a path grows by one.
    void nudge(Direction direction);
    /// For the mouse. A path grows if the cell is beside its end.
    void pointAt(Cell cell);
    void takeBackStep();
    void changeHold(int turns);

    /// The cells that it would strike, and those that a shot passes on the way.
    std::vector<Cell> struck() const;
    std::vector<Cell> trail() const;

private:
    Cell origin() const { return (*state_)[thePlayer].cell; }
    std::vector<Cell> cellsOf(const AbilityShape& shape) const;

    const Rules* rules_;
    const State* state_;
    Action action_;
    /// Until then a path is the suggested one, and the first step replaces it.
    bool steered_ = false;
};

} // namespace emberforge
