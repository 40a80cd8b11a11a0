// The editor as a designer drives it: starting up, F5, a turn, a live edit, and a long timeline.
#include "core/edit/records.h"
#include "core/edit/typed.h"
#include "core/game/playthrough.h"
#include "core/model/map_view.h"
#include "tests/bench/large_project.h"
#include "ui/document/document.h"
#include "ui/play/play_view.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/play_control.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QKeyEvent>

#include <benchmark/benchmark.h>
#include <malloc.h>

using namespace emberforge;

namespace {

/// 2048 by 2048 with 10,000 entities and 5,000 weapons, and a player whom nothing kills.
Project largeGame() {
    Project project = *setTyped(bench::largeDungeon(2048, 10'000, Seed{7}), Path("actors/unkindled/hp"), "1000000");
    const Value blade(
        Value::Members{{"inherits", Value(std::string("broadsword"))}, {"damage", Value(std::string("price / 20"))}});
    while (project.table(TableKind::Weapons).size() < 5000) {
        const std::string name = fmt::format("Blade {}", project.table(TableKind::Weapons).size());
        project = addRecord(std::move(project), TableKind::Weapons, name, blade).project;
    }
    return project;
}

struct Editor {
    explicit Editor(bool large) {
        window.openBuiltIn("profane-capital");
        window.setWindowState(Qt::WindowNoState);
        window.resize(1920, 1080);
        window.show();
        if (large) {
            window.document()->apply("Load", largeGame());
            window.workspace()->pages().open(mapPath(bench::largeMap));
        }
        QApplication::processEvents();
    }
    void togglePlay() const {
        window.workspace()->play().playAction()->trigger();
        QApplication::processEvents();
    }

    MainWindow window;
};

void playToFirstFrame(benchmark::State& state) {
    const Editor editor(state.range() != 0);
    for ([[maybe_unused]] const auto run : state) {
        editor.togglePlay();
        state.PauseTiming();
        editor.togglePlay();
        state.ResumeTiming();
    }
}

void liveEdit(benchmark::State& state) {
    const Editor editor(state.range() != 0);
    editor.togglePlay();
    Document& document = *editor.window.document();
    int damage = 0;
    for ([[maybe_unused]] const auto run : state) {
        document.apply("Tune",
                       setTyped(document.project(), Path("weapons/broadsword/damage"), std::to_string(++damage)));
        QApplication::processEvents();
    }
}

void turnOfPlay(benchmark::State& state) {
    const Editor editor(state.range() != 0);
    editor.togglePlay();
    auto* view = editor.window.findChild<PlayView*>();
    for ([[maybe_unused]] const auto run : state) {
        QKeyEvent wait(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier);
        QApplication::sendEvent(view, &wait);
        QApplication::processEvents();
    }
}

/// Three turns a second for an hour, with an edit each minute. The time is that of a step back afterwards.
void hourOfTimeline(benchmark::State& state) {
    constexpr std::size_t turns = std::size_t{3} * 3600;
    Project project = largeGame();
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); };
    const double before = heap();
    Playthrough run = *Playthrough::begin(compile(project), {});
    for (std::size_t turn = 0; turn < turns; ++turn) {
        run.act({});
        if (turn % 180 == 0) {
            project = *setTyped(project, Path("weapons/giant_axe/damage"), std::to_string(turn % 50));
            benchmark::DoNotOptimize(run.retune(compile(project)));
        }
    }
    state.counters["MiB"] = heap() - before;
    for ([[maybe_unused]] const auto each : state) {
        run.seek(run.position() - 1);
    }
}

} // namespace

BENCHMARK(playToFirstFrame)
    ->ArgName("large")
    ->DenseRange(0, 1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(10);
BENCHMARK(liveEdit)->ArgName("large")->DenseRange(0, 1)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(20);
BENCHMARK(turnOfPlay)
    ->ArgName("large")
    ->DenseRange(0, 1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(100);
BENCHMARK(hourOfTimeline)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(100);
