#include "ui/map/map_canvas.h"

#include "ui/document/record_drag.h"
#include "ui/map/tools/tools.h"
#include "ui/render/text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDragEnterEvent>
#include <QLabel>
#include <QPainter>

namespace emberforge {

namespace {

std::optional<Cell> stepOfKey(int key) {
    static const std::map<int, Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto found = steps.find(key);
    return found != steps.end() ? std::optional(found->second) : std::nullopt;
}

/// The keys that tools heed, as they are after the event. Platforms differ on whether it counts its own key.
Qt::KeyboardModifiers keysAfter(const QKeyEvent& event) {
    Qt::KeyboardModifiers keys = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        keys.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                     event.type() == QEvent::KeyPress);
    }
    return keys;
}

} // namespace

MapCanvas::MapCanvas(OpenMap& map, QWidget* parent)
    : ZoomArea(parent), map_(map), scene_(map), driver_(map), note_(plainLabel({}, viewport())) {
    setAccessibleName(tr("Map"));
    setAccessibleDescription(tr("The arrow keys move the cursor, and Enter uses the tool there."));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    note_->setObjectName("cursorNote");
    note_->setAttribute(Qt::WA_TransparentForMouseEvents);
    note_->setStyleSheet("background: #e8101115; color: white; border-radius: 4px; padding: 3px 6px");
    note_->hide();
    setExtent(map.grid().bounds());

    connect(&scene_, &MapScene::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&scene_, &MapScene::cellsChanged, this, &MapCanvas::repaintCells);
    connect(&driver_, &ToolDriver::ghostChanged, this, &MapCanvas::showGhost);
    connect(&map, &OpenMap::contentsChanged, this, [this] { setExtent(map_.grid().bounds()); });
    connect(this, &ZoomArea::cameraChanged, this, [this] {
        if (mouse_ && !isPanning_) {
            driver_.moveTo(pointerAt(*mouse_, QGuiApplication::keyboardModifiers()));
        }
    });
    edgeScroll_.setInterval(30);
    connect(&edgeScroll_, &QTimer::timeout, this, &MapCanvas::scrollAtEdge);
}

std::optional<Cell> MapCanvas::cursorCell() const {
    return driver_.cell() && map_.grid().contains(*driver_.cell()) ? driver_.cell() : std::nullopt;
}

Cell MapCanvas::keyboardCell() const {
    const Entity* selected =
        map_.selectedEntities().empty() ? map_.player() : map_.entity(map_.selectedEntities().front());
    return cursorCell().value_or(selected != nullptr ? selected->cell
                                                     : Cell{map_.grid().width() / 2, map_.grid().height() / 2});
}

void MapCanvas::showCell(Cell cell) {
    mouse_.reset();
    const QPointF middle(cell.x + 0.5, cell.y + 0.5);
    if (wasShown_ && !visibleCells().adjusted(1, 1, -1, -1).contains(middle)) {
        centreOn(middle);
    }
    driver_.moveTo({cell, Qt::NoModifier});
}

void MapCanvas::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(wasShown_, true)) {
        openAt(keyboardCell());
    }
}

void MapCanvas::repaintCells(const CellRect& cells) {
    if (!cells.empty()) {
        // Neighbours join up with a cell, and far out an outline is larger than its cell.
        constexpr int outlineOverhang = 8;
        const QRect around =
            camera().toWidget(camera().rectOf({cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2}));
        viewport()->update(around.adjusted(0, 0, outlineOverhang, outlineOverhang));
    }
}

void MapCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.save();
    camera().prepare(painter);
    scene_.paint(painter, camera(), camera().toPixels(event->rect()));
    painter.restore();
    if (map_.grid().bounds().empty()) {
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         map_.view() ? tr("This map has no cells. Give it some with Map > Resize.")
                                     : tr("This map is no longer in the project."));
    }
}

void MapCanvas::showGhost(const Ghost& ghost) {
    scene_.setGhost(ghost);
    const std::optional<Cell> cell = cursorCell();
    const bool isShown = !ghost.shape.empty() || ghost.region;
    const QString note = ghost.note.isEmpty() && isShown && cell && !driver_.isDragging()
                             ? scene_.marks().messagesAt(*cell)
                             : ghost.note;
    note_->setVisible(!note.isEmpty() && cell);
    if (!cell) {
        return;
    }
    if (!note.isEmpty()) {
        constexpr int widestNote = 340;
        note_->setText(note);
        note_->setWordWrap(note_->fontMetrics().horizontalAdvance(note) > widestNote);
        note_->resize(note_->wordWrap() ? QSize(widestNote, note_->heightForWidth(widestNote)) : note_->sizeHint());
        const QRect box = camera().toWidget(camera().rectOf(*cell)).adjusted(0, -8, 8, 14);
        const bool fitsBelow = box.bottom() + note_->height() < viewport()->height();
        note_->move(std::max(0, std::min(box.right(), viewport()->width() - note_->width())),
                    fitsBelow ? box.bottom() : box.top() - note_->height());
    }
    scene_.overlays().setCursor(*cell);
    if (isVisible()) {
        emit statusChanged((map_.describe(*cell) + "  " + scene_.overlays().describe(*cell)).trimmed());
    }
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if ((event->type() == QEvent::Leave && !driver_.isDragging()) || event->type() == QEvent::DragLeave ||
        event->type() == QEvent::Hide) {
        mouse_.reset();
        driver_.leave();
    }
    // A list keeps its letters, so after a map is opened from one the tools' keys would do nothing until a click.
    if (event->type() == QEvent::Enter && qobject_cast<QAbstractItemView*>(QApplication::focusWidget()) != nullptr &&
        isActiveWindow()) {
        setFocus();
    }
    return ZoomArea::viewportEvent(event);
}

