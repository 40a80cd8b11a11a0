// Everything that a map's canvas shows, from the terrain up to the ghost.
#pragma once

#include "ui/map/ghost.h"
#include "ui/map/overlays.h"
#include "ui/map/problem_marks.h"

namespace emberforge {

class OpenMap;

class MapScene : public QObject {
    Q_OBJECT

public:
    explicit MapScene(OpenMap& map);

    const Ghost& ghost() const { return ghost_; }
    void setGhost(Ghost ghost);
    Overlays& overlays() { return overlays_; }
    const ProblemMarks& marks() const { return marks_; }

    /// The painter takes device pixels: see Camera::prepare.
    void paint(QPainter& painter, const Camera& camera, const QRect& pixels);

signals:
    /// These cells look different, and their neighbours may.
    void cellsChanged(const emberforge::CellRect& cells);
    void changed();

private:
    void followSettings();
    void paintSelection(const Markings& markings) const;
    void paintGhost(const Markings& markings);

    OpenMap& map_;
    MapRenderer renderer_;
    Overlays overlays_;
    ProblemMarks marks_;
    Ghost ghost_;
    /// Holds all that the ghost draws on.
    CellRect ghostCells_;
};

} // namespace emberforge
