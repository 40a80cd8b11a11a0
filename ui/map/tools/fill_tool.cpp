// Floods a stretch of one terrain.
#include "ui/map/tools/region_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class FillTool final : public RegionPaintTool {
public:
    explicit FillTool(OpenMap& map) : RegionPaintTool(map, Extent::Joined) {}

private:
    QString label() const override { return tr("Fill with %1").arg(inkName()); }
};

} // namespace

const ToolKind& fillTool() {
    static const ToolKind kind{"fillTool",
                               Tool::tr("Fill"),
                               "fill",
                               "F",
                               Tool::tr("Click to flood the terrain that joins a cell."),
                               ToolKind::PaintsTerrain | ToolKind::PaintsStamps,
                               makeTool<FillTool>};
    return kind;
}

} // namespace emberforge
