// The geometry of abilities: where one is aimed, and which cells it then covers.
#pragma once

#include "core/base/cell.h"
#include "core/model/choices.h"

namespace emberforge {

/// The steps of a steered path.
class Route {
public:
    static constexpr int maxSteps = 16;

    int size() const { return size_; }
    Direction operator[](int step) const {
        return static_cast<Direction>(steps_ >> (3U * static_cast<unsigned>(step)) & 7U);
    }
    /// Steps past the most are left out.
    Route then(Direction direction) const;
    Route first(int steps) const;
    Cell endFrom(Cell start) const;

    friend bool operator==(const Route&, const Route&) = default;

private:
    std::uint64_t steps_ = 0;
    int size_ = 0;
};

struct AbilityShape {
    Aim aim = Aim::Self;
    Area area = Area::One;
    int range = 1;
    int radius = 1;
};

/// Only the member for the ability's kind of aim counts: `cell` for an actor too.
struct Aiming {
    Direction direction = Direction::North;
    Cell cell{};
    Route route{};

    friend bool operator==(const Aiming&, const Aiming&) = default;
};

enum class Obstacle : std::uint8_t { None, Actor, Wall };

struct Zone {
    /// An area of Map strikes every actor, but covers ground only this far from the user.
    static constexpr int mapRadius = 32;

    AbilityShape shape{};
    Cell from{};
    /// Where the aim ends.
    Cell centre{};
    /// Of a path: the steps that were taken.
    Route route{};
    /// The way it was going when it ended, for a direction or a path.
    std::optional<Direction> heading{};

    /// A shot stops before a wall and, unless it strikes all along its line, on the first actor.
    /// `obstacleAt` gives a cell's Obstacle; off the map is a Wall.
    template <typename ObstacleAt>
    static Zone of(const AbilityShape& shape, Cell from, const Aiming& aiming, const ObstacleAt& obstacleAt);

    /// Each cell once. A burst around the user leaves out the user's own.
    template <typename Visit>
    void forEachCell(Visit visit) const {
        if (shape.area == Area::Burst || shape.area == Area::Map) {
            const bool isMap = shape.area == Area::Map;
            CellRect::around(isMap ? from : centre, isMap ? mapRadius : shape.radius).forEach([&](Cell cell) {
                if (cell != from || (!isMap && shape.aim != Aim::Self)) {
                    visit(cell);
                }
            });
        } else if (shape.area == Area::Line && shape.aim != Aim::Self) {
            for (int step = 1; step <= length(); ++step) {
                if (!isRevisit(step)) {
                    visit(cellAt(step));
                }
            }
        } else if (centre != from || !heading) {
            visit(centre);
        }
    }
    bool covers(Cell cell) const;

private:
    int length() const { return shape.aim == Aim::Path ? route.size() : distance(from, centre); }
    Cell cellAt(int step) const;
    bool isRevisit(int step) const;
};

template <typename ObstacleAt>
Zone Zone::of(const AbilityShape& shape, Cell from, const Aiming& aiming, const ObstacleAt& obstacleAt) {
    Zone zone{
        .shape = shape, .from = from, .centre = shape.aim == Aim::Actor || shape.aim == Aim::Cell ? aiming.cell : from};
    if (shape.aim != Aim::Direction && shape.aim != Aim::Path) {
        return zone;
    }
    const bool steered = shape.aim == Aim::Path;
    zone.heading = aiming.direction;
    for (int step = 0; step < (steered ? std::min(shape.range, aiming.route.size()) : shape.range); ++step) {
        const Direction direction = steered ? aiming.route[step] : aiming.direction;
        const Obstacle obstacle = obstacleAt(zone.centre + direction);
        if (obstacle == Obstacle::Wall) {
            break;
        }
        zone.centre = zone.centre + direction;
        zone.heading = direction;
        zone.route = steered ? zone.route.then(direction) : zone.route;
        if (obstacle == Obstacle::Actor && shape.area != Area::Line && zone.centre != from) {
            break;
        }
    }
    return zone;
}

/// The aim that comes nearest to `goal` within the range. A path goes straight for it, and arrives by `lastStep` if
/// given.
Aiming aimingToward(const AbilityShape& shape, Cell from, Cell goal, std::optional<Direction> lastStep = {});

} // namespace emberforge
