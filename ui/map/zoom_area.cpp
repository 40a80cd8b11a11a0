#include "ui/map/zoom_area.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace emberforge {

namespace {

constexpr std::array zoomSteps{1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125,
                               0.1875,    0.25,      0.375,     0.5,      0.625,    0.75,     1.0,
                               1.25,      1.5,       2.0,       3.0,      4.0};

} // namespace

ZoomArea::ZoomArea(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    camera_.scale = devicePixelRatioF();
    camera_.cellSize = Camera::snapped(fullSize * camera_.scale);
}

QSize ZoomArea::pixelSize() const {
    return camera_.toPixels(viewport()->rect()).size();
}

QRectF ZoomArea::visibleCells() const {
    return {QPointF(-camera_.origin) / camera_.cellSize, QSizeF(pixelSize()) / camera_.cellSize};
}

void ZoomArea::setCamera(Camera camera) {
    const QSize view = pixelSize();
    const QSize grid = camera.rectOf(extent_).size();
    const int kept = qRound(2 * fullSize * camera.scale);
    const auto place = [&](QScrollBar* bar, int wanted, int viewLength, int gridLength) {
        const int overlap = std::min({kept, gridLength, viewLength});
        bar->setRange(overlap - viewLength, gridLength - overlap);
        bar->setPageStep(viewLength);
        bar->setSingleStep(kept / 2);
        bar->setValue(-wanted);
        return -bar->value();
    };
    settingBars_ = true;
    camera.origin = {place(horizontalScrollBar(), camera.origin.x(), view.width(), grid.width()),
                     place(verticalScrollBar(), camera.origin.y(), view.height(), grid.height())};
    settingBars_ = false;
    camera_ = camera;
    openedAt_.reset();
    viewport()->update();
    emit cameraChanged();
}

void ZoomArea::setExtent(const CellRect& cells) {
    if (std::exchange(extent_, cells) != cells) {
        setCamera(camera_);
    }
}

void ZoomArea::setZoom(double zoom, std::optional<QPointF> fixed) {
    const QPointF pixel = fixed.value_or(QRectF(viewport()->rect()).center()) * camera_.scale;
    Camera camera = camera_;
    camera.cellSize = Camera::snapped(std::clamp(zoom, zoomSteps.front(), zoomSteps.back()) * fullSize * camera.scale);
    camera.origin = (pixel - (pixel - camera_.origin) * camera.cellSize / camera_.cellSize).toPoint();
    setCamera(camera);
}

void ZoomArea::zoomBy(int steps, std::optional<QPointF> fixed) {
    // The margin passes over a step that only rounding sets apart from the present zoom.
    constexpr double margin = 1.1;
    const double furthest = std::min(fitted().cellSize / camera_.scale / fullSize / 2, 0.25);
    double wanted = zoom();
    for (; steps > 0; --steps) {
        const auto* next = std::ranges::upper_bound(zoomSteps, wanted * margin);
        wanted = next != zoomSteps.end() ? *next : zoomSteps.back();
    }
    for (; steps < 0 && wanted > furthest; ++steps) {
        const auto* next = std::ranges::lower_bound(zoomSteps, wanted / margin);
        wanted = next != zoomSteps.begin() ? *(next - 1) : zoomSteps.front();
    }
    setZoom(wanted, fixed);
}

Camera ZoomArea::fitted() const {
    const int border = qRound(12 * camera_.scale);
    const QMargins margins(border, border, border, border);
    Camera camera = Camera::fitting(extent_, pixelSize().shrunkBy(margins).expandedTo({1, 1}), camera_.scale);
    camera.origin += QPoint(border, border);
    return camera;
}

void ZoomArea::zoomToFit() {
    setZoom(fitted().cellSize / camera_.scale / fullSize);
    centreOn(QPointF(extent_.width, extent_.height) / 2);
}

void ZoomArea::openAt(Cell focus) {
    constexpr double smallestReadable = 0.5;
    constexpr double largestPleasant = 1.5;
    const double fit = fitted().cellSize / camera_.scale / fullSize;
    setZoom(fit >= smallestReadable ? std::min(fit, largestPleasant) : 0.75);
    const QSizeF half = visibleCells().size() / 2;
    const auto middle = [](int wanted, double halfView, int length) {
        const double inset = halfView - 0.5;
        return 2 * inset >= length ? length / 2.0 : std::clamp(wanted + 0.5, inset, length - inset);
    };
    centreOn({middle(focus.x, half.width(), extent_.width), middle(focus.y, half.height(), extent_.height)});
    openedAt_ = focus;
}

void ZoomArea::centreOn(QPointF cell) {
    Camera camera = camera_;
    const QPointF inside(std::clamp<qreal>(cell.x(), 0, extent_.width), std::clamp<qreal>(cell.y(), 0, extent_.height));
    camera.origin = (QRectF(QPointF(), pixelSize()).center() - inside * camera.cellSize).toPoint();
    setCamera(camera);
}

void ZoomArea::bringIntoView(Cell cell) {
    const QRect wanted = camera_.rectOf(CellRect::around(cell, 1));
    const QRect view(QPoint(), pixelSize());
    if (!view.contains(wanted)) {
        Camera camera = camera_;
        camera.origin += {std::max(0, -wanted.left()) + std::min(0, view.right() - wanted.right()),
                          std::max(0, -wanted.top()) + std::min(0, view.bottom() - wanted.bottom())};
        setCamera(camera);
    }
}

void ZoomArea::panBy(QPointF distance) {
    Camera camera = camera_;
    camera.origin += (distance * camera.scale).toPoint();
    setCamera(camera);
}

void ZoomArea::resizeEvent(QResizeEvent* event) {
    if (openedAt_) {
        openAt(*openedAt_);
        return;
    }
    // The middle stays in the middle. Counting from rounded halves keeps it from drifting.
    const QSize old = event->oldSize().isValid() ? event->oldSize() : event->size();
    panBy(QPointF(QPoint(event->size().width() / 2 - old.width() / 2, event->size().height() / 2 - old.height() / 2)));
}

void ZoomArea::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        wheelRest_ += event->angleDelta().y();
        zoomBy(wheelRest_ / QWheelEvent::DefaultDeltasPerStep, event->position());
        wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
    } else {
        const QPointF distance =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.75 : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0 ? distance.transposed() : distance);
    }
    event->accept();
}

bool ZoomArea::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        openedAt_.reset();
    }
    // Qt 6.4 has no event for a window that moves to a screen of another scale.
    if (event->type() == QEvent::Paint && camera_.scale != devicePixelRatioF()) {
        const QPointF middle = visibleCells().center();
        const double before = zoom();
        camera_.scale = devicePixelRatioF();
        setZoom(before);
        centreOn(middle);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ZoomArea::scrollContentsBy(int /*dx*/, int /*dy*/) {
    if (!settingBars_) {
        Camera camera = camera_;
        camera.origin = {-horizontalScrollBar()->value(), -verticalScrollBar()->value()};
        setCamera(camera);
    }
}

} // namespace emberforge
