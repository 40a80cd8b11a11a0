// What the selecting tools share: a drag either moves what is selected or draws a frame.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

class MovingTool : public Tool {
public:
    using Tool::Tool;

    bool press(const Drag& drag) final;
    Ghost preview(const Drag& drag) final;
    void release(const Drag& drag) final;

protected:
    /// Whether the press takes hold of the selection, which it may change first.
    virtual bool grabs(const Pointer& pointer) = 0;
    /// The press took hold, and ended where it began.
    virtual void clickSelection(const Pointer& pointer) = 0;
    virtual void selectFrame(const Drag& drag) = 0;

    /// Whether the pointer is in the selected area, with no key down that would add to it or subtract.
    bool isInArea(const Pointer& pointer) const;

private:
    bool moves_ = false;
};

} // namespace emberforge
