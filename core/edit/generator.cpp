#include "core/edit/generator.h"

#include "core/base/cell_set.h"
#include "core/edit/entities.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

int between(Dice& dice, int least, int most) {
    return least + static_cast<int>(dice.below(static_cast<std::uint64_t>(most - least) + 1));
}

Cell middleOf(const CellRect& cells) {
    return {cells.x + cells.width / 2, cells.y + cells.height / 2};
}

void digCorridor(CellSet& open, Cell from, Cell to, Dice& dice) {
    const Cell bend = dice.below(2) == 0 ? Cell{from.x, to.y} : Cell{to.x, from.y};
    open.add(CellRect::spanning(from, bend));
    open.add(CellRect::spanning(bend, to));
}

/// Splits the plot until each part holds one room, and joins the two halves of every split. Gives the rooms' middles.
std::vector<Cell> digRooms(CellSet& open, const CellRect& plot, Dice& dice) {
    constexpr int smallestPlot = 6;
    const bool isWide = plot.width > plot.height * 5 / 4 || plot.height <= 2 * smallestPlot;
    const int length = isWide ? plot.width : plot.height;
    if (length <= 2 * smallestPlot) {
        const int width = between(dice, (2 * plot.width + 2) / 3, plot.width);
        const int height = between(dice, (2 * plot.height + 2) / 3, plot.height);
        const int x = between(dice, plot.x, plot.right() - width);
        const CellRect room{x, between(dice, plot.y, plot.bottom() - height), width, height};
        open.add(room);
        return {middleOf(room)};
    }
    const int cut = between(dice, std::max(smallestPlot, length / 3), length - 1 - std::max(smallestPlot, length / 3));
    CellRect first = plot;
    CellRect second = plot;
    (isWide ? first.width : first.height) = cut;
    (isWide ? second.x : second.y) += cut + 1;
    (isWide ? second.width : second.height) -= cut + 1;
    std::vector<Cell> rooms = digRooms(open, first, dice);
    const std::vector<Cell> others = digRooms(open, second, dice);
    const auto nearest = [](const std::vector<Cell>& among, Cell to) {
        return std::ranges::min(among, {}, [&](Cell room) { return distance(room, to); });
    };
    const Cell from = nearest(rooms, middleOf(second));
    digCorridor(open, from, nearest(others, from), dice);
    rooms.insert(rooms.end(), others.begin(), others.end());
    return rooms;
}

/// A cell becomes what most of the nine cells around it are.
CellSet smoothed(const CellSet& open, const CellRect& inside) {
    CellSet next(open.map().width, open.map().height);
    for (int y = inside.y; y < inside.bottom(); ++y) {
        const auto column = [&](int x) {
            return int{open.contains({x, y - 1})} + int{open.contains({x, y})} + int{open.contains({x, y + 1})};
        };
        int count = column(inside.x);
        for (int x = inside.x; x < inside.right(); ++x) {
            count += column(x + 1) - column(x - 2);
            if (count >= 5) {
                next.add(Cell{x, y});
            }
        }
    }
    return next;
}

/// Smooths noise into caverns, tunnels between points all over the map, and fills in what is still cut off.
CellSet digCaves(CellSet open, const CellRect& inside, Dice& dice) {
    constexpr int openPercent = 53;
    constexpr int rounds = 4;
    constexpr int hubSpacing = 14;
    inside.forEach([&](Cell cell) {
        if (dice.below(100) < openPercent) {
            open.add(cell);
        }
    });
    for (int round = 0; round < rounds; ++round) {
        open = smoothed(open, inside);
    }
    const auto tunnel = [&](Cell from, Cell to) {
        for (open.add(from); from != to; open.add(CellRect{from.x, from.y, 2, 2}.intersected(inside))) {
            const Cell left{std::abs(to.x - from.x), std::abs(to.y - from.y)};
            const bool sideways = between(dice, 1, left.x + left.y) <= left.x;
            from = from + (sideways ? Cell{to.x > from.x ? 1 : -1, 0} : Cell{0, to.y > from.y ? 1 : -1});
        }
    };
    // Each hub is joined to the one on its left or the one above, which makes a tree.
    const Cell count{std::max(inside.width / hubSpacing, 1), std::max(inside.height / hubSpacing, 1)};
    std::vector<Cell> hubs;
    CellRect{0, 0, count.x, count.y}.forEach([&](Cell plot) {
        const int x = between(dice, plot.x * inside.width / count.x, (plot.x + 1) * inside.width / count.x - 1);
        const int y = between(dice, plot.y * inside.height / count.y, (plot.y + 1) * inside.height / count.y - 1);
        const Cell rough{inside.x + x, inside.y + y};
        const Cell hub =
            nearestCell(rough, hubSpacing / 2, [&](Cell cell) { return open.contains(cell); }).value_or(rough);
        const bool joinsLeft = plot.x > 0 && (plot.y == 0 || dice.below(2) == 0);
        tunnel(hub, hubs.empty() ? hub : hubs[hubs.size() - static_cast<std::size_t>(joinsLeft ? 1 : count.x)]);
        hubs.push_back(hub);
    });
    return open.connectedTo(hubs.front(), Neighbours::Four);
}

} // namespace

Grid generateTerrain(const MapPlan& plan) {
    if (plan.layout == Layout::Empty) {
        return {plan.width, plan.height, plan.ground};
    }
    SeededDice dice(plan.seed);
    const CellRect inside{1, 1, plan.width - 2, plan.height - 2};
    CellSet open(plan.width, plan.height);
    if (plan.layout == Layout::Rooms) {
        digRooms(open, inside, dice);
    } else if (plan.layout == Layout::Caves) {
        open = digCaves(std::move(open), inside, dice);
    } else {
        open.add(inside);
    }
    Grid grid(plan.width, plan.height, plan.wall);
    open.paint(grid, plan.ground);
    return grid;
}

AddedRecord addMap(Project project, std::string_view name, const MapPlan& plan, const std::optional<Id>& player) {
    const Grid grid = generateTerrain(plan);
    Value map;
    map.set(fields::map::rows.key, Value(grid));
    const std::optional<Cell> start =
        nearestCell(middleOf(grid.bounds()), std::max(plan.width, plan.height),
                    [&](Cell cell) { return grid.contains(cell) && grid.at(cell) == plan.ground; });
    if (player && start) {
        map.set(fields::map::entities.key, Value(Value::List{newEntity({TableKind::Actors, *player}, *start)}));
    }
    return addRecord(std::move(project), TableKind::Maps, name, std::move(map));
}

} // namespace emberforge
