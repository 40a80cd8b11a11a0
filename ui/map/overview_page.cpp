#include "ui/map/overview_page.h"

#include "core/edit/doors.h"
#include "core/model/project_fields.h"
#include "core/model/walking.h"
#include "ui/document/document.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QKeyEvent>
#include <QLabel>

namespace emberforge {

namespace {

constexpr QSize cardSize(280, 210);
constexpr QSize cardGap(90, 40);
constexpr QMargins pictureMargins(10, 50, 10, 10);

/// Column and row. Maps that cannot be reached from the start begin rows of their own below it.
std::map<Id, Cell> placesOf(const Project& project, const Id& start, std::span<const Passage> passages) {
    std::vector<Id> roots{start};
    std::ranges::transform(project.table(TableKind::Maps).records(), std::back_inserter(roots), &Record::id);
    std::map<Id, Cell> places;
    int top = 0;
    for (const Id& root : roots) {
        if (!MapView::find(project, root) || !places.try_emplace(root, Cell{0, top}).second) {
            continue;
        }
        std::size_t rows = 1;
        for (std::vector<Id> column{root}, next; !column.empty(); column.swap(next), next.clear()) {
            for (const Passage& passage : passages) {
                const Cell place{places[column.front()].x + 1, top + static_cast<int>(next.size())};
                if (std::ranges::count(column, passage.from.map) > 0 &&
                    places.try_emplace(passage.to.map, place).second) {
                    next.push_back(passage.to.map);
                }
            }
            rows = std::max(rows, next.size());
        }
        top += static_cast<int>(rows);
    }
    return places;
}

class MapCard final : public QGraphicsItem {
public:
    MapCard(Document& document, const MapView& map, bool isStart)
        : document_(document), id_(map.id()), cells_(map.grid().bounds()), name_(toQString(map.record().name())),
          facts_(OverviewPage::tr("%1 × %2, entities: %3")
                     .arg(cells_.width)
                     .arg(cells_.height)
                     .arg(map.entityValues().size())) {
        if (isStart) {
            facts_ = OverviewPage::tr("Start map, %1").arg(facts_);
        }
        setFlag(ItemIsFocusable);
        setAcceptHoverEvents(true);
        setCursor(Qt::PointingHandCursor);
        setToolTip(plainTooltip(OverviewPage::tr("Click to open"), name_));
    }

    QRectF boundingRect() const override { return {QPointF(), cardSize}; }

