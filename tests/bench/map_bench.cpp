// The map editor on a large map, each figure beside the least that the same job could cost.
#include "core/edit/paint.h"
#include "tests/bench/large_project.h"
#include "ui/document/document.h"
#include "ui/document/live_checks.h"
#include "ui/map/map_canvas.h"
#include "ui/map/map_editing.h"
#include "ui/map/map_page.h"

#include <QMouseEvent>
#include <QPainter>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace emberforge::bench {

namespace {

constexpr QSize viewSize(1920, 1080);
constexpr int largeSide = 2048;
const Glyph ground{'.'};
const Glyph paving{'_'};

/// The large map in a page whose canvas has the size of the view.
class Editor {
public:
    Editor() {
        static const Project large = largeDungeon(largeSide, 10'000);
        document_.apply("Open", large);
        page_.reset(editing_.createPage(largeMap));
        editing_.setCurrentPage(page_.get());
        page_->resize(viewSize);
        page_->show();
        page_->resize(page_->size() + viewSize - page_->canvas()->size());
        settle();
    }

    Toolbox& toolbox() const { return editing_.toolbox(); }
    MapPage& page() const { return *page_; }

    /// Lets the checks and overlays finish, so that they do not share the machine with what is timed.
    void settle() const {
        while (!document_.checks().isCurrent()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    /// With the repaint that it causes.
    void mouse(QEvent::Type type, Cell cell) const {
        const QPointF point = page_->pointOf(cell);
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(page_->canvas(), &event);
        QCoreApplication::sendPostedEvents();
    }

    void lookAt(Cell cell) const { page_->view().centreOn(QPointF(cell.x, cell.y)); }

private:
    Document document_{*ProjectStore::builtIn("profane-capital")};
    MapEditing editing_{document_, nullptr};
    std::unique_ptr<MapPage> page_;
};

void bareBlit(benchmark::State& state) {
    // Some processors copy many times slower between rows that lie alike within their pages.
    QImage source(viewSize + QSize(64, 0), QImage::Format_RGB32);
    source.fill(Qt::gray);
    QImage target(viewSize, QImage::Format_RGB32);
    QPainter painter(&target);
    while (state.KeepRunning()) {
        painter.drawImage(0, 0, source);
    }
}

/// The argument is the zoom in thousandths. The view moves a little for each frame.
void timeFrames(benchmark::State& state, const Editor& editor) {
    editor.page().view().setZoom(static_cast<double>(state.range(0)) / 1000);
    editor.lookAt({largeSide / 2, largeSide / 2});
    editor.settle();
    for (qreal step = 7; state.KeepRunning(); step = -step) {
        editor.page().view().panBy({step, step});
        editor.page().canvas()->repaint();
    }
}

void mapFrame(benchmark::State& state) {
    timeFrames(state, Editor());
}

void mapFrameWithOverlays(benchmark::State& state) {
    const Editor editor;
    editor.toolbox().changeView([](ViewSettings& view) { view.distances = view.threats = true; });
    QEventLoop untilShown;
    QTimer::singleShot(100, &untilShown, &QEventLoop::quit);
    untilShown.exec();
    timeFrames(state, editor);
}

/// One more cell of a stroke: the mouse event, the edit, the undo record and the repaint. The argument is the size.
void brushStep(benchmark::State& state) {
    const Editor editor;
    const CellRect area{1000, 1010, 60, 30};
    editor.lookAt({area.x + area.width / 2, area.y + area.height / 2});
    editor.toolbox().change([&](ToolSettings& settings) { settings.brushSize = static_cast<int>(state.range(0)); });
    for (int step = 0; state.KeepRunning(); ++step) {
        const int pass = step / area.width;
        const Cell cell{area.x + step % area.width, area.y + pass % area.height};
        if (cell.x == area.x) {
            state.PauseTiming();
            editor.mouse(QEvent::MouseButtonRelease, cell);
            // No pass paints what it would cover already, so every step changes the map.
            editor.toolbox().hold(
                {TableKind::Terrain, Id((pass + pass / area.height) % 2 == 0 ? "valley" : "cemetery")});
            editor.mouse(QEvent::MouseButtonPress, cell - Cell{1, 0});
            state.ResumeTiming();
        }
        editor.mouse(QEvent::MouseMove, cell);
    }
}

/// Strokes of 20 cells all over the map. The counter is what they and their history add to the heap.
void thousandStrokes(benchmark::State& state) {
    const Editor editor;
    editor.toolbox().hold({TableKind::Terrain, Id("cemetery")});
    SeededDice dice(Seed{1});
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); };
    const double before = heap();
    while (state.KeepRunning()) {
        for (int stroke = 0; stroke < 1000; ++stroke) {
            const Cell start{static_cast<int>(dice.below(largeSide - 20)),
                             static_cast<int>(dice.below(largeSide - 20))};
            editor.lookAt(start);
            editor.mouse(QEvent::MouseButtonPress, start);
            for (int step = 1; step < 20; ++step) {
                editor.mouse(QEvent::MouseMove, start + Cell{step, step / 2});
            }
            editor.mouse(QEvent::MouseButtonRelease, start + Cell{19, 9});
        }
    }
    state.counters["MiB"] = heap() - before;
}

/// Placing an actor, from the click to the repaint.
void placeActor(benchmark::State& state) {
    const Editor editor;
    const Grid grid = editor.page().map().grid();
    const Cell cell = *nearestCell({1000, 1000}, 20, [&](Cell near) { return grid.at(near) == paving; });
    editor.lookAt(cell);
    editor.toolbox().hold({TableKind::Actors, Id("skeleton")});
    while (state.KeepRunning()) {
        editor.mouse(QEvent::MouseButtonPress, cell);
        state.PauseTiming();
        editor.toolbox().document().history().undo();
        QCoreApplication::sendPostedEvents();
        state.ResumeTiming();
    }
}

const Project& hugeDungeon() {
    static const Project huge = largeDungeon(2 * largeSide, 1);
    return huge;
}

void fill4096(benchmark::State& state) {
    const Cell start = MapView::find(hugeDungeon(), largeMap)->entities().front().cell;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(floodFill(hugeDungeon(), largeMap, start, paving));
    }
}

/// In place, on one byte to a cell, with no undo. The dungeon has wall all around, so no bounds are tested.
void bareScanlineFill4096(benchmark::State& state) {
    const MapView map = *MapView::find(hugeDungeon(), largeMap);
    const std::ptrdiff_t width = map.grid().width();
    std::vector<char> original;
    map.grid().bounds().forEach([&](Cell cell) { original.push_back(map.grid().at(cell) == ground ? 1 : 0); });
    const Cell start = map.entities().front().cell;
    while (state.KeepRunning()) {
        state.PauseTiming();
        std::vector<char> open = original;
        state.ResumeTiming();
        for (std::vector<char*> pending{open.data() + start.y * width + start.x}; !pending.empty();) {
            char* cell = pending.back();
            pending.pop_back();
            while (*cell != 0 && cell[-1] != 0) {
                --cell;
            }
            for (const char* first = cell; *cell != 0; *cell++ = 0) {
                for (char* beside : {cell - width, cell + width}) {
                    if (*beside != 0 && (cell == first || beside[-1] == 0)) {
                        pending.push_back(beside);
                    }
                }
            }
        }
        benchmark::DoNotOptimize(open);
    }
}

BENCHMARK(bareBlit)->Unit(benchmark::kMillisecond);
BENCHMARK(mapFrame)
    ->ArgName("permille")
    ->Arg(16)
    ->Arg(32)
    ->Arg(63)
    ->Arg(125)
    ->Arg(188)
    ->Arg(250)
    ->Arg(500)
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(mapFrameWithOverlays)->ArgName("permille")->Arg(16)->Arg(250)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(brushStep)->ArgName("size")->Arg(1)->Arg(16)->Unit(benchmark::kMillisecond);
BENCHMARK(thousandStrokes)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(placeActor)->Unit(benchmark::kMillisecond);
BENCHMARK(fill4096)->Unit(benchmark::kMillisecond);
BENCHMARK(bareScanlineFill4096)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace emberforge::bench
