#include "tests/ui/shell/editor_desk.h"

#include "tests/support/game.h"
#include "ui/map/map_page.h"
#include "ui/map/palette_panel.h"
#include "ui/play/game_session.h"
#include "ui/play/play_view.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QTextEdit>
#include <QTimer>

namespace emberforge::test {

EditorDesk::EditorDesk(const Folder* folder) {
    if (folder != nullptr) {
        window.openProject(QString::fromStdString(folder->path().string()));
    }
    window.setWindowState(Qt::WindowNoState);
    window.resize(1600, 960);
    window.show();
    settle();
}

void EditorDesk::settle() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // With no window manager, nothing hands the focus back when a dialog closes.
    if (QApplication::activePopupWidget() == nullptr) {
        QWidget* front = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
        if (front->isVisible() && !front->isActiveWindow()) {
            front->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(front));
        }
    }
}

GameSession& EditorDesk::game() const {
    return window.findChild<PlayView*>()->session();
}

QString EditorDesk::log() const {
    return window.findChild<QTextEdit*>("log")->toPlainText();
}

void EditorDesk::key(Qt::Key key, Qt::KeyboardModifiers keys) {
    settle();
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClick((popup != nullptr ? popup : QApplication::activeWindow())->windowHandle(), key, keys);
    settle();
}

void EditorDesk::keys(std::initializer_list<Qt::Key> keys) {
    std::ranges::for_each(keys, [this](Qt::Key each) { key(each); });
}

void EditorDesk::type(const QString& text) {
    for (const QChar character : text) {
        settle();
        QTest::keyClicks(QApplication::focusWidget(), character);
    }
}

void EditorDesk::click(const QString& button) {
    QTest::mouseClick(&shown<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void EditorDesk::goTo(const QString& name) {
    key(Qt::Key_P, Qt::ControlModifier);
    type(name);
    key(Qt::Key_Return);
}

void EditorDesk::choose(std::string_view record) {
    auto& palette = shown<PalettePanel>();
    QTest::mouseClick(palette.tiles(), Qt::LeftButton, {}, palette.pointOf(RecordKey::of(Path(record)).value()));
}

void EditorDesk::drag(Cell from, Cell to) {
    const auto& page = shown<MapPage>();
    QTest::mousePress(page.canvas(), Qt::LeftButton, {}, page.pointOf(from));
    QTest::mouseMove(page.canvas(), page.pointOf(to));
    QTest::mouseRelease(page.canvas(), Qt::LeftButton, {}, page.pointOf(to));
    settle();
}

void EditorDesk::typeInTable(const QString& row, const QString& column, const QString& text) {
    auto& table = shown<QTableView>("table");
    const QAbstractItemModel& model = *table.model();
    int across = 0;
    while (across < model.columnCount() && model.headerData(across, Qt::Horizontal) != column) {
        ++across;
    }
    const QModelIndex cell =
        model.match(model.index(0, 0), Qt::DisplayRole, row, 1, Qt::MatchExactly).value(0).siblingAtColumn(across);
    QVERIFY(cell.isValid());
    table.scrollTo(cell);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    type(text);
}

void EditorDesk::whenAsked(std::function<void(QDialog&)> answer) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(5);
}

void EditorDesk::answer(const QString& button) {
    whenAsked([button](QDialog& dialog) {
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (each->text().remove('&').startsWith(button)) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        dialog.reject();
        QFAIL(qPrintable("the question has no button " + button));
    });
}

void EditorDesk::saveAs(const Folder& folder) {
    whenAsked([&](QDialog& dialog) {
        auto* line = dialog.findChild<QLineEdit*>("folder");
        line->setText(QString::fromStdString(folder.path().string()));
        QTest::keyClick(line, Qt::Key_Return);
    });
    key(Qt::Key_S, Qt::ControlModifier);
}

void writeArena(const Folder& folder, std::string_view sample, std::string_view rows,
                const std::vector<std::string>& entities) {
    must(sampleStore(sample).saveAs(arena(sample, rows, entities), folder.path()));
}

} // namespace emberforge::test
