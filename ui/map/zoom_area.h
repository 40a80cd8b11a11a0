// A scrolling view of a grid: panning, zooming at the cursor, and the camera that results.
#pragma once

#include "ui/render/camera.h"

#include <QAbstractScrollArea>

namespace emberforge {

class ZoomArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The size of a cell at 100%, in the widget's units.
    static constexpr double fullSize = 32;

    explicit ZoomArea(QWidget* parent = nullptr);

    const Camera& camera() const { return camera_; }
    /// 1 is 100%.
    double zoom() const { return camera_.cellSize / camera_.scale / fullSize; }
    /// The part of the grid in view, in cells.
    QRectF visibleCells() const;

    /// What is at `fixed` stays there; by default, the middle of the view.
    void setZoom(double zoom, std::optional<QPointF> fixed = {});
    void zoomBy(int steps, std::optional<QPointF> fixed = {});
    void zoomToFit();
    void centreOn(QPointF cell);
    /// Scrolls no further than it must.
    void bringIntoView(Cell cell);
    void panBy(QPointF distance);

signals:
    void cameraChanged();

protected:
    void setExtent(const CellRect& cells);
    /// All of the grid if that leaves its cells readable, and otherwise as much as fits around `focus`.
    void openAt(Cell focus);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QSize pixelSize() const;
    Camera fitted() const;
    /// Keeps some of the grid in view.
    void setCamera(Camera camera);

    CellRect extent_;
    Camera camera_;
    /// What openAt() was given, until the view is moved or clicked. Till then a new size opens it afresh.
    std::optional<Cell> openedAt_;
    bool settingBars_ = false;
    /// What is left over from a wheel that turns in small steps.
    int wheelRest_ = 0;
};

} // namespace emberforge
