// The whole of the map in front, small, with a frame around what its canvas shows.
#pragma once

#include "ui/render/map_renderer.h"

#include <QPointer>
#include <QWidget>

namespace emberforge {

class MapPage;

/// A click or a drag takes the canvas there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QWidget* parent = nullptr);

    /// Null for none.
    void setPage(MapPage* page);
    QSize sizeHint() const override { return {230, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Camera camera() const;

    QPointer<MapPage> page_;
    MapRenderer renderer_;
};

} // namespace emberforge
