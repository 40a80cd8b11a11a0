// A map's tab: the tool's options over the canvas.
#pragma once

#include "core/base/id.h"
#include "ui/document/page.h"

namespace emberforge {

class MapCanvas;
class OpenMap;
class Toolbox;

/// Made by MapEditing. It outlives its map, and shows it again if undo brings it back.
class MapPage : public Page {
    Q_OBJECT

public:
    MapPage(std::shared_ptr<Toolbox> toolbox, const Id& map);
    ~MapPage() override;

    const Id& mapId() const;
    /// The cell under the mouse or the keyboard's cursor, or the last one that was.
    std::optional<Cell> cursorCell() const;
    /// The widget that takes mouse events.
    QWidget* canvas() const;
    /// The cell's centre in canvas(). It may be out of view: see reveal().
    QPoint pointOf(Cell cell) const;

    void reveal(const Path& path, std::optional<Cell> cell) override;
    bool supports(EditCommand command) const override;
    void perform(EditCommand command) override;

    OpenMap& map() const { return *map_; }
    MapCanvas& view() const { return *view_; }

signals:
    void findRequested();

private:
    std::shared_ptr<Toolbox> toolbox_;
    std::unique_ptr<OpenMap> map_;
    /// These two go before the map that they show.
    std::unique_ptr<MapCanvas> view_;
    std::unique_ptr<QWidget> options_;
};

} // namespace emberforge
