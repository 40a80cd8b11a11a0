#include "tests/ui/map/map_desk.h"

#include "ui/map/open_map.h"
#include "ui/map/palette_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QGridLayout>

namespace emberforge::test {

namespace {

ProjectStore storeWith(std::string room, Texts files) {
    files["maps/room.yaml"] = std::move(room);
    return sampleStore("profane-capital", files);
}

} // namespace

MapDesk::MapDesk(std::string_view rows, const std::vector<std::string>& entities, Texts files)
    : document(storeWith(mapYaml(rows, entities), std::move(files))) {
    auto* layout = new QGridLayout(&window);
    int row = 0;
    for (QWidget* panel : editing.panels()) {
        panel->setFixedWidth(230);
        layout->addWidget(panel, row++, 0);
    }
    window.addActions(editing.toolActions() + editing.viewActions() + editing.mapActions());
    QObject::connect(&document, &Document::announced, &window, [this](const QString& text) { message = text; });
    window.resize(1100, 700);
    open("room");
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("the window did not become active");
    }
}

void MapDesk::open(std::string_view map) {
    delete page;
    page = editing.createPage(Id(map));
    static_cast<QGridLayout*>(window.layout())->addWidget(page, 0, 1, -1, 1);
    QObject::connect(page, &Page::statusChanged, &window, [this](const QString& text) { status = text; });
    editing.setCurrentPage(page);
    QCoreApplication::processEvents();
    page->setFocus();
}

void MapDesk::choose(std::string_view record) {
    auto& palette = find<PalettePanel>("palette");
    QTest::mouseClick(palette.tiles(), Qt::LeftButton, {}, palette.pointOf(RecordKey::of(Path(record)).value()));
}

void MapDesk::key(Qt::Key key, Qt::KeyboardModifiers keys) {
    QTest::keyClick(window.focusWidget(), key, keys);
}

void MapDesk::trigger(const char* action) {
    const QList<QAction*> actions = window.actions();
    const auto found = std::ranges::find(actions, QString(action), &QAction::objectName);
    if (found == actions.end()) {
        throw std::runtime_error(std::string("there is no action ") + action);
    }
    (*found)->trigger();
}

void MapDesk::clickButton(const char* name) {
    QCoreApplication::processEvents();
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void MapDesk::hover(Cell cell, Qt::KeyboardModifiers keys) {
    // QTest::mouseMove would move the real pointer, and cannot hold keys.
    const QPointF point = page->pointOf(cell);
    QMouseEvent move(QEvent::MouseMove, point, page->canvas()->mapToGlobal(point), Qt::NoButton, Qt::NoButton, keys);
    QCoreApplication::sendEvent(page->canvas(), &move);
}

void MapDesk::press(Cell cell, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    hover(cell, keys);
    QTest::mousePress(page->canvas(), button, keys, page->pointOf(cell));
}

void MapDesk::release(Cell cell, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    hover(cell, keys);
    QTest::mouseRelease(page->canvas(), button, keys, page->pointOf(cell));
}

void MapDesk::click(Cell cell, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    drag(cell, cell, keys, button);
}

void MapDesk::drag(Cell from, Cell to, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    press(from, keys, button);
    release(to, keys, button);
}

QString MapDesk::rows() const {
    return QString::fromStdString(rowsOf(document.project(), page->mapId().text()));
}

QString MapDesk::entities() const {
    QStringList parts;
    for (const Entity& entity : MapView::find(document.project(), page->mapId()).value().entities()) {
        parts << QString("%1 %2,%3").arg(entity.record.id.text().c_str()).arg(entity.cell.x).arg(entity.cell.y);
    }
    return parts.join("; ");
}

QString MapDesk::area() const {
    QString text;
    if (const CellSet* cells = page->map().area()) {
        cells->map().forEach([&](Cell cell) {
            text += QString(cell.x == 0 && cell.y > 0 ? "|" : "") + (cells->contains(cell) ? 'x' : '-');
        });
    }
    return text;
}

QImage MapDesk::pictureOf(Cell cell) const {
    const QPoint half = (page->pointOf(cell + Cell{1, 1}) - page->pointOf(cell)) / 2;
    return page->canvas()->grab(QRect(page->pointOf(cell) - half, page->pointOf(cell) + half - QPoint(1, 1))).toImage();
}

} // namespace emberforge::test
