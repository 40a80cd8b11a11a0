#include "core/game/zone.h"

namespace emberforge {

Route Route::then(Direction direction) const {
    Route longer = *this;
    if (size_ < maxSteps) {
        longer.steps_ |= std::uint64_t{static_cast<std::uint8_t>(direction)}
                         << (3U * static_cast<unsigned>(longer.size_++));
    }
    return longer;
}

Route Route::first(int steps) const {
    Route shorter;
    for (int step = 0; step < std::min(steps, size_); ++step) {
        shorter = shorter.then((*this)[step]);
    }
    return shorter;
}

Cell Route::endFrom(Cell start) const {
    for (int step = 0; step < size_; ++step) {
        start = start + (*this)[step];
    }
    return start;
}

bool Zone::covers(Cell cell) const {
    if (shape.area == Area::Map || shape.area == Area::Burst) {
        return shape.area == Area::Map || distance(cell, centre) <= shape.radius;
    }
    if (cell == centre && centre != from) {
        return true;
    }
    bool covered = false;
    forEachCell([&](Cell each) { covered = covered || each == cell; });
    return covered;
}

Cell Zone::cellAt(int step) const {
    if (shape.aim == Aim::Path) {
        return route.first(step).endFrom(from);
    }
    if (shape.aim == Aim::Direction) {
        const Cell stride = Cell{} + *heading;
        return from + Cell{stride.x * step, stride.y * step};
    }
    const auto along = [&](int offset) {
        return (2 * offset * step + (offset < 0 ? -length() : length())) / (2 * length());
    };
    return from + Cell{along(centre.x - from.x), along(centre.y - from.y)};
}

bool Zone::isRevisit(int step) const {
    for (int earlier = 1; shape.aim == Aim::Path && earlier < step; ++earlier) {
        if (cellAt(earlier) == cellAt(step)) {
            return true;
        }
    }
    return false;
}

Aiming aimingToward(const AbilityShape& shape, Cell from, Cell goal, std::optional<Direction> lastStep) {
    Aiming aiming;
    if (shape.aim == Aim::Direction) {
        aiming.direction = directionToward(from, goal).value_or(Direction::East);
    } else if (shape.aim == Aim::Actor || shape.aim == Aim::Cell) {
        aiming.cell = from + Cell{std::clamp(goal.x - from.x, -shape.range, shape.range),
                                  std::clamp(goal.y - from.y, -shape.range, shape.range)};
    } else if (shape.aim == Aim::Path) {
        const Cell approach = lastStep ? goal - (Cell{} + *lastStep) : goal;
        for (Cell at = from; at != approach && aiming.route.size() < std::min(shape.range, Route::maxSteps);) {
            Direction direction = *directionToward(at, approach);
            if (at + direction == goal && lastStep) {
                // Around the goal, not through it.
                direction = allDirections[(static_cast<std::size_t>(direction) + 1) % allDirections.size()];
            }
            aiming.route = aiming.route.then(direction);
            at = at + direction;
        }
        aiming.route = (lastStep ? aiming.route.then(*lastStep) : aiming.route).first(shape.range);
    }
    return aiming;
}

} // namespace emberforge
