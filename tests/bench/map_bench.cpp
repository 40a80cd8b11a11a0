// Drawing and painting maps, beside the least that the same job could cost.
#include "core/edit/paint.h"
#include "tests/bench/editor.h"
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "ui/map/map_canvas.h"
#include "ui/map/open_map.h"
#include "ui/map/toolbox.h"

#include <QEventLoop>
#include <QPainter>
#include <QTimer>

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

const Glyph ground{'.'};
const Glyph paving{'_'};

Timing bareBlit() {
    // Some processors copy many times slower between rows that lie alike within their pages.
    QImage source(viewSize + QSize(64, 0), QImage::Format_RGB32);
    source.fill(Qt::gray);
    QImage target(viewSize, QImage::Format_RGB32);
    QPainter painter(&target);
    return timingOf([&] { painter.drawImage(0, 0, source); });
}

enum class Overlaid : bool { No, Yes };

/// At the slowest of these zooms. The view moves a little for each frame.
Measurement frames(const Size& size, Seed seed, const std::vector<double>& zooms, Overlaid overlaid) {
    Editor editor(generatedGame(size, seed));
    editor.widen();
    if (overlaid == Overlaid::Yes) {
        editor.toolbox().changeView([](ViewSettings& view) { view.distances = view.threats = true; });
        QEventLoop untilShown;
        QTimer::singleShot(100, &untilShown, &QEventLoop::quit);
        untilShown.exec();
    }
    double slowest = 0;
    for (qreal step = 7; const double zoom : zooms) {
        editor.map().view().setZoom(zoom);
        editor.lookAt({size.width / 2, size.height / 2});
        editor.settle();
        slowest = std::max(slowest, timingOf([&] {
                                        step = -step;
                                        editor.map().view().panBy({step, step});
                                        editor.map().canvas()->repaint();
                                    }).seconds);
    }
    return {{slowest}, "a bare blit", bareBlit()};
}

/// One more cell of a stroke: the mouse event, the edit, the undo record and the repaint.
Measurement brushSteps(const Size& size, Seed seed, int brushSize) {
    Editor editor(generatedGame(size, seed));
    editor.widen();
    const CellRect area{size.width / 2 - 20, size.height / 2 - 10, 40, 20};
    editor.map().view().setZoom(1);
    editor.lookAt({size.width / 2, size.height / 2});
    editor.toolbox().change([&](ToolSettings& settings) { settings.brushSize = brushSize; });
    int step = -1;
    Cell cell;
    const auto moveOn = [&] {
        const int pass = ++step / area.width;
        cell = {area.x + step % area.width, area.y + pass % area.height};
        if (cell.x == area.x) {
            editor.mouse(QEvent::MouseButtonRelease, cell);
            // No pass paints what it would cover already, so every step changes the map.
            editor.toolbox().hold({TableKind::Terrain, Id(pass % 2 == 0 ? "valley" : "cemetery")});
            editor.mouse(QEvent::MouseButtonPress, cell - Cell{1, 0});
        }
    };
    moveOn();
    return {timingOf([&] { editor.mouse(QEvent::MouseMove, cell); }, moveOn)};
}

/// Of 20 cells each, all over the map.
Measurement thousandStrokes(Seed seed) {
    const Editor editor(generatedGame(large, seed));
    editor.map().view().setZoom(1);
    editor.toolbox().hold({TableKind::Terrain, Id("cemetery")});
    SeededDice dice(seed);
    const double before = mebibytesOnTheHeap();
    const double seconds = secondsOf([&] {
        for (int stroke = 0; stroke < 1000; ++stroke) {
            const Cell start{static_cast<int>(dice.below(large.width - 20)),
                             static_cast<int>(dice.below(large.height - 20))};
            editor.lookAt(start);
            editor.mouse(QEvent::MouseButtonPress, start);
            for (int step = 1; step < 20; ++step) {
                editor.mouse(QEvent::MouseMove, start + Cell{step, step / 2});
            }
            editor.mouse(QEvent::MouseButtonRelease, start + Cell{19, 9});
        }
    });
    return {{.seconds = seconds, .mebibytesHeld = mebibytesOnTheHeap() - before}};
}

