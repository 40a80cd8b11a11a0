// The editor's whole window on a saved project, with a page as large as a full HD screen.
#pragma once

#include "core/base/cell.h"
#include "core/base/path.h"
#include "tests/bench/workshop.h"
#include "ui/document/document.h"
#include "ui/map/map_page.h"
#include "ui/shell/main_window.h"

#include <QEvent>

namespace emberforge::bench {

inline constexpr QSize viewSize(1920, 1080);

class Editor {
public:
    /// The start map is in front.
    explicit Editor(const Project& project);

    MainWindow& window() { return window_; }
    Document& document() const { return *window_.document(); }
    /// The page in front must be a map's.
    MapPage& map() const;
    Toolbox& toolbox() const;

    void reopen();
    Page& open(const Path& page) const;
    /// Makes the window so large that the map's canvas alone has the size of the view.
    void widen();
    void apply(Result<Project> edited) const;
    void undo() const;
    void togglePlay() const;
    /// With the repaint that it causes.
    void mouse(QEvent::Type type, Cell cell) const;
    void lookAt(Cell cell) const;

    /// Carries out what is pending for the screen, and nothing that waits for a timer or another thread.
    static void repaint();
    /// Lets the checks and overlays finish, so that they do not share the machine with what is timed.
    void settle() const;

private:
    Workshop workshop_;
    MainWindow window_;
};

} // namespace emberforge::bench
