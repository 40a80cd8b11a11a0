// What a click, or the end of a drag, would do to a map.
#pragma once

#include "core/base/cell_set.h"
#include "core/edit/shapes.h"
#include "ui/render/map_renderer.h"

namespace emberforge {

struct Ghost {
    /// These two are outlined.
    Shape shape{};
    std::shared_ptr<const CellSet> region{};
    /// The whole grid as it would be.
    std::optional<Grid> terrain{};
    std::vector<Figure> figures{};
    /// Shown beside the cursor: a size, or why it cannot be done.
    QString note{};
    bool refused = false;
};

} // namespace emberforge
