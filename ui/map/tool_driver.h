// Turns presses, moves and releases on a map's cells into calls of the tool in hand.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

/// It knows nothing of pixels, so the mouse, the keyboard and a drop all go through it.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(OpenMap& map);

    /// Where the pointer is, or last was on the map.
    std::optional<Cell> cell() const { return lastOnMap_; }
    bool isDragging() const { return drag_.has_value(); }

    void moveTo(const Pointer& pointer);
    /// Only the keys have changed.
    void setKeys(Qt::KeyboardModifiers keys);
    void leave();
    void press(const Pointer& pointer);
    /// With the picker in place of the tool in hand.
    void pressToPick(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void release();
    /// Takes back all that the drag has done.
    void cancel();
    /// Lets go of one thing: the drag, else the stamp or entity in hand, else the selection.
    void escape();

signals:
    void ghostChanged(const emberforge::Ghost& ghost);

private:
    void begin(const Pointer& pointer, const ToolKind& kind);
    /// The tool in hand, or the one that is dragging.
    Tool& tool();
    /// Edits and settings that change while a hook runs are shown once, after it.
    void run(const std::function<void()>& hook);
    void showGhost();

    OpenMap& map_;
    const ToolKind* kind_ = nullptr;
    std::unique_ptr<Tool> tool_;
    std::optional<Pointer> pointer_;
    std::optional<Cell> lastOnMap_;
    std::optional<Drag> drag_;
    bool isRunning_ = false;
};

} // namespace emberforge