void MapCanvas::updateMouseShape() {
    viewport()->setCursor(isPanning_ ? Qt::ClosedHandCursor : holdsSpace_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (driver_.isDragging() && event->button() != Qt::MiddleButton) {
        driver_.cancel();
    } else if (event->button() == Qt::MiddleButton || holdsSpace_) {
        isPanning_ = true;
        updateMouseShape();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        button_ = event->button();
        const Pointer pointer = pointerAt(event->position(), event->modifiers());
        button_ == Qt::LeftButton ? driver_.press(pointer) : driver_.pressToPick(pointer);
        edgeScroll_.start();
    }
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || holdsSpace_) {
        mousePressEvent(event);
        return;
    }
    button_ = Qt::LeftButton;
    driver_.doubleClick(pointerAt(event->position(), event->modifiers()));
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(mouse_, event->position()).value_or(event->position());
    if (isPanning_) {
        panBy(event->position() - before);
    } else {
        driver_.moveTo(pointerAt(event->position(), event->modifiers()));
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == button_) {
        button_ = Qt::NoButton;
        edgeScroll_.stop();
        driver_.moveTo(pointerAt(event->position(), event->modifiers()));
        driver_.release();
    } else if (std::exchange(isPanning_, false)) {
        updateMouseShape();
    }
}

void MapCanvas::scrollAtEdge() {
    if (mouse_ && driver_.isDragging() && !isPanning_) {
        const QPointF inside(std::clamp<qreal>(mouse_->x(), 0, viewport()->width()),
                             std::clamp<qreal>(mouse_->y(), 0, viewport()->height()));
        if (inside != *mouse_ && map_.grid().contains(camera().cellAt(inside))) {
            panBy((inside - *mouse_) / 3);
        }
    }
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers keys = keysAfter(*event);
    if (const std::optional<Cell> step = stepOfKey(event->key())) {
        stepCursor(*step, keys);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pressEnter(keys);
    } else if (event->key() == Qt::Key_Escape) {
        driver_.escape();
    } else if (event->key() == Qt::Key_Space) {
        holdsSpace_ = true;
        updateMouseShape();
    } else {
        driver_.setKeys(keys);
        ZoomArea::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        holdsSpace_ = false;
        updateMouseShape();
    }
    driver_.setKeys(keysAfter(*event));
}

void MapCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    holdsSpace_ = false;
    updateMouseShape();
    driver_.cancel();
}

void MapCanvas::stepCursor(Cell step, Qt::KeyboardModifiers keys) {
    const ToolKind& tool = *map_.toolbox().settings().tool;
    const bool nudges = tool.has(ToolKind::Nudges) && !driver_.isDragging();
    constexpr int stride = 8;
    if (keys.testFlag(Qt::ControlModifier)) {
        step = {step.x * stride, step.y * stride};
    }
    if (map_.grid().bounds().empty() || (nudges && nudging_.nudge(map_, step))) {
        return;
    }
    const Cell wanted = keyboardCell() + step;
    const Cell cell{std::clamp(wanted.x, 0, map_.grid().width() - 1),
                    std::clamp(wanted.y, 0, map_.grid().height() - 1)};
    mouse_.reset();
    bringIntoView(cell);
    driver_.moveTo({cell, keys & Qt::ShiftModifier});
}

void MapCanvas::pressEnter(Qt::KeyboardModifiers keys) {
    if (driver_.isDragging()) {
        driver_.release();
        return;
    }
    const bool spans = map_.toolbox().settings().tool->has(ToolKind::Spans);
    driver_.press({keyboardCell(), keys});
    if (!spans) {
        driver_.release();
    }
}

void MapCanvas::dragEnterEvent(QDragEnterEvent* event) {
    const std::optional<RecordKey> record = draggedRecord(event->mimeData(), map_.project());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(record && map_.toolbox().hold(*record));
}

void MapCanvas::dragMoveEvent(QDragMoveEvent* event) {
    driver_.moveTo(pointerAt(event->position(), Qt::NoModifier));
}

void MapCanvas::dropEvent(QDropEvent* event) {
    driver_.press(pointerAt(event->position(), Qt::NoModifier));
    driver_.release();
    if (map_.toolbox().settings().tool == &placeTool()) {
        map_.toolbox().choose(pointerTool());
    }
    setFocus();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace emberforge
