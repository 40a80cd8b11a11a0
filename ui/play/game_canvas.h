// Draws the game, following the player, and tells which cell the mouse is on.
#pragma once

#include "ui/play/flourishes.h"
#include "ui/render/map_renderer.h"

#include <QTimer>
#include <QWidget>

namespace emberforge {

class GameSession;
struct Actor;

class GameCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GameCanvas(GameSession& session, QWidget* parent = nullptr);

    void setShowsGlyphs(bool shows);
    /// What an ability would strike, and the way there.
    void showAim(std::vector<Cell> struck, std::vector<Cell> trail);
    /// A line of plain text over the game: a prompt stays until it is emptied, a remark fades.
    void showPrompt(const QString& text);
    void showRemark(const QString& text);
    void zoom(int steps);
    QPoint pointOf(Cell cell) const { return camera().centreOf(cell).toPoint(); }
    /// What hovering over the cell tells.
    QString summaryOf(Cell cell) const;

signals:
    void hovered(emberforge::Cell cell, Qt::MouseButtons buttons);
    void pressed(emberforge::Cell cell, Qt::MouseButton button);
    void wheeled(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A moving camera is where it is drawn now; a settled one where it will come to rest, which is what clicks go by.
    Camera camera(bool moving = false) const;
    std::vector<Figure> figuresIn(const CellRect& cells) const;
    void paintAim(QPainter& painter, const Camera& camera) const;
    void paintVitals(QPainter& painter, const Camera& camera, ActorIndex index) const;

    GameSession& session_;
    MapRenderer renderer_;
    Flourishes flourishes_;
    QTimer frames_;
    QTimer remarkTimer_;
    std::vector<Cell> struck_;
    std::vector<Cell> trail_;
    QString prompt_;
    QString remark_;
    std::optional<Cell> hover_;
    /// Worked out when the mouse comes to a cell or the game changes, not for each frame.
    std::optional<QString> hoverSummary_;
    int zoom_ = 0;
};

} // namespace emberforge
