#include "ui/map/overlays.h"

#include "core/game/footprint.h"
#include "ui/map/markings.h"
#include "ui/map/open_map.h"

#include <QtConcurrentRun>

namespace emberforge {

namespace {

QRgb wash(const QColor& colour, int alpha) {
    return qPremultiply(faded(colour, alpha).rgba());
}

} // namespace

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
