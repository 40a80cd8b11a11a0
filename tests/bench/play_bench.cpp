// Playing, in the editor and in the player: the first frame, a turn, a live edit, and a long timeline.
#include "core/edit/typed.h"
#include "core/game/playthrough.h"
#include "tests/bench/editor.h"
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "ui/play/play_view.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

Timing firstFrame(Editor& editor) {
    return timingOf([&] { editor.togglePlay(); },
                    [&] {
                        editor.togglePlay();
                        editor.settle();
                    });
}

Timing liveEdit(Editor& editor) {
    editor.togglePlay();
    int damage = 0;
    return timingOf([&] {
        editor.apply(
            setTyped(editor.document().project(), Path("weapons/broadsword/damage"), std::to_string(++damage)));
    });
}

Timing turn(Editor& editor) {
    editor.togglePlay();
    auto* view = editor.window().findChild<PlayView*>();
    return timingOf([&] {
        QKeyEvent wait(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier);
        QCoreApplication::sendEvent(view, &wait);
        Editor::repaint();
    });
}

/// Three turns a second, with an edit each minute.
Measurement stepBackAfterAnHour(Seed seed) {
    constexpr std::size_t turns = std::size_t{3} * 3600;
    Project project = generatedGame(large, seed);
    const double before = mebibytesOnTheHeap();
    Playthrough run = must(Playthrough::begin(compile(project), {}));
    for (std::size_t played = 0; played < turns; ++played) {
        run.act({});
        if (played % 180 == 0) {
            project = must(setTyped(project, Path("weapons/giant_axe/damage"), std::to_string(played % 50)));
            must(run.retune(compile(project)));
        }
    }
    const double held = mebibytesOnTheHeap() - before;
    return {{.seconds = timingOf([&] { run.seek(run.position() - 1); }).seconds, .mebibytesHeld = held}};
}

struct Job {
    std::string_view what;
    Timing (*time)(Editor&);
    /// For each size.
    std::array<double, sizes.size()> milliseconds;
};

} // namespace

Section playSection(Seed seed) {
    Section section{"Playing"};
    for (const Job& job :
         {Job{"F5 to the first frame", firstFrame, {30, 200}}, Job{"a live edit to its effect", liveEdit, {30, 200}},
          Job{"a turn, with its frame", turn, {8, 8}}}) {
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            section.add(fmt::format("{}, {}", job.what, sizes[index].name), {.milliseconds = job.milliseconds[index]},
                        [=] {
                            Editor editor(generatedGame(sizes[index], seed));
                            return Measurement{job.time(editor)};
                        });
        }
    }
    section.add("a step back after an hour, large", {.mebibytesHeld = 200}, [=] { return stepBackAfterAnHour(seed); });
    for (const Size& size : sizes) {
        section.add(fmt::format("start the player to its first frame, {}", size.name), {}, [=] {
            return Measurement{Workshop(generatedGame(size, seed)).timeToShow("emberforge-player", "GameCanvas")};
        });
    }
    return section;
}

} // namespace emberforge::bench
