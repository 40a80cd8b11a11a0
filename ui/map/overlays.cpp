#include "ui/map/overlays.h"

#include "core/edit/doors.h"
#include "core/game/footprint.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "core/model/walking.h"
#include "ui/map/markings.h"
#include "ui/map/open_map.h"

#include <QtConcurrentRun>

namespace emberforge {

struct Walks {
    CellSet walkable;
    /// Null if the map has no player and no door leads to it.
    std::optional<CellSet> reached{};
    /// Row by row, for the reached cells; empty unless asked for.
    std::vector<int> steps{};
    int furthest = 0;
    /// Row by row, a position in the colours of the wash.
    std::vector<std::uint8_t> shades{};

    std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.y * walkable.map().width + cell.x); }
    bool counts(Cell cell) const { return !steps.empty() && reached->contains(cell); }
};

namespace {

/// The shades of cells: those that cannot be walked, those that are cut off, and the rest from near to far.
constexpr std::uint8_t cutOffShade = 1;
constexpr std::uint8_t nearestShade = 2;
constexpr int shadesOfDistance = 64;

/// The map's player, or else wherever doors lead into it.
std::vector<Cell> startsOn(const Project& project, const Id& map, std::span<const Entity> entities) {
    const auto player = std::ranges::find_if(entities, [&](const Entity& entity) { return entity.isPlayer(project); });
    if (player != entities.end()) {
        return {player->cell};
    }
    std::vector<Cell> starts;
    for (const Entrance& entrance : entrancesTo(project, map)) {
        starts.push_back(entrance.arrival);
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

int cellsOf(Formulas& formulas, const RecordView& record, const Field& field) {
    return static_cast<int>(
        std::clamp<std::int64_t>(formulas.number(record, field).value_or(0).floor(), 0, Grid::maxSide));
}

/// Those of the actor, its weapon and their move sets.
std::vector<Id> abilitiesOf(const Project& project, const RecordView& actor) {
    const RecordView weapon =
        RecordView::find(project, {TableKind::Weapons, actor.id(fields::actor::weapon)}).value_or(RecordView());
    std::vector<Id> abilities = actor.ids(fields::abilities);
    std::ranges::copy(weapon.ids(fields::weapon::skills), std::back_inserter(abilities));
    for (const RecordView* owner : {&actor, &weapon}) {
        const RecordView moves =
            RecordView::find(project, {TableKind::MoveSets, owner->id(fields::moves)}).value_or(RecordView());
        for (const Value& move : moves.steps(fields::moveSet::moves)) {
            abilities.push_back(RecordView(move).id(fields::move::ability));
        }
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

QRgb wash(const QColor& colour, int alpha) {
    return qPremultiply(faded(colour, alpha).rgba());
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

Overlays::Overlays(OpenMap& map) : map_(map) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Overlays::findWalks);
    connect(&search_, &QFutureWatcherBase::finished, this, [this] {
        // While the timer runs, the map has changed since the search began.
        if (!pause_.isActive()) {
            walks_ = search_.result();
            emit changed();
        }
    });
    connect(&map, &OpenMap::terrainChanged, this, &Overlays::outdateWalks);
    connect(&map.toolbox(), &Toolbox::viewChanged, this, &Overlays::outdateWalks);
    connect(&map, &OpenMap::contentsChanged, this, [this] {
        threats_.reset();
        outdateWalks();
    });
    outdateWalks();
}

void Overlays::outdateWalks() {
    constexpr int pauseMilliseconds = 30;
    if (map_.toolbox().view().walkable || map_.toolbox().view().distances) {
        pause_.start(pauseMilliseconds);
    } else {
        walks_.reset();
    }
}

void Overlays::findWalks() {
    if (search_.isRunning()) {
        outdateWalks();
    } else {
        search_.setFuture(QtConcurrent::run(walksOn, map_.project(), map_.id(), map_.toolbox().view().distances));
    }
}

void Overlays::setCursor(Cell cell) {
    if (std::exchange(cursor_, cell) != cell && map_.toolbox().view().footprint) {
        emit changed();
    }
}

QString Overlays::describe(Cell cell) const {
    if (walks_ && walks_->counts(cell)) {
        return tr("Steps from the start: %1").arg(walks_->steps[walks_->indexOf(cell)]);
    }
    const bool isCutOff =
        walks_ && walks_->reached && walks_->walkable.contains(cell) && !walks_->reached->contains(cell);
    return isCutOff ? tr("Out of the player's reach") : QString();
}

void Overlays::paint(const Markings& markings) {
    const ViewSettings& view = map_.toolbox().view();
    if (walks_ && (view.walkable || view.distances)) {
        paintWalks(markings);
    }
    if (view.threats) {
        paintThreats(markings);
    }
    if (view.footprint) {
        paintFootprint(markings);
    }
}

void Overlays::paintWalks(const Markings& markings) const {
    const QColor open(0x5c, 0xe0, 0x8a);
    const Walks& walks = *walks_;
    const CellSet& reached = walks.reached ? *walks.reached : walks.walkable;
    std::vector<QRgb> washes{0, wash(marking::refusal, 70)};
    for (int far = 0; far < shadesOfDistance; ++far) {
        washes.push_back(wash(QColor::fromHsv(140 + 3 * far, 190, 235), 84));
    }
    // The map may have grown since the walks were found.
    markings.tint(
        [&](Cell cell) { return walks.walkable.map().contains(cell) ? washes[walks.shades[walks.indexOf(cell)]] : 0; });
    if (markings.camera().cellSize >= Camera::smallestTile && map_.toolbox().view().walkable) {
        markings.outline([&](Cell cell) { return reached.contains(cell); }, open);
    }
    if (markings.fitsText()) {
        markings.cells().forEach([&](Cell cell) {
            if (walks.counts(cell)) {
                markings.write(cell, QString::number(walks.steps[walks.indexOf(cell)]), faded(marking::cursor, 210));
            } else if (walks.walkable.contains(cell) && !reached.contains(cell)) {
                markings.write(cell, QStringLiteral("×"), marking::refusal.lighter(130));
            }
        });
    }
}

void Overlays::paintThreats(const Markings& markings) {
    if (!threats_) {
        threats_ = threatsOn(map_);
    }
    const bool isNear = markings.camera().cellSize >= Camera::smallestTile;
    for (const Threat& threat : *threats_) {
        const CellRect noticed = CellRect::around(threat.cell, threat.notice).intersected(map_.grid().bounds());
        const CellRect reached = CellRect::around(threat.cell, threat.reach).intersected(map_.grid().bounds());
        markings.tint(noticed, faded(marking::warning, isNear ? 22 : 70));
        if (isNear) {
            markings.tint(reached, faded(marking::refusal, 60));
            markings.outline(noticed, marking::warning, Qt::DashLine);
            markings.outline(reached, marking::refusal);
        }
    }
}

void Overlays::paintFootprint(const Markings& markings) const {
    const Entity* selected =
        map_.selectedEntities().size() == 1 ? map_.entity(map_.selectedEntities().front()) : nullptr;
    const Entity* user = selected != nullptr && selected->isActor() ? selected : map_.player();
    const auto ability = RecordView::find(map_.project(), {TableKind::Abilities, map_.toolbox().view().ability});
    if (user == nullptr || !ability || !map_.grid().contains(user->cell)) {
        return;
    }
    const Footprint footprint = footprintOf(map_.project(), *ability, map_.grid(), user->cell, cursor_);
    const auto mark = [&](const std::vector<Cell>& cells, const QColor& colour, int alpha) {
        Shape shape;
        for (const Cell cell : cells) {
            markings.tint(shape.emplace_back(CellRect::around(cell, 0)), faded(colour, alpha));
        }
        markings.outline(shape, colour);
    };
    mark(footprint.aimable, marking::selection, 30);
    mark(footprint.struck, marking::refusal, 80);
    mark(footprint.covered, marking::warning, 60);
    for (const Cell cell : footprint.covered) {
        markings.write(cell, QStringLiteral("▲"), marking::warning);
    }
}

} // namespace emberforge
