// The view of a map that is edited: it shows the scene, and hands the mouse, the keys and drops to the tool.
#pragma once

#include "ui/map/map_scene.h"
#include "ui/map/nudging.h"
#include "ui/map/tool_driver.h"
#include "ui/map/zoom_area.h"

class QLabel;

namespace emberforge {

class MapCanvas : public ZoomArea {
    Q_OBJECT

public:
    explicit MapCanvas(OpenMap& map, QWidget* parent = nullptr);

    /// Under the mouse or the keyboard's cursor, or where that last was on the map.
    std::optional<Cell> cursorCell() const;
    /// Puts the cursor there, and scrolls to it if it is out of view.
    void showCell(Cell cell);

signals:
    void statusChanged(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers keys) const { return {camera().cellAt(position), keys}; }
    /// Where the keyboard acts.
    Cell keyboardCell() const;
    void repaintCells(const CellRect& cells);
    void showGhost(const Ghost& ghost);
    void stepCursor(Cell step, Qt::KeyboardModifiers keys);
    void pressEnter(Qt::KeyboardModifiers keys);
    void scrollAtEdge();
    void updateMouseShape();

    OpenMap& map_;
    MapScene scene_;
    ToolDriver driver_;
    Nudging nudging_;
    /// The ghost's note, or the problems of the cell.
    QLabel* note_;
    QTimer edgeScroll_;
    /// While the mouse, and not the keyboard, has the cursor.
    std::optional<QPointF> mouse_;
    /// The button whose drag is going on.
    Qt::MouseButton button_ = Qt::NoButton;
    bool isPanning_ = false;
    bool holdsSpace_ = false;
    bool wasShown_ = false;
};

} // namespace emberforge
