// What the tools that act on a whole stretch of one terrain share.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

class RegionTool : public Tool {
public:
    /// The cells that join the one under the cursor side by side, or all that have its terrain.
    enum class Extent : std::uint8_t { Joined, Everywhere };

    RegionTool(OpenMap& map, Extent extent) : Tool(map), extent_(extent) {}

protected:
    /// Empty off the map. Kept for as long as the cursor stays in it and the terrain as it is.
    const std::shared_ptr<const CellSet>& regionAt(Cell cell);
    /// Whether the map is small enough to find the region whenever the mouse moves.
    bool previewsAt(Cell cell) const;

private:
    Extent extent_;
    Grid searched_;
    std::shared_ptr<const CellSet> region_;
};

/// Paints the region, or the part of it that is selected.
class RegionPaintTool : public RegionTool {
public:
    using RegionTool::RegionTool;

    Ghost hover(const Pointer& pointer) override;
    bool press(const Drag& drag) override;

protected:
    /// Names the undo step.
    virtual QString label() const = 0;

private:
    Grid paintedAt(Cell cell);
};

/// Shift adds the region to the selection, Ctrl takes it away, and both keep what the two share.
class RegionSelectTool : public RegionTool {
public:
    using RegionTool::RegionTool;

    Ghost hover(const Pointer& pointer) override;
    bool press(const Drag& drag) override;
};

/// Selects `cells` in the way that the keys ask for.
void selectCombined(OpenMap& map, CellSet cells, const Pointer& pointer);

} // namespace emberforge
