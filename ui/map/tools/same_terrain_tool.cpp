// Selects every cell of one terrain.
#include "ui/map/tools/region_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class SameTerrainTool final : public RegionSelectTool {
public:
    explicit SameTerrainTool(OpenMap& map) : RegionSelectTool(map, Extent::Everywhere) {}
};

} // namespace

const ToolKind& sameTerrainTool() {
    static const ToolKind kind{"sameTerrainTool",
                               Tool::tr("Select Same Terrain"),
                               "select-same",
                               "S",
                               Tool::tr("Click to select every cell of a terrain. Shift adds, Ctrl subtracts."),
                               0,
                               makeTool<SameTerrainTool>};
    return kind;
}

} // namespace emberforge
