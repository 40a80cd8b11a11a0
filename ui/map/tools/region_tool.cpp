#include "ui/map/tools/region_tool.h"

#include "core/edit/paint.h"

namespace emberforge {

const std::shared_ptr<const CellSet>& RegionTool::regionAt(Cell cell) {
    const Grid& grid = map().grid();
    if (!region_ || !region_->contains(cell) || searched_ != grid) {
        searched_ = grid;
        region_ = std::make_shared<const CellSet>(extent_ == Extent::Everywhere && grid.contains(cell)
                                                      ? CellSet::matching(grid, std::array{grid.at(cell)})
                                                      : floodFrom(grid, cell));
    }
    return region_;
}

bool RegionTool::previewsAt(Cell cell) const {
    constexpr int mostCells = 1024 * 1024;
    return map().grid().contains(cell) && map().grid().width() * map().grid().height() <= mostCells;
}

Grid RegionPaintTool::paintedAt(Cell cell) {
    CellSet cells = *regionAt(cell);
    if (map().area() != nullptr) {
        cells.keepOnly(*map().area());
    }
    return inked(map().grid(), cells, ink());
}

Ghost RegionPaintTool::hover(const Pointer& pointer) {
    Ghost ghost = Tool::hover(pointer);
    if (previewsAt(pointer.cell) && toolbox().canEdit(Layer::Terrain)) {
        ghost.terrain = paintedAt(pointer.cell);
    }
    return ghost;
}

bool RegionPaintTool::press(const Drag& drag) {
    if (map().mayEdit(Layer::Terrain)) {
        applyTerrain(label(), paintedAt(drag.now.cell), drag);
    }
    return false;
}

Ghost RegionSelectTool::hover(const Pointer& pointer) {
    return previewsAt(pointer.cell) ? Ghost{.region = regionAt(pointer.cell)} : Tool::hover(pointer);
}

bool RegionSelectTool::press(const Drag& drag) {
    selectCombined(map(), *regionAt(drag.now.cell), drag.now);
    return false;
}

void selectCombined(OpenMap& map, CellSet cells, const Pointer& pointer) {
    const bool adds = pointer.has(Qt::ShiftModifier);
    const bool subtracts = pointer.has(Qt::ControlModifier);
    CellSet area = map.area() != nullptr ? *map.area() : CellSet(map.grid().width(), map.grid().height());
    if (adds && subtracts) {
        area.keepOnly(cells);
    } else if (adds) {
        area.add(cells);
    } else if (subtracts) {
        area.remove(cells);
    } else {
        area = std::move(cells);
    }
    map.selectArea(std::move(area));
}

} // namespace emberforge
