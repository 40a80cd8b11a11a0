// What makes a turn visible after it has happened: sliding figures, flashes and floating numbers.
#pragma once

#include "core/game/events.h"
#include "ui/render/camera.h"

#include <QColor>
#include <QElapsedTimer>

namespace emberforge {

/// They only decorate the present state, so they never hold up the next turn.
class Flourishes {
public:
    Flourishes() { clock_.start(); }

    /// Those within `visible` get a flourish.
    void add(const Events& events, const CellRect& visible);
    void clear();
    bool areRunning() const { return clock_.elapsed() < lastEnd_; }
    qint64 milliseconds() const { return clock_.elapsed(); }

    /// Where the actor is drawn now, on its way to `cell`.
    QPointF positionOf(ActorIndex actor, Cell cell) const;
    /// None until it has moved or struck sideways.
    std::optional<bool> facesLeft(ActorIndex actor) const;
    void paintFlashes(QPainter& painter, const Camera& camera) const;
    void paintNumbers(QPainter& painter, const Camera& camera) const;

private:
    struct Slide {
        QPointF from;
        qint64 start = 0;
    };
    struct Flash {
        Cell cell;
        qint64 start = 0;
    };
    struct FloatingText {
        Cell cell;
        QString text;
        QColor colour;
        qint64 start = 0;
    };

    void addMotion(const Event& event, qint64 now);
    void addText(const Event& event, qint64 now);

    QElapsedTimer clock_;
    qint64 lastEnd_ = 0;
    std::map<ActorIndex, Slide> slides_;
    std::map<ActorIndex, bool> facings_;
    std::vector<Flash> flashes_;
    std::vector<FloatingText> texts_;
};

/// Light text with a dark rim, which reads on any ground.
void paintOutlined(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, qreal pixelSize);

} // namespace emberforge
