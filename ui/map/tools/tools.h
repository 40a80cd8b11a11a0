// Every map tool. Each is defined in the file of its name.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

const ToolKind& pointerTool();
const ToolKind& placeTool();
const ToolKind& brushTool();
const ToolKind& eraserTool();
const ToolKind& fillTool();
const ToolKind& shapeTool();
const ToolKind& roomTool();
const ToolKind& scatterTool();
const ToolKind& replaceTool();
const ToolKind& rectangleSelectTool();
const ToolKind& wandTool();
const ToolKind& sameTerrainTool();

/// As the toolbar shows them, in groups.
inline std::vector<std::vector<const ToolKind*>> toolGroups() {
    return {{&pointerTool(), &placeTool()},
            {&brushTool(), &eraserTool(), &fillTool(), &shapeTool(), &roomTool(), &scatterTool(), &replaceTool()},
            {&rectangleSelectTool(), &wandTool(), &sameTerrainTool()}};
}

/// The right button, whichever tool is in hand.
const ToolKind& pickerTool();
/// Taken up by Link door.
const ToolKind& linkTool();

} // namespace emberforge
