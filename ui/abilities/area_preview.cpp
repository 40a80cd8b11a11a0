#include "ui/abilities/area_preview.h"

#include "core/edit/ability_trial.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "ui/render/look.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace emberforge {

namespace {

constexpr int side = 210;

/// The first status that the ability lays on the ground.
Id coverOf(const Project& project, const Id& ability) {
    Id status;
    forEachOwnerIn(project, *findOwner(project, RecordKey{TableKind::Abilities, ability}.path()),
                   [&](const Owner& step) { status = status.empty() ? step.view.id(fields::effect::field) : status; });
    return status;
}

} // namespace

AreaPreview::AreaPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("areaPreview");
    setAccessibleName(tr("Area"));
    setFixedSize(side, side);
    setMouseTracking(true);
}

void AreaPreview::present(const Project& project, const Id& ability) {
    AbilityTrial trial = trialOf(project, ability);
    project_ = std::move(trial.project);
    map_ = trial.map;
    ability_ = ability;
    const RecordView view = *RecordView::find(project_, {TableKind::Abilities, ability});
    const auto cellsOf = [&](const Field& field) {
        const Number cells = view.shows(field) ? Formulas(project_).number(view, field).value_or(1) : 0;
        return static_cast<int>(std::clamp<std::int64_t>(cells.floor(), 0, *field.most));
    };
    const int range = cellsOf(fields::ability::range);
    const int half = std::max(3, range + cellsOf(fields::ability::radius));
    grid_ = Grid(2 * half + 1, 2 * half + 1, MapView::find(project_, map_)->grid().at({0, 0}));
    aim(user() + Cell{std::max(range, 1), 0});
}

void AreaPreview::aim(Cell toward) {
    footprint_ =
        footprintOf(project_, *RecordView::find(project_, {TableKind::Abilities, ability_}), grid_, user(), toward);
    setAccessibleDescription(tr("Cells struck: %1").arg(footprint_.struck.size()));
    update();
}

QRect AreaPreview::rectOf(Cell cell) const {
    const auto edge = [&](int index) { return index * side / grid_.width(); };
    return {QPoint(edge(cell.x), edge(cell.y)), QPoint(edge(cell.x + 1) - 1, edge(cell.y + 1) - 1)};
}

void AreaPreview::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell{event->pos().x() * grid_.width() / side, event->pos().y() * grid_.height() / side};
    if (grid_.contains(cell) && cell != user()) {
        aim(cell);
    }
}

void AreaPreview::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<MapView> map = MapView::find(project_, map_);
    if (!map) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int pixels = qCeil(devicePixelRatioF() * side / grid_.width());
    const Legend legend(project_);
    const Legend::Entry* terrain = legend.find(grid_.at({0, 0}));
    const QImage ground =
        Look::of(project_, {TableKind::Terrain, terrain != nullptr ? terrain->id : Id()}).image(pixels);
    grid_.bounds().forEach([&](Cell cell) {
        painter.drawImage(rectOf(cell), ground);
        painter.setPen(QColor(0, 0, 0, 60));
        painter.drawRect(rectOf(cell));
    });
    painter.fillRect(rect(), QColor(0, 0, 0, 70));
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor flame(0xff, 0xa0, 0x50);
    painter.setPen(QPen(flame, 1.5));
    painter.setBrush(QColor(flame.red(), flame.green(), flame.blue(), 90));
    for (const Cell cell : footprint_.struck) {
        painter.drawRect(QRectF(rectOf(cell)).adjusted(1.5, 1.5, -1, -1));
    }
    const QImage cover = Look::of(project_, {TableKind::Statuses, coverOf(project_, ability_)}).image(pixels);
    for (const Cell cell : footprint_.covered) {
        painter.drawImage(rectOf(cell), cover);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 210));
    for (const Cell cell : footprint_.aimable) {
        const double radius = std::min(2.5, rectOf(cell).width() / 6.0);
        painter.drawEllipse(QRectF(rectOf(cell)).center(), radius, radius);
    }
    painter.drawImage(rectOf(user()), Look::of(project_, *map->entities().front().view(project_)).image(pixels));
}

} // namespace emberforge
