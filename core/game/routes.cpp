#include "core/game/routes.h"

#include "core/game/movement.h"

namespace emberforge {

namespace {

/// All that a way depends on, so that a remembered one is the same as a new one.
struct Journey {
    std::uint64_t rules = 0;
    MapIndex map;
    Cell goal;
    Side side{};
    /// The walker is on unsafe ground, and may cross more of it.
    bool desperate = false;

    friend bool operator==(const Journey&, const Journey&) = default;
};

bool isPassable(const Rules& rules, const Journey& journey, Cell cell) {
    const TerrainRules& terrain = rules.terrainAt(journey.map, cell);
    const MapRules& map = rules.maps[journey.map];
    return (terrain.blocks == Blocks::Nobody || (terrain.blocks == Blocks::Enemies && journey.side == Side::Player)) &&
           (terrain.danger == Danger::None || (terrain.danger == Danger::Unsafe && journey.desperate)) &&
           !std::ranges::binary_search(map.solids, cell) &&
           (journey.side == Side::Enemy || !std::ranges::binary_search(map.doors, cell));
}

/// Steps to the goal, found breadth first and only as far out as anyone has asked.
class Distances {
public:
    static constexpr std::uint16_t unreached = 0xFFFF;
    static constexpr std::uint16_t impassable = 0xFFFE;

    void begin(const Rules& rules, const Journey& journey) {
        if (journey == journey_) {
            return;
        }
        journey_ = journey;
        window_ = CellRect::around(journey.goal, routeRadius).intersected(rules.maps[journey.map].grid.bounds());
        steps_.assign(static_cast<std::size_t>(window_.width) * static_cast<std::size_t>(window_.height), unreached);
        ways_.assign(steps_.size(), std::nullopt);
        frontier_.clear();
        visited_ = 0;
        if (window_.contains(journey.goal)) {
            steps_[offsetOf(journey.goal)] = 0;
            frontier_.push_back(journey.goal);
        }
    }

    /// Afterwards every cell that is no farther than `cell` is known.
    void reach(const Rules& rules, Cell cell) {
        while (window_.contains(cell) && visited_ < frontier_.size() && at(frontier_[visited_]) < at(cell)) {
            const Cell from = frontier_[visited_++];
            for (const Direction direction : allDirections) {
                if (const Cell next = from + direction; window_.contains(next) && at(next) == unreached) {
                    const bool passable = isPassable(rules, journey_, next);
                    steps_[offsetOf(next)] = passable ? static_cast<std::uint16_t>(at(from) + 1) : impassable;
                    if (passable) {
                        frontier_.push_back(next);
                    }
                }
            }
        }
    }

    std::uint16_t at(Cell cell) const { return window_.contains(cell) ? steps_[offsetOf(cell)] : unreached; }

    /// The best step from a cell that is reached, when nobody is in the way. `find` is asked once for each.
    template <typename Find>
    std::optional<Direction> usualWay(Cell cell, Find find) {
        if (!window_.contains(cell)) {
            return std::nullopt;
        }
        std::optional<Direction>& way = ways_[offsetOf(cell)];
        return way = way ? way : find();
    }

private:
    std::size_t offsetOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y - window_.y) * static_cast<std::size_t>(window_.width) +
               static_cast<std::size_t>(cell.x - window_.x);
    }

    Journey journey_;
    CellRect window_;
    std::vector<std::uint16_t> steps_;
    std::vector<std::optional<Direction>> ways_;
    std::vector<Cell> frontier_;
    std::size_t visited_ = 0;
};

/// Every enemy chases the same cell, and run after run of a level crosses the same ones.
Distances& distancesFor(const Rules& rules, const Journey& journey) {
    constexpr std::size_t slots = 1024;
    constexpr std::size_t slotsWhenLarge = 16;
    constexpr int smallMap = 64 * 64;
    thread_local std::vector<Distances> remembered(slots);
    const Grid& grid = rules.maps[journey.map].grid;
    const auto mixed = static_cast<std::size_t>(journey.goal.x) * 2 + static_cast<std::size_t>(journey.goal.y) * 166 +
                       (journey.side == Side::Player ? 1 : 0);
    Distances& distances =
        remembered[grid.width() * grid.height() <= smallMap ? mixed % slots : mixed % slotsWhenLarge];
    distances.begin(rules, journey);
    return distances;
}

Journey journeyOf(const Rules& rules, const State& state, ActorIndex walker, Cell goal) {
    return {rules.serial, state.level.map, goal, sideOf(walker),
            rules.groundMayBeUnsafe && rules.terrainAt(state.level.map, state[walker].cell).danger == Danger::Unsafe};
}

std::int64_t squaredDistance(Cell a, Cell b) {
    return std::int64_t{a.x - b.x} * (a.x - b.x) + std::int64_t{a.y - b.y} * (a.y - b.y);
}

/// The free step whose cell costs least, if that is less than staying.
template <typename Cost, typename Allowed>
std::optional<Direction> cheapestStep(Cell from, Cost costOf, Allowed allowed) {
    const auto staying = costOf(from);
    std::array<decltype(costOf(from)), allDirections.size()> costs;
    std::ranges::transform(allDirections, costs.begin(), [&](Direction direction) { return costOf(from + direction); });
    // Cheapest first, since asking whether a cell is free takes longer than all the rest.
    for (auto least = std::ranges::min_element(costs); *least < staying; least = std::ranges::min_element(costs)) {
        if (const Direction direction = allDirections[static_cast<std::size_t>(least - costs.begin())];
            allowed(from + direction)) {
            return direction;
        }
        *least = staying;
    }
    return std::nullopt;
}

} // namespace

bool isSafeStep(const Rules& rules, const State& state, ActorIndex walker, Cell cell) {
    return isPassable(rules, journeyOf(rules, state, walker, {}), cell) &&
           blockerAt(rules, state.level, cell, sideOf(walker)) == nullptr;
}

std::optional<Direction> stepToward(const Rules& rules, const State& state, ActorIndex walker, Cell goal) {
    const Cell from = state[walker].cell;
    const Journey journey = journeyOf(rules, state, walker, goal);
    Distances& distances = distancesFor(rules, journey);
    distances.reach(rules, from);
    const auto isOpen = [&](Cell cell) {
        const bool isWelcomeGoal =
            cell == goal && rules.terrainAt(journey.map, cell).danger != Danger::Deadly && journey.side == Side::Player;
        return isWelcomeGoal || isPassable(rules, journey, cell);
    };
    const auto isFree = [&](Cell cell) { return blockerAt(rules, state.level, cell, journey.side) == nullptr; };
    constexpr int farOff = 1 << 20;
    const Cell aim{std::clamp(goal.x, -farOff, farOff), std::clamp(goal.y, -farOff, farOff)};
    // Of equally short ways, the one that looks straight. Out of all reach, steps count as the crow flies.
    const auto costOf = [&](Cell cell) {
        return std::int64_t{std::min(distances.at(cell), Distances::impassable)} << 46U | squaredDistance(cell, aim);
    };
    const std::optional<Direction> usual = distances.usualWay(from, [&] { return cheapestStep(from, costOf, isOpen); });
    return usual && isFree(from + *usual)
               ? usual
               : cheapestStep(from, costOf, [&](Cell cell) { return isOpen(cell) && isFree(cell); });
}

std::optional<Direction> stepAwayFrom(const Rules& rules, const State& state, ActorIndex walker, Cell threat) {
    return cheapestStep(
        state[walker].cell, [&](Cell cell) { return -squaredDistance(cell, threat); },
        [&](Cell cell) { return isSafeStep(rules, state, walker, cell); });
}

} // namespace emberforge
