// What a map tool is. To add one, write a file in this folder and list it in tools.h.
#pragma once

#include "ui/map/ghost.h"
#include "ui/map/open_map.h"

#include <QCoreApplication>

namespace emberforge {

/// The mouse, or the cell cursor that the keyboard moves. The cell may be off the map.
struct Pointer {
    Cell cell;
    Qt::KeyboardModifiers keys;

    bool has(Qt::KeyboardModifier key) const { return keys.testFlag(key); }
};

/// A press, and where the pointer has got to since.
struct Drag {
    Pointer start;
    /// Where it was at the last call of a hook.
    Cell previous;
    Pointer now;
    /// Edits that carry it are one undo step, and Esc takes them back.
    Gesture gesture = Gesture::None;

    CellRect frame() const { return CellRect::spanning(start.cell, now.cell); }
    Cell offset() const { return now.cell - start.cell; }
};

/// Made for one map when it is chosen. A drag may be cancelled at any time, so `press` must set up all of its state.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(OpenMap& map) : map_(map) {}
    virtual ~Tool() = default;

    /// What a click would do. Called whenever the cell, the keys, the settings or the map change.
    virtual Ghost hover(const Pointer& pointer) { return {.shape = {CellRect::around(pointer.cell, 0)}}; }
    /// Whether a drag begins. If not, no other hook is called for this press.
    virtual bool press(const Drag& /*drag*/) { return true; }
    /// The pointer has reached another cell.
    virtual void move(const Drag& /*drag*/) {}
    /// What a release would do.
    virtual Ghost preview(const Drag& drag) { return hover(drag.now); }
    virtual void release(const Drag& /*drag*/) {}
    /// Whether it did something. If not, the second click is a press like any other.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }

protected:
    OpenMap& map() const { return map_; }
    Toolbox& toolbox() const { return map_.toolbox(); }
    const ToolSettings& settings() const { return toolbox().settings(); }

    /// The held stamp as a pattern that starts at `corner`, or else the held terrain.
    Ink ink(Cell corner = {}) const;
    /// For the name of an undo step.
    QString inkName() const;
    /// The mirror and the selected area.
    Guides guides() const { return {settings().mirror, map_.area()}; }
    void applyTerrain(const QString& label, Grid grid, const Drag& drag) const;
    /// Outlines the shape with its reflections, over the terrain that it would leave.
    Ghost terrainGhost(const Shape& shape, Grid grid) const;
    /// Marks the ghost as refused if the edit failed.
    static Ghost judged(Ghost ghost, const Result<Project>& edited);
    static QString sizeNote(const CellRect& frame);

private:
    OpenMap& map_;
};

struct ToolKind {
    enum Trait : unsigned {
        PaintsTerrain = 1U << 0U,
        PaintsStamps = 1U << 1U,
        /// It works between two cells, so from the keyboard Enter starts it and Enter ends it.
        Spans = 1U << 2U,
        /// The arrow keys move what is selected.
        Nudges = 1U << 3U,
        /// These say which options the bar shows.
        HasSize = 1U << 4U,
        HasShape = 1U << 5U,
        HasMirror = 1U << 6U,
        HasWall = 1U << 7U,
        HasWeights = 1U << 8U,
    };

    /// Its action's object name.
    QString name;
    QString text;
    QString icon;
    QString key;
    /// How to use it, in a line.
    QString hint;
    unsigned traits = 0;
    std::unique_ptr<Tool> (*make)(OpenMap& map) = nullptr;

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

template <typename ConcreteTool>
std::unique_ptr<Tool> makeTool(OpenMap& map) {
    return std::make_unique<ConcreteTool>(map);
}

} // namespace emberforge
