// What a designer does to a whole project in the editor. Each figure includes the repaint.
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "core/edit/resize.h"
#include "core/edit/typed.h"
#include "core/model/map_view.h"
#include "tests/bench/editor.h"
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "ui/shell/picks.h"
#include "ui/shell/quick_picker.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QStandardPaths>
#include <QThread>

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

const Glyph paving{'_'};

Timing openProject(Editor& editor) {
    return timingOf([&] { editor.reopen(); }, [&] { editor.settle(); });
}

Timing save(Editor& editor) {
    Cell cell;
    const auto paint = [&] {
        cell = cell.x == 79 ? Cell{0, cell.y + 1} : cell + Cell{1, 0};
        editor.apply(paintCells(editor.document().project(), generatedMap, std::array{cell}, Glyph{'c'}));
    };
    paint();
    return timingOf([&] { must(editor.document().save()); }, paint);
}

template <Result<Project> (*edit)(const Project&)>
Timing applying(Editor& editor) {
    return timingOf([&] { editor.apply(edit(editor.document().project())); }, [&] { editor.undo(); });
}

Result<Project> changeDamage(const Project& project) {
    return setTyped(project, Path("weapons/giant_axe/damage"), "51");
}

Result<Project> renameSkeleton(const Project& project) {
    return renameRecord(project, {TableKind::Actors, Id("skeleton")}, Id("bones"));
}

Result<Project> growMap(const Project& project) {
    const CellRect bounds = MapView::find(project, generatedMap)->grid().bounds();
    return resizeMap(project, generatedMap, {-5, -5, bounds.width + 10, bounds.height + 10}, paving);
}

/// With the pause that the checks wait for.
Timing checks(Editor& editor) {
    return timingOf(
        [&] {
            editor.apply(changeDamage(editor.document().project()));
            editor.settle();
        },
        [&] { editor.undo(); });
}

/// Until a crash would no longer lose it, with the pause that the copy waits for.
Timing recoveryCopy(Editor& editor) {
    const auto waitUntilCopyIs = [](bool there) {
        const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        const auto isThere = [&] {
            for (QDirIterator files(data, {"project.yaml"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                if (files.next().endsWith("/edited/project.yaml")) {
                    return true;
                }
            }
            return false;
        };
        while (isThere() != there) {
            QCoreApplication::processEvents();
            QThread::msleep(2);
        }
    };
    return timingOf(
        [&] {
            editor.apply(changeDamage(editor.document().project()));
            waitUntilCopyIs(true);
        },
        [&] {
            editor.undo();
            waitUntilCopyIs(false);
        });
}

Timing goToAnything(Editor& editor) {
    return timingOf([&] {
        QuickPicker picker({}, placePicks(editor.document()), &editor.window());
        picker.show();
        Editor::repaint();
    });
}

} // namespace

Section editorSection(Seed seed) {
    Section section{"The editor"};
    for (const Size& size : sizes) {
        const Aim aim{.milliseconds = size.width == small.width ? 300.0 : 0};
        section.add(fmt::format("start to the map on screen, {}", size.name), aim, [=] {
            return Measurement{Workshop(generatedGame(size, seed)).timeToShow("emberforge", "MapCanvas")};
        });
    }
    using Job = std::pair<std::string_view, Timing (*)(Editor&)>;
    for (const Job& job : {Job{"open a project", openProject}, Job{"save a painted cell", save},
                           Job{"change a field", applying<changeDamage>}, Job{"that change to its problems", checks},
                           Job{"rename a placed actor", applying<renameSkeleton>},
                           Job{"resize the map", applying<growMap>}, Job{"Ctrl+P", goToAnything}}) {
        for (const Size& size : sizes) {
            section.add(fmt::format("{}, {}", job.first, size.name), {}, [=] {
                Editor editor(generatedGame(size, seed));
                return Measurement{job.second(editor)};
            });
        }
    }
    for (const Size& size : sizes) {
        section.add(fmt::format("an edit to its recovery copy, {}", size.name), {.milliseconds = 2000}, [=] {
            Editor editor(generatedGame(size, seed));
            return Measurement{recoveryCopy(editor)};
        });
    }
    return section;
}

} // namespace emberforge::bench
