#include "tests/bench/editor.h"

#include "tests/bench/inputs.h"
#include "ui/document/live_checks.h"
#include "ui/map/map_canvas.h"
#include "ui/map/map_editing.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/play_control.h"
#include "ui/shell/workspace.h"

#include <QAction>
#include <QCoreApplication>
#include <QMouseEvent>

namespace emberforge::bench {

Editor::Editor(const Project& project) : workshop_(project) {
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(viewSize);
    reopen();
    settle();
}

MapPage& Editor::map() const {
    return dynamic_cast<MapPage&>(*window_.workspace()->pages().currentPage());
}

Toolbox& Editor::toolbox() const {
    return window_.workspace()->maps().toolbox();
}

void Editor::reopen() {
    window_.openProject(workshop_.path("source"));
    window_.show();
    QCoreApplication::processEvents();
}

Page& Editor::open(const Path& page) const {
    Page& opened = *window_.workspace()->pages().open(page);
    repaint();
    return opened;
}

void Editor::widen() {
    for (int tries = 0; tries < 3; ++tries) {
        window_.resize(window_.size() + viewSize - map().canvas()->size());
        settle();
    }
}

void Editor::apply(Result<Project> edited) const {
    document().apply("Edit", must(std::move(edited)));
    repaint();
}

void Editor::undo() const {
    document().history().undo();
    repaint();
}

void Editor::togglePlay() const {
    window_.workspace()->play().playAction()->trigger();
    repaint();
}

void Editor::mouse(QEvent::Type type, Cell cell) const {
    const QPointF point = map().pointOf(cell);
    QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                      {});
    QCoreApplication::sendEvent(map().canvas(), &event);
    repaint();
}

void Editor::lookAt(Cell cell) const {
    map().view().centreOn(QPointF(cell.x, cell.y));
}

void Editor::repaint() {
    // The first may lay widgets out, which posts their repaints.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
}

void Editor::settle() const {
    while (!document().checks().isCurrent()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace emberforge::bench
