#include "ui/map/tool_driver.h"

#include "ui/map/tools/tools.h"

namespace emberforge {

ToolDriver::ToolDriver(OpenMap& map) : map_(map) {
    const auto interrupt = [this] {
        // An undo or another tool in the middle of a drag ends it, with what it has done so far.
        if (!isRunning_) {
            drag_.reset();
            showGhost();
        }
    };
    connect(&map.document(), &Document::changed, this, interrupt);
    connect(&map.toolbox(), &Toolbox::changed, this, interrupt);
    connect(&map.toolbox(), &Toolbox::viewChanged, this, interrupt);
    connect(&map, &OpenMap::selectionChanged, this, interrupt);
}

Tool& ToolDriver::tool() {
    if (const ToolKind* chosen = map_.toolbox().settings().tool; !drag_ && kind_ != chosen) {
        kind_ = chosen;
        tool_ = chosen->make(map_);
    }
    return *tool_;
}

void ToolDriver::run(const std::function<void()>& hook) {
    isRunning_ = true;
    hook();
    isRunning_ = false;
    showGhost();
}

void ToolDriver::showGhost() {
    if (drag_) {
        emit ghostChanged(tool().preview(*drag_));
        return;
    }
    const bool isOnMap = pointer_ && map_.grid().contains(pointer_->cell);
    Ghost ghost = isOnMap ? tool().hover(*pointer_) : Ghost{};
    if (ghost.terrain && ghost.note.isEmpty() && map_.area() != nullptr && !map_.area()->contains(pointer_->cell)) {
        ghost.note = tr("Only the selection is painted; Esc clears it");
    }
    emit ghostChanged(ghost);
}

void ToolDriver::moveTo(const Pointer& pointer) {
    if (pointer_ && pointer_->cell == pointer.cell && pointer_->keys == pointer.keys) {
        return;
    }
    pointer_ = pointer;
    if (map_.grid().contains(pointer.cell)) {
        lastOnMap_ = pointer.cell;
    }
    run([&] {
        if (drag_) {
            drag_->previous = std::exchange(drag_->now, pointer).cell;
            tool().move(*drag_);
        }
    });
}

void ToolDriver::setKeys(Qt::KeyboardModifiers keys) {
    if (pointer_) {
        moveTo({pointer_->cell, keys});
    }
}

void ToolDriver::leave() {
    if (!drag_) {
        pointer_.reset();
        showGhost();
    }
}

void ToolDriver::press(const Pointer& pointer) {
    begin(pointer, *map_.toolbox().settings().tool);
}

void ToolDriver::pressToPick(const Pointer& pointer) {
    begin(pointer, pickerTool());
}

void ToolDriver::begin(const Pointer& pointer, const ToolKind& kind) {
    if (drag_ || !map_.view()) {
        return;
    }
    moveTo(pointer);
    if (std::exchange(kind_, &kind) != &kind) {
        tool_ = kind.make(map_);
    }
    drag_ = Drag{pointer, pointer.cell, pointer, map_.document().newGesture()};
    run([&] {
        if (!tool().press(*drag_)) {
            drag_.reset();
        }
    });
}

void ToolDriver::doubleClick(const Pointer& pointer) {
    if (!drag_ && !tool().doubleClick(pointer)) {
        press(pointer);
    }
}

void ToolDriver::release() {
    if (drag_) {
        run([&] {
            tool().release(*drag_);
            drag_.reset();
        });
    }
}

void ToolDriver::cancel() {
    if (drag_) {
        run([&] { map_.document().cancel(std::exchange(drag_, std::nullopt)->gesture); });
    }
}

void ToolDriver::escape() {
    Toolbox& toolbox = map_.toolbox();
    const ToolKind* chosen = toolbox.settings().tool;
    if (drag_) {
        cancel();
    } else if (toolbox.heldStamp() != nullptr) {
        toolbox.change([](ToolSettings& settings) { settings.stamp.reset(); });
    } else if (chosen == &placeTool() || chosen == &linkTool()) {
        toolbox.choose(pointerTool());
    } else {
        map_.selectEntities({});
    }
}

} // namespace emberforge
