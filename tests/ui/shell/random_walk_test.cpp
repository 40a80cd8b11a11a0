// A seeded user who presses anything: nothing crashes, the result saves whole, and undo leads back to the start.
#include "core/base/dice.h"
#include "core/storage/built_in.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/shell/pages.h"

#include <QMenu>
#include <QMenuBar>
#include <QTimer>
#include <QWindow>

using namespace emberforge;
using namespace emberforge::test;

class RandomWalkTest : public QObject {
    Q_OBJECT

    template <typename List>
    static auto oneOf(const List& list, Dice& dice) {
        return *(list.begin() + static_cast<std::ptrdiff_t>(dice.below(static_cast<std::uint64_t>(list.size()))));
    }

    /// All but the File menu, which would close the project or write outside the test's folder.
    static QList<QAction*> commandsOf(const MainWindow& window) {
        QList<QAction*> commands;
        for (QList<QAction*> pending = window.menuBar()->actions().mid(1); !pending.isEmpty();) {
            if (QAction* action = pending.takeLast(); action->menu() != nullptr) {
                pending += action->menu()->actions();
            } else if (action->isEnabled() && !action->isSeparator() && action->objectName() != "lightTheme") {
                commands << action;
            }
        }
        return commands;
    }

    static void act(EditorDesk& desk, Dice& dice) {
        constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Delete,
                                  Qt::Key_1,      Qt::Key_2,      Qt::Key_X,   Qt::Key_B};
        const auto somewhere = [&] {
            return QPoint(static_cast<int>(dice.below(static_cast<std::uint64_t>(desk.window.width()))),
                          90 + static_cast<int>(dice.below(800)));
        };
        switch (dice.below(8)) {
        case 0:
            emit desk.document().revealRequested(oneOf(pagesOf(desk.project()), dice).key, std::nullopt);
            break;
        case 1:
        case 2:
            oneOf(commandsOf(desk.window), dice)->trigger();
            break;
        case 3:
        case 4:
            QTest::keyClick(desk.window.windowHandle(), oneOf(keys, dice));
            break;
        default:
            const QPoint from = somewhere();
            const QPoint to = from + QPoint(static_cast<int>(dice.below(3)) * 4, 0);
            QTest::mousePress(desk.window.windowHandle(), Qt::LeftButton, {}, from);
            QTest::mouseRelease(desk.window.windowHandle(), Qt::LeftButton, {}, to);
        }
    }

private slots:
    void anythingCanBePressed_data() {
        QTest::addColumn<QString>("sample");
        std::ranges::for_each(sampleNames(), [](const std::string& name) {
            QTest::addRow("%s", name.c_str()) << QString::fromStdString(name);
        });
    }
    void anythingCanBePressed() {
        QFETCH(QString, sample);
        EditorDesk desk;
        desk.click(sample);
        const Project start = desk.project();
        const auto dismiss = [] {
            for (QWidget* open : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
                if (open != nullptr) {
                    open->close();
                }
            }
        };
        // For the dialogs and menus that wait for an answer.
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, dismiss);
        impatience.start(5);
        SeededDice dice{Seed{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("WALK_SEED"))}};
        for (int action = 0; action < 250; ++action) {
            act(desk, dice);
            dismiss();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        const ProjectStore reopened =
            ProjectStore::fromFiles({must(desk.document().store().filesOf(desk.project())), {}});
        QVERIFY(reopened.project() == desk.project());
        desk.document().history().setIndex(0);
        QVERIFY(desk.project() == start);
    }
};

EMBERFORGE_TEST(RandomWalkTest)
#include "random_walk_test.moc"
