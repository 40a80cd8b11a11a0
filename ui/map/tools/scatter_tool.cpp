// Sprinkles terrains in proportion to their weights.
#include "ui/map/tools/stroke_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class ScatterTool final : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void release(const Drag& drag) override {
        StrokeTool::release(drag);
        seed_ = static_cast<Seed>(drag.gesture);
    }

private:
    QString label() const override { return tr("Scatter"); }

    Ink strokeInk() const override {
        std::vector<Ink::Share> shares;
        for (const auto& [terrain, weight] : toolbox().scatterWeights()) {
            shares.push_back({glyphOfTerrain(map().project(), terrain), weight});
        }
        return {std::move(shares), seed_};
    }

    /// It lasts for a stroke, so that the ghost shows what will fall where, and the next stroke differs.
    Seed seed_ = static_cast<Seed>(map().document().newGesture());
};

} // namespace

const ToolKind& scatterTool() {
    static const ToolKind kind{"scatterTool",
                               Tool::tr("Scatter"),
                               "scatter",
                               "C",
                               Tool::tr("Drag to sprinkle. Weights mix several terrains."),
                               ToolKind::PaintsTerrain | ToolKind::HasSize | ToolKind::HasMirror | ToolKind::HasWeights,
                               makeTool<ScatterTool>};
    return kind;
}

} // namespace emberforge
