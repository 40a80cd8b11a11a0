// A seeded user who presses anything: nothing crashes, no name is taken for markup, the result saves whole, and undo
// leads back to the start. WALK_SEED and WALK_ACTIONS choose another walk.
#include "core/base/dice.h"
#include "core/edit/values.h"
#include "core/model/owner.h"
#include "core/storage/built_in.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/shell/pages.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTextDocument>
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

    static constexpr auto tag = "<s>";

    static Project withTagsInNames(Project project) {
        forEachOwner(Project(project), [&](const Owner& owner) {
            for (const Field* field : owner.fields) {
                if (const std::string_view text = owner.view.text(*field);
                    field->kind == FieldKind::Text && !text.empty() && field->key != "kind") {
                    project = setValue(std::move(project), owner.path / field->key, Value(tag + std::string(text)));
                }
            }
        });
        return project;
    }

    /// What the widget hands to Qt in a place where Qt reads HTML.
    static QStringList richTextsOf(const QWidget& widget) {
        QStringList texts{widget.toolTip()};
        if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->textFormat() != Qt::PlainText) {
            texts << label->text();
        }
        if (const auto* document = widget.findChild<QTextDocument*>();
            document && widget.inherits("QAbstractScrollArea")) {
            texts << document->toHtml().replace("line-through", tag);
        }
        const auto* tabs = qobject_cast<const QTabBar*>(&widget);
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
            texts << tabs->tabToolTip(tab);
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view && view->model() != nullptr) {
            for (const QModelIndex& item : view->model()->match(view->model()->index(0, 0), Qt::ToolTipRole, tag, 1,
                                                                Qt::MatchContains | Qt::MatchRecursive)) {
                texts << item.data(Qt::ToolTipRole).toString();
            }
        }
        return texts;
    }

    static void noteMarkup(QSet<QString>& found) {
        for (const QWidget* widget : QApplication::allWidgets()) {
            for (const QString& text : widget->isVisible() ? richTextsOf(*widget).filter(tag) : QStringList()) {
                found << QString("%1 %2: %3").arg(widget->metaObject()->className(), widget->objectName(), text);
            }
        }
    }

    static void hover(QWidget& window, QPoint point) {
        if (QWidget* widget = window.childAt(point)) {
            QHelpEvent help(QEvent::ToolTip, widget->mapFrom(&window, point), window.mapToGlobal(point));
            QApplication::sendEvent(widget, &help);
        }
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
            hover(desk.window, from);
            QTest::mousePress(desk.window.windowHandle(), Qt::LeftButton, {}, from);
            QTest::mouseRelease(desk.window.windowHandle(), Qt::LeftButton, {}, to);
        }
    }

private slots:
    void noPageTakesANameForMarkup() {
        EditorDesk desk;
        desk.click("profane-capital");
        desk.document().apply("Tag", withTagsInNames(desk.project()));
        std::vector<Path> places;
        std::ranges::transform(pagesOf(desk.project()), std::back_inserter(places), &PageEntry::key);
        for (const char* thing :
             {"weapons/storm_ruler", "actors/yhorm", "abilities/wind_slash", "maps/catacombs/entities/0", "project"}) {
            places.emplace_back(thing);
        }
        QSet<QString> markup;
        for (const Path& place : places) {
            emit desk.document().revealRequested(place, std::nullopt);
            QApplication::processEvents();
            noteMarkup(markup);
        }
        desk.keys({Qt::Key_F5, Qt::Key_Left});
        noteMarkup(markup);
        QCOMPARE(markup.values().join('\n'), "");
    }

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
        desk.document().apply("Tag", withTagsInNames(start));
        QSet<QString> markup;
        const auto dismiss = [&] {
            noteMarkup(markup);
            for (QWidget* open : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
                if (open != nullptr) {
                    open->close();
                }
            }
        };
        // For the dialogs and menus that wait for an answer.
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, [&] {
            if (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr) {
                dismiss();
            }
        });
        impatience.start(5);
        SeededDice dice{Seed{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("WALK_SEED"))}};
        for (int action = 0; action < std::max(250, qEnvironmentVariableIntValue("WALK_ACTIONS")); ++action) {
            act(desk, dice);
            dismiss();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QCOMPARE(markup.values().join('\n'), "");
        const ProjectStore reopened =
            ProjectStore::fromFiles({must(desk.document().store().filesOf(desk.project())), {}});
        QVERIFY(reopened.project() == desk.project());
        desk.document().history().setIndex(0);
        QVERIFY(desk.project() == start);
    }
};

EMBERFORGE_TEST(RandomWalkTest)
#include "random_walk_test.moc"
