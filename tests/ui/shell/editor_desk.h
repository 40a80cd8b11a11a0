// The whole editor in a window, and a user's hands.
#pragma once

#include "tests/support/projects.h"
#include "ui/document/document.h"
#include "ui/shell/main_window.h"

#include <QApplication>

class QDialog;

namespace emberforge {
class GameSession;
}

namespace emberforge::test {

/// The first of that name that is showing, in any window.
template <typename Widget>
Widget& shown(const QString& name = {}) {
    Widget* found = nullptr;
    const bool appeared = QTest::qWaitFor([&] {
        for (QWidget* widget : QApplication::allWidgets()) {
            found = widget->isVisible() && (name.isEmpty() || widget->objectName() == name)
                        ? qobject_cast<Widget*>(widget)
                        : nullptr;
            if (found != nullptr) {
                return true;
            }
        }
        return false;
    });
    return appeared ? *found : throw std::runtime_error("nothing called " + name.toStdString() + " is showing");
}

class EditorDesk {
public:
    /// On the welcome page, or with the project in that folder.
    explicit EditorDesk(const Folder* folder = nullptr);

    Document& document() const { return *window.document(); }
    const Project& project() const { return document().project(); }
    GameSession& game() const;
    QString log() const;

    /// Through the window system, so that shortcuts and focus work as for a user.
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
    void keys(std::initializer_list<Qt::Key> keys);
    void type(const QString& text);
    void click(const QString& button);
    /// With Ctrl+P.
    void goTo(const QString& name);
    /// Clicks its tile in the palette: "terrain/wall".
    void choose(std::string_view record);
    void drag(Cell from, Cell to);
    void clickCell(Cell cell) { drag(cell, cell); }
    /// Clicks a cell of the table in front, and types into it without entering.
    void typeInTable(const QString& row, const QString& column, const QString& text);
    /// Runs `answer` on the next dialog that waits for one.
    void whenAsked(std::function<void(QDialog&)> answer);
    /// Clicks the button of that text in the next question.
    void answer(const QString& button);
    void saveAs(const Folder& folder);

    MainWindow window;

private:
    void settle();
};

/// A sample with a small start map, `test`, saved in the folder.
void writeArena(const Folder& folder, std::string_view sample, std::string_view rows,
                const std::vector<std::string>& entities);

} // namespace emberforge::test
