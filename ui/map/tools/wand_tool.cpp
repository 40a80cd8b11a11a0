// Selects a stretch of one terrain.
#include "ui/map/tools/region_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class WandTool final : public RegionSelectTool {
public:
    explicit WandTool(OpenMap& map) : RegionSelectTool(map, Extent::Joined) {}
};

} // namespace

const ToolKind& wandTool() {
    static const ToolKind kind{"wandTool",
                               Tool::tr("Magic Wand"),
                               "wand",
                               "W",
                               Tool::tr("Click to select the terrain that joins a cell. Shift adds, Ctrl subtracts."),
                               0,
                               makeTool<WandTool>};
    return kind;
}

} // namespace emberforge
