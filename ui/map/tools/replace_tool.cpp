// Replaces one terrain with another all over the map.
#include "ui/map/tools/region_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class ReplaceTool final : public RegionPaintTool {
public:
    explicit ReplaceTool(OpenMap& map) : RegionPaintTool(map, Extent::Everywhere) {}

private:
    QString label() const override { return tr("Replace all with %1").arg(inkName()); }
};

} // namespace

const ToolKind& replaceTool() {
    static const ToolKind kind{"replaceTool",
                               Tool::tr("Replace All"),
                               "replace",
                               "A",
                               Tool::tr("Click a terrain to replace it on the whole map, or in the selection."),
                               ToolKind::PaintsTerrain | ToolKind::PaintsStamps,
                               makeTool<ReplaceTool>};
    return kind;
}

} // namespace emberforge
