#include "ui/play/game_canvas.h"

#include "core/game/actors.h"
#include "core/game/forecast.h"
#include "ui/play/captions.h"
#include "ui/play/game_session.h"
#include "ui/render/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace emberforge {

namespace {

constexpr int frameMilliseconds = 16;
constexpr int flickerMilliseconds = 160;
const QColor healthColour(0xd8483e);
const QColor aimColour(0xffb454);

/// Keeps `focus` in the middle, but never shows what lies beyond one edge while hiding the other.
int originAlong(int view, int map, qreal focus) {
    return map <= view ? (view - map) / 2 : std::clamp(qRound(view / 2.0 - focus), view - map, 0);
}

} // namespace

GameCanvas::GameCanvas(GameSession& session, QWidget* parent) : QWidget(parent), session_(session) {
    setAccessibleName(tr("Game"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    frames_.setSingleShot(true);
    remarkTimer_.setSingleShot(true);
    connect(&frames_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&remarkTimer_, &QTimer::timeout, this, [this] { showRemark({}); });
    connect(&session, &GameSession::played, this, [this](const Events& events) {
        const Camera view = camera();
        flourishes_.add(events, view.cellsIn(view.toPixels(rect())));
        remark_.clear();
    });
    connect(&session, &GameSession::jumped, this, [this] { flourishes_.clear(); });
    connect(&session, &GameSession::changed, this, [this] {
        hoverSummary_.reset();
        update();
    });
}

void GameCanvas::setShowsGlyphs(bool shows) {
    renderer_.setShowsGlyphs(shows);
    update();
}

void GameCanvas::showAim(std::vector<Cell> struck, std::vector<Cell> trail) {
    struck_ = std::move(struck);
    trail_ = std::move(trail);
    update();
}

void GameCanvas::showPrompt(const QString& text) {
    prompt_ = text;
    setAccessibleDescription(text);
    update();
}

void GameCanvas::showRemark(const QString& text) {
    constexpr int readingMilliseconds = 2500;
    remark_ = text;
    if (!text.isEmpty()) {
        remarkTimer_.start(readingMilliseconds + 20 * static_cast<int>(text.size()));
    }
    update();
}

void GameCanvas::zoom(int steps) {
    zoom_ = std::clamp(zoom_ + steps, -6, 4);
    update();
}

Camera GameCanvas::camera(bool moving) const {
    constexpr qreal leastRows = 12;
    const qreal usualCell = std::clamp(height() / leastRows, 28.0, 48.0);
    const State& state = session_.state();
    const Grid& grid = session_.rules().maps[state.level.map].grid;
    const qreal scale = devicePixelRatioF();
    const QSize pixels = size() * scale;
    // A map that nearly fits is shown whole.
    const qreal fitting = Camera::fitting(grid.bounds(), pixels).cellSize / scale;
    const qreal wanted = fitting >= usualCell * 0.7 ? std::min(fitting, 72.0) : usualCell;
    const double cell = Camera::snapped(wanted * std::pow(1.25, zoom_) * scale + 0.001);
    const Cell player = state[thePlayer].cell;
    const QPointF focus =
        ((moving ? flourishes_.positionOf(thePlayer, player) : QPointF(player.x, player.y)) + QPointF(0.5, 0.5)) * cell;
    return {cell,
            {originAlong(pixels.width(), qRound(grid.width() * cell), focus.x()),
             originAlong(pixels.height(), qRound(grid.height() * cell), focus.y())},
            scale};
}

std::vector<Figure> GameCanvas::figuresIn(const CellRect& cells) const {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    std::vector<Figure> figures;
    for (const Patch& patch : state.level.patches) {
        if (cells.contains(patch.cell)) {
            const auto look = session_.lookOf(TableKind::Statuses, rules.statuses[patch.spell.status]);
            const qint64 frame =
                flourishes_.milliseconds() / flickerMilliseconds + patch.cell.x + 2 * qint64{patch.cell.y};
            figures.push_back({QPointF(patch.cell.x, patch.cell.y), look, static_cast<int>(frame % look->variants())});
        }
    }
    for (const Item& item : state.level.items) {
        if (cells.contains(item.cell)) {
            figures.push_back({QPointF(item.cell.x, item.cell.y),
                               item.weapon ? session_.lookOf(TableKind::Weapons, rules.weapons[item.weapon])
                                           : session_.lookOf(TableKind::Objects, rules.objects[item.object])});
        }
    }
    cells.intersected(rules.maps[state.level.map].grid.bounds()).forEach([&](Cell cell) {
        if (const ActorIndex index = state.level.actorAt(cell)) {
            const ActorIndex foe =
                index == thePlayer || state[index].noticed ? nearestFoe(rules, state, index) : ActorIndex();
            figures.push_back({flourishes_.positionOf(index, cell),
                               session_.lookOf(TableKind::Actors, rules.actors[state[index].kind]), 0,
                               flourishes_.facesLeft(index).value_or(foe && state[foe].cell.x < cell.x)});
        }
    });
    return figures;
}

void GameCanvas::paintAim(QPainter& painter, const Camera& camera) const {
    painter.setPen(QPen(aimColour, 2 * camera.scale));
    painter.setBrush(QColor(aimColour.red(), aimColour.green(), aimColour.blue(), 70));
    const qreal inset = 2 * camera.scale;
    for (const Cell cell : struck_) {
        painter.drawRoundedRect(QRectF(camera.rectOf(cell)).adjusted(inset, inset, -inset, -inset), 2 * inset,
                                2 * inset);
    }
    QPolygonF way{camera.centreOf(session_.state()[thePlayer].cell) * camera.scale};
    std::ranges::for_each(trail_, [&](Cell cell) { way << camera.centreOf(cell) * camera.scale; });
    painter.setPen(QPen(aimColour, 3 * camera.scale, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(way);
    if (hover_ && struck_.empty()) {
        painter.setPen(QPen(QColor(255, 255, 255, 130), camera.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(camera.rectOf(*hover_)).adjusted(1, 1, -1, -1), inset, inset);
    }
}

void GameCanvas::paintVitals(QPainter& painter, const Camera& camera, ActorIndex index) const {
    const Rules& rules = session_.rules();
    const Actor& actor = session_.state()[index];
    const QRectF cell(camera.origin + flourishes_.positionOf(index, actor.cell) * camera.cellSize,
                      QSizeF(camera.cellSize, camera.cellSize));
    if (!rules.actors[actor.kind].hp) {
        paintOutlined(painter, {cell.center().x(), cell.bottom() + 4 * camera.scale}, QString("%1%").arg(actor.wounds),
                      QColor::fromHsv(std::max(0, 55 - actor.wounds / 2), std::min(220, actor.wounds * 3), 255),
                      13 * camera.scale);
    } else if (actor.wounds > 0) {
        paintBar(painter,
                 QRectF(cell.left() + cell.width() * 0.1, cell.bottom() - 3 * camera.scale, cell.width() * 0.8,
                        6 * camera.scale),
                 hpOf(rules, actor) / static_cast<qreal>(maxHpOf(rules, actor)), healthColour);
    }
    const int badge = qRound(camera.cellSize * 0.42);
    QPointF corner = cell.topRight() - QPointF(badge * 0.7, badge * 0.3);
    const auto paintBadge = [&](TableKind table, const Named& named) {
        painter.drawImage(corner.toPoint(), session_.lookOf(table, named)->image(badge));
        corner.rx() -= badge * 0.8;
    };
    std::ranges::for_each(actor.statuses,
                          [&](const Spell& spell) { paintBadge(TableKind::Statuses, rules.statuses[spell.status]); });
    if (actor.cast) {
        paintBadge(TableKind::Abilities, rules.abilities[actor.cast->action.ability]);
    }
}

QString GameCanvas::summaryOf(Cell cell) const {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    QStringList lines;
    if (const ActorIndex index = state.level.actorAt(cell); index && index != thePlayer) {
        const Actor& actor = state[index];
        const ActorRules& kind = rules.actors[actor.kind];
        const auto odds = [&](const QString& sentence, ActorIndex attacker, ActorIndex target) {
            const Forecast forecast = forecastAttack(rules, state, attacker, target);
            const QString mark = forecast.exact ? QString() : QStringLiteral("≈");
            QString damage = mark + rangeText(forecast.leastDamage, forecast.mostDamage);
            if (forecast.leastDamage != forecast.mostDamage) {
                damage = tr("%1 (mean %2)").arg(damage).arg(forecast.meanDamage, 0, 'f', 1);
            }
            return sentence.arg(mark + QString::number(qRound(forecast.hitChance * 1000) / 10.0), damage);
        };
        lines << toQString(kind.name) + "   " +
                     (kind.hp ? tr("%1 / %2").arg(hpOf(rules, actor)).arg(maxHpOf(rules, actor))
                              : tr("%1%").arg(actor.wounds));
        lines << odds(tr("You hit %1% of the time, for %2"), thePlayer, index);
        if (kind.behaviour != Behaviour::Idle) {
            lines << odds(tr("It hits %1% of the time, for %2"), index, thePlayer);
        }
        std::ranges::for_each(actor.statuses,
                              [&](const Spell& spell) { lines << toQString(rules.statuses[spell.status].name); });
    }
    for (const Item& item : state.level.itemsAt(cell)) {
        lines << toQString(item.weapon ? rules.weapons[item.weapon].name : rules.objects[item.object].name);
    }
    if (const TerrainRules& ground = rules.terrainAt(state.level.map, cell); ground.danger == Danger::Deadly) {
        lines << tr("%1: deadly").arg(toQString(ground.name));
    }
    return lines.join('\n');
}

void GameCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    const Grid& grid = rules.maps[state.level.map].grid;
    const Camera view = camera(true);
    const QRect pixels = view.toPixels(rect());
    const CellRect visible =
        view.cellsIn(pixels.marginsAdded(QMargins() + qRound(MapRenderer::overhang * view.cellSize)));

    QPainter painter(this);
    painter.save();
    view.prepare(painter);
    for (const QRect& margin : QRegion(pixels) - view.rectOf(grid.bounds())) {
        painter.fillRect(margin, QColor(0x121318));
    }
    renderer_.setProject(rules.project);
    renderer_.paintTerrain(painter, view, grid, pixels);
    flourishes_.paintFlashes(painter, view);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAim(painter, view);
    renderer_.paintFigures(painter, view, figuresIn(visible), pixels);
    ActorIndex boss;
    visible.intersected(grid.bounds()).forEach([&](Cell cell) {
        if (const ActorIndex index = state.level.actorAt(cell)) {
            paintVitals(painter, view, index);
            boss = rules.actors[state[index].kind].boss && (state[index].noticed || state[index].wounds > 0) ? index
                                                                                                             : boss;
        }
    });
    flourishes_.paintNumbers(painter, view);
    painter.restore();

    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bounds = QRectF(rect()).adjusted(4, 4, -4, -4);
    if (boss && rules.actors[state[boss].kind].hp) {
        const QRectF bar(width() * 0.25, 30, width() * 0.5, 12);
        paintBar(painter, bar, hpOf(rules, state[boss]) / static_cast<qreal>(maxHpOf(rules, state[boss])),
                 healthColour);
        paintOutlined(painter, {bar.center().x(), 17}, toQString(rules.actors[state[boss].kind].name), Qt::white, 15);
    }
    if (hover_ && struck_.empty()) {
        hoverSummary_ = hoverSummary_ ? hoverSummary_ : summaryOf(*hover_);
        if (!hoverSummary_->isEmpty()) {
            paintPlate(painter, *hoverSummary_, view.centreOf(*hover_) - QPointF(0, view.cellSize / view.scale),
                       bounds);
        }
    }
    if (const QString line = remark_.isEmpty() ? prompt_ : remark_; !line.isEmpty()) {
        paintPlate(painter, line, {bounds.center().x(), bounds.bottom() - 6}, bounds);
    }
    if (state.outcome != Outcome::Playing) {
        const bool won = state.outcome == Outcome::Won;
        paintBanner(painter, rect(), won ? tr("Victory") : tr("You died"), won ? QColor(0xffd166) : QColor(0xff6b5e),
                    canWake(rules, state) ? tr("Press Enter or click to wake again")
                                          : tr("Press Enter or click for a new game"));
    }
    if (flourishes_.areRunning() || !state.level.patches.empty()) {
        frames_.start(flourishes_.areRunning() ? frameMilliseconds : flickerMilliseconds);
    }
}

void GameCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const Cell cell = camera().cellAt(event->position()); std::exchange(hover_, cell) != cell) {
        hoverSummary_.reset();
        update();
        emit hovered(cell, event->buttons());
    }
}

void GameCanvas::mousePressEvent(QMouseEvent* event) {
    emit pressed(camera().cellAt(event->position()), event->button());
}

void GameCanvas::wheelEvent(QWheelEvent* event) {
    const int steps = std::clamp(event->angleDelta().y(), -1, 1);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(steps);
    } else {
        emit wheeled(steps);
    }
}

void GameCanvas::leaveEvent(QEvent* /*event*/) {
    hover_.reset();
    update();
}

} // namespace emberforge
