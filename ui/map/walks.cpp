#include "ui/map/walks.h"

#include "core/edit/doors.h"
#include "core/model/walking.h"

namespace emberforge {

namespace {

/// The map's player, or else wherever doors lead into it.
std::vector<Cell> startsOn(const Project& project, const Id& map, std::span<const Entity> entities) {
    if (const Entity* player = playerAmong(project, entities)) {
        return {player->cell};
    }
    std::vector<Cell> starts;
    for (const Passage& entrance : entrancesTo(project, map)) {
        starts.push_back(entrance.to.cell);
    }
    return starts;
}

void countSteps(Walks& walks, std::vector<Cell> ring) {
    walks.steps.assign(walks.indexOf({0, walks.walkable.map().height}), -1);
    for (const Cell start : ring) {
        walks.steps[walks.indexOf(start)] = 0;
    }
    for (std::vector<Cell> next; !ring.empty(); ring.swap(next), next.clear()) {
        walks.furthest = walks.steps[walks.indexOf(ring.front())];
        for (const Cell cell : ring) {
            for (const Direction way : allDirections) {
                if (walks.walkable.contains(cell + way) && walks.steps[walks.indexOf(cell + way)] < 0) {
                    walks.steps[walks.indexOf(next.emplace_back(cell + way))] = walks.furthest + 1;
                }
            }
        }
    }
}

void shade(Walks& walks) {
    walks.shades.resize(walks.indexOf({0, walks.walkable.map().height}));
    walks.walkable.forEachRun([&](const CellRect& run) {
        run.forEach([&](Cell cell) {
            const std::size_t index = walks.indexOf(cell);
            const std::int64_t steps = walks.counts(cell) ? walks.steps[index] : 0;
            walks.shades[index] =
                walks.reached && !walks.reached->contains(cell)
                    ? cutOffShade
                    : static_cast<std::uint8_t>(nearestShade + steps * shadesOfDistance / (walks.furthest + 1));
        });
    });
}

} // namespace

std::shared_ptr<const Walks> walksOn(const Project& project, const Id& id, bool countsSteps) {
    const std::optional<MapView> map = MapView::find(project, id);
    if (!map) {
        return nullptr;
    }
    const std::vector<Entity> entities = map->entities();
    Walks walks{walkableCells(project, map->grid(), entities)};
    std::vector<Cell> starts = startsOn(project, id, entities);
    std::erase_if(starts, [&](Cell cell) { return !map->grid().contains(cell); });
    if (!starts.empty()) {
        walks.reached.emplace(map->grid().width(), map->grid().height());
        for (const Cell start : starts) {
            if (!walks.reached->contains(start)) {
                walks.reached->add(reachedFrom(walks.walkable, start));
            }
        }
        if (countsSteps) {
            countSteps(walks, std::move(starts));
        }
    }
    shade(walks);
    return std::make_shared<const Walks>(std::move(walks));
}

} // namespace emberforge
