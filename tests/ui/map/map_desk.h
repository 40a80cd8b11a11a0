// A window with the map editor in it, and a user's hands.
#pragma once

#include "tests/support/projects.h"
#include "ui/document/document.h"
#include "ui/map/map_editing.h"
#include "ui/map/map_page.h"

namespace emberforge::test {

/// Profane Capital with one more map, `room`, which is open. Its terrain is . # _ + c, and the eraser leaves dirt.
class MapDesk {
public:
    explicit MapDesk(std::string_view rows, const std::vector<std::string>& entities = {}, Texts files = {});

    /// Puts another map's page in front, in place of the present one.
    void open(std::string_view map);
    /// Clicks its tile in the palette: "terrain/wall".
    void choose(std::string_view record);
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
    void trigger(const char* action);
    void clickButton(const char* name);

    void hover(Cell cell, Qt::KeyboardModifiers keys = {});
    void press(Cell cell, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Cell cell, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Cell cell, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(Cell from, Cell to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);

    /// Of the open map, with | between the rows.
    QString rows() const;
    /// "undead 1,2; bonfire 0,0"
    QString entities() const;
    /// The selected area as rows of x and -; empty if there is none.
    QString area() const;
    /// What the canvas shows of a cell.
    QImage pictureOf(Cell cell) const;
    int steps() { return document.history().count(); }

    template <typename Widget>
    Widget& find(const char* name) const {
        auto* found = window.findChild<Widget*>(name);
        return found != nullptr ? *found : throw std::runtime_error(std::string("nothing is called ") + name);
    }

    Document document;
    QWidget window;
    MapEditing editing{document, &window};
    MapPage* page = nullptr;
    /// The last that was announced, and the last text for the status bar.
    QString message;
    QString status;
};

} // namespace emberforge::test