    QPointF scenePointOf(Cell cell) const {
        const QRectF area = pictureArea();
        const auto share = [](int at, int length) { return std::clamp((at + 0.5) / std::max(length, 1), 0.0, 1.0); };
        return pos() + area.topLeft() +
               QPointF(share(cell.x, cells_.width) * area.width(), share(cell.y, cells_.height) * area.height());
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget) override {
        const QPalette palette = widget->palette();
        painter->setPen(hasFocus() || isUnderMouse() ? colours().accent : colours().border);
        painter->setBrush(palette.window());
        painter->drawRoundedRect(boundingRect().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        const QRectF line(pictureMargins.left(), 8, cardSize.shrunkBy(pictureMargins).width(), 19);
        painter->setPen(colours().dimText);
        painter->drawText(line.translated(0, line.height()), facts_);
        QFont bold = painter->font();
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(line,
                          painter->fontMetrics().elidedText(name_, Qt::ElideRight, static_cast<int>(line.width())));
        if (const auto map = picture_.isNull() ? MapView::find(document_.project(), id_) : std::nullopt) {
            picture_ = mapPicture(document_.project(), *map, cells_, pictureArea().size().toSize() * 3);
            picture_ = picture_.scaled(pictureArea().size().toSize() * widget->devicePixelRatioF(),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        painter->drawImage(pictureArea(), picture_);
    }

private:
    QRectF pictureArea() const {
        const QRectF room = boundingRect().marginsRemoved(pictureMargins);
        QRectF area(QPointF(), QSizeF(cells_.width, cells_.height).scaled(room.size(), Qt::KeepAspectRatio));
        area.moveCenter(room.center());
        return area.toRect();
    }

    void open() const { emit document_.revealRequested(mapPath(id_), std::nullopt); }
    void mousePressEvent(QGraphicsSceneMouseEvent* /*event*/) override { open(); }
    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
        if (event->isAccepted()) {
            open();
        }
    }

    Document& document_;
    Id id_;
    CellRect cells_;
    QString name_;
    QString facts_;
    /// Drawn when the card is first seen.
    QImage picture_;
};

/// It bows to its left, so the way there and the way back do not cover each other.
void addArrow(QGraphicsScene& scene, QPointF from, QPointF to) {
    const QPointF bend = (from + to) / 2 + QPointF(to.y() - from.y(), from.x() - to.x()) * 0.16;
    QPainterPath path;
    path.addEllipse(from, 2.5, 2.5);
    path.moveTo(from);
    path.quadTo(bend, to);
    for (const qreal spread : {-26.0, 26.0}) {
        path.moveTo(to);
        path.lineTo(to + QLineF::fromPolar(11, QLineF(to, bend).angle() + spread).p2());
    }
    for (const auto& [colour, width] : {std::pair(colours().backdrop, 5.0), std::pair(colours().accent, 2.2)}) {
        scene.addPath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
            ->setAcceptedMouseButtons({});
    }
}

} // namespace

OverviewPage::OverviewPage(Document& document) : document_(document), view_(new QGraphicsView) {
    setWindowTitle(tr("Overview"));
    view_->setScene(new QGraphicsScene(this));
    view_->setAccessibleName(tr("Maps and the doors between them"));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    view_->setDragMode(QGraphicsView::ScrollHandDrag);
    QLabel* hint = plainLabel(tr("Arrows are doors. To add one, place a door on a map and choose Map > Link Door."));
    hint->setContentsMargins(10, 8, 10, 8);
    hint->setWordWrap(true);
    setRole(hint, "dim");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(hint);
    layout->addWidget(view_, 1);
    setFocusProxy(view_);
    connect(&document, &Document::changed, this, &OverviewPage::rebuild);
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    rebuild();
}

void OverviewPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        rebuild();
    }
}

void OverviewPage::rebuild() {
    if (!isVisible()) {
        return;
    }
    const Project& project = document_.project();
    QGraphicsScene& scene = *view_->scene();
    scene.clear();
    scene.setBackgroundBrush(colours().backdrop);
    cards_.clear();
    const Id start = RecordView(project.settings()).id(fields::project::startMap);
    const std::vector<Passage> passages = passagesOf(project);
    std::map<Id, MapCard*> cards;
    for (const auto& [id, place] : placesOf(project, start, passages)) {
        MapCard* card = cards[id] = new MapCard(document_, *MapView::find(project, id), id == start);
        card->setPos(place.x * (cardSize + cardGap).width(), place.y * (cardSize + cardGap).height());
        scene.addItem(card);
        cards_[id] = card->sceneBoundingRect();
    }
    for (const auto& [door, from, to] : passages) {
        addArrow(scene, cards[from.map]->scenePointOf(from.cell), cards[to.map]->scenePointOf(to.cell));
    }
    scene.setSceneRect(scene.itemsBoundingRect().adjusted(-24, -24, 24, 24));
    fit();
}

void OverviewPage::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

/// As far as the names stay legible; past that it scrolls.
void OverviewPage::fit() {
    const QSizeF whole = view_->sceneRect().size().expandedTo({1, 1});
    const QSize room = view_->maximumViewportSize() - QSize(2, 2);
    const qreal scale = std::clamp(std::min(room.width() / whole.width(), room.height() / whole.height()), 0.65, 1.0);
    view_->setTransform(QTransform::fromScale(scale, scale));
}

void OverviewPage::reveal(const Path& path, std::optional<Cell> /*cell*/) {
    if (const std::optional<RecordKey> record = RecordKey::of(path); record && cards_.contains(record->id)) {
        view_->ensureVisible(cards_.at(record->id));
    }
}

QWidget* OverviewPage::canvas() const {
    return view_->viewport();
}

QPoint OverviewPage::pointOf(const Id& map) const {
    return view_->mapFromScene(cards_.at(map).center());
}

} // namespace emberforge