/// From the click to the repaint.
Measurement placeActor(const Size& size, Seed seed) {
    const Editor editor(generatedGame(size, seed));
    const Grid grid = editor.map().map().grid();
    const Cell cell = *nearestCell({size.width / 2, size.height / 2}, 20,
                                   [&](Cell near) { return grid.contains(near) && grid.at(near) == paving; });
    editor.map().view().setZoom(1);
    editor.lookAt(cell);
    editor.toolbox().hold({TableKind::Actors, Id("skeleton")});
    return {timingOf([&] { editor.mouse(QEvent::MouseButtonPress, cell); },
                     [&] {
                         editor.mouse(QEvent::MouseButtonRelease, cell);
                         editor.undo();
                     })};
}

/// In place, on one byte to a cell, with no undo. The map has wall all around, so no bounds are tested.
void bareScanlineFill(std::vector<char>& open, std::ptrdiff_t width, Cell start) {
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
}

Measurement fill(Terrain terrain, Seed seed) {
    const Project project = generatedGame({"", 4096, 4096, 1, 0, terrain}, seed);
    const MapView map = *MapView::find(project, generatedMap);
    const Cell start = map.entities().front().cell;
    std::vector<char> original;
    map.grid().bounds().forEach([&](Cell cell) { original.push_back(map.grid().at(cell) == ground ? 1 : 0); });
    const auto ours = [&] { return secondsOf([&] { floodFill(project, generatedMap, start, paving); }); };
    const auto bare = [&] {
        std::vector<char> open = original;
        return secondsOf([&] { bareScanlineFill(open, map.grid().width(), start); });
    };
    const std::vector<double> seconds = mediansOf({ours, bare});
    return {{seconds[0]}, "a bare scanline fill", {seconds[1]}};
}

} // namespace

Section mapSection(Seed seed) {
    Section section{"Maps"};
    const std::vector<double> far{0.016, 0.032, 0.063, 0.125};
    const std::vector<double> near{0.188, 0.25, 0.5, 1, 4};
    for (const Size& size : sizes) {
        const Aim frame{.milliseconds = size.width <= large.width ? 4.0 : 0};
        section.add(fmt::format("a frame at 1.6% to 12%, {}", size.name), frame,
                    [=] { return frames(size, seed, far, Overlaid::No); });
        section.add(fmt::format("a frame at 19% to 400%, {}", size.name), frame,
                    [=] { return frames(size, seed, near, Overlaid::No); });
    }
    section.add("a frame with distances and threats, large", {.milliseconds = 4},
                [=] { return frames(large, seed, {0.016, 0.063, 0.25, 1}, Overlaid::Yes); });
    for (const Size& size : sizes) {
        section.add(fmt::format("a brush step, {}", size.name), {.milliseconds = 4},
                    [=] { return brushSteps(size, seed, 1); });
    }
    section.add("a brush step of size 16, large", {.milliseconds = 4}, [=] { return brushSteps(large, seed, 16); });
    section.add("1,000 strokes, large", {.mebibytesHeld = 50}, [=] { return thousandStrokes(seed); });
    // The tenfold map has no room for one more.
    for (const Size& size : {small, large}) {
        section.add(fmt::format("place an actor, {}", size.name), {}, [=] { return placeActor(size, seed); });
    }
    section.add("fill a 4096x4096 dungeon", {.milliseconds = 50}, [=] { return fill(Terrain::Dungeon, seed); });
    section.add("fill 4096x4096 caves", {.milliseconds = 50}, [=] { return fill(Terrain::Caves, seed); });
    return section;
}

} // namespace emberforge::bench
