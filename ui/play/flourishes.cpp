#include "ui/play/flourishes.h"

#include "ui/render/text.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace emberforge {

namespace {

constexpr qint64 slideTime = 110;
constexpr qint64 flashTime = 320;
constexpr qint64 textTime = 1100;
/// Between texts over the same cell.
constexpr qint64 textGap = 260;

qreal progress(qint64 now, qint64 start, qint64 duration) {
    return static_cast<qreal>(now - start) / static_cast<qreal>(duration);
}

std::pair<QString, QColor> captionOf(const Event& event) {
    switch (event.type) {
    case EventType::Damage:
        return {QString::number(event.amount), event.targetIndex == thePlayer ? QColor(0xff7b72) : QColor(0xffe08a)};
    case EventType::Heal:
    case EventType::Grow:
        return {QString("+%1").arg(event.amount), QColor(0x8fe39c)};
    case EventType::Miss:
        return {QCoreApplication::translate("Flourishes", "miss"), QColor(0xd4d7e0)};
    case EventType::Rise:
        return {QCoreApplication::translate("Flourishes", "rises"), QColor(0xd4d7e0)};
    case EventType::Use:
    case EventType::Begin:
    case EventType::Status:
    case EventType::Take:
        return {toQString(event.subject->name), QColor(0xa8d8ff)};
    default:
        return {};
    }
}

} // namespace

void paintOutlined(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, qreal pixelSize) {
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(true);
    QPainterPath path;
    path.addText(0, 0, font, text);
    path.translate(centre - QPointF(path.boundingRect().center().x(), -pixelSize * 0.36));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(0x121318), pixelSize / 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, colour);
    painter.restore();
}

void Flourishes::add(const Events& events, const CellRect& visible) {
    const qint64 now = clock_.elapsed();
    slides_.clear();
    flashes_.clear();
    std::erase_if(texts_, [&](const FloatingText& text) { return now > text.start + textTime || now < text.start; });
    lastEnd_ = std::max(lastEnd_, now + flashTime);
    for (const Event& event : events) {
        if (event.type == EventType::Travel) {
            clear();
        } else if (visible.contains(event.cell)) {
            addMotion(event, now);
            addText(event, now);
        }
    }
}

void Flourishes::addMotion(const Event& event, qint64 now) {
    if (event.type == EventType::Move || event.type == EventType::Push) {
        const Cell from = event.cells.front();
        slides_.try_emplace(event.targetIndex, Slide{QPointF(from.x, from.y), now});
        if (event.type == EventType::Move && from.x != event.cell.x) {
            facings_[event.targetIndex] = event.cell.x < from.x;
        }
    } else if (event.type == EventType::Use) {
        std::ranges::for_each(event.cells, [&](Cell cell) { flashes_.push_back({cell, now}); });
    } else if (event.type == EventType::Damage || event.type == EventType::Miss) {
        // Having fought, it faces its foe.
        facings_.erase(event.sourceIndex);
        flashes_.insert(flashes_.end(), event.type == EventType::Damage ? 1 : 0, {event.cell, now});
    }
}

void Flourishes::addText(const Event& event, qint64 now) {
    constexpr qint64 longestWait = 4 * textGap;
    auto [text, colour] = captionOf(event);
    qint64 start = now;
    for (const FloatingText& earlier : texts_) {
        start = distance(earlier.cell, event.cell) <= 1 && earlier.cell.y == event.cell.y
                    ? std::max(start, earlier.start + textGap)
                    : start;
    }
    if (!text.isEmpty() && start - now <= longestWait) {
        texts_.push_back({event.cell, std::move(text), colour, start});
        lastEnd_ = std::max(lastEnd_, start + textTime);
    }
}

void Flourishes::clear() {
    slides_.clear();
    facings_.clear();
    flashes_.clear();
    texts_.clear();
}

QPointF Flourishes::positionOf(ActorIndex actor, Cell cell) const {
    const QPointF end(cell.x, cell.y);
    const auto slide = slides_.find(actor);
    if (slide == slides_.end()) {
        return end;
    }
    const qreal left = 1 - std::min(progress(clock_.elapsed(), slide->second.start, slideTime), 1.0);
    return end + (slide->second.from - end) * left * left;
}

std::optional<bool> Flourishes::facesLeft(ActorIndex actor) const {
    const auto facing = facings_.find(actor);
    return facing == facings_.end() ? std::nullopt : std::optional(facing->second);
}

void Flourishes::paintFlashes(QPainter& painter, const Camera& camera) const {
    for (const Flash& flash : flashes_) {
        if (const qreal left = 1 - progress(clock_.elapsed(), flash.start, flashTime); left > 0) {
            painter.fillRect(camera.rectOf(flash.cell), QColor(255, 236, 200, qRound(130 * left)));
        }
    }
}

void Flourishes::paintNumbers(QPainter& painter, const Camera& camera) const {
    for (const FloatingText& text : texts_) {
        if (const qreal done = progress(clock_.elapsed(), text.start, textTime); done >= 0 && done < 1) {
            const bool isNumber = text.text.back().isDigit();
            painter.setOpacity(std::min(1.0, 3 * (1 - done)));
            paintOutlined(painter,
                          camera.centreOf(text.cell) * camera.scale -
                              QPointF(0, camera.cellSize * 0.45 + done * 76 * camera.scale),
                          text.text, text.colour, (isNumber ? 20 : 13) * camera.scale);
        }
    }
    painter.setOpacity(1);
}

} // namespace emberforge
