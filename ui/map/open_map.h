// One map of the document as its tab sees it: its contents, read once for each change, and what is selected on it.
#pragma once

#include "ui/document/document.h"
#include "ui/map/toolbox.h"
#include "ui/render/map_renderer.h"

namespace emberforge {

/// While the project has no such map, it is empty.
///
/// The selection is either an area, which is the tab's own, or entities, which the document holds for every panel.
class OpenMap : public QObject {
    Q_OBJECT

public:
    OpenMap(Toolbox& toolbox, Id id, QObject* parent = nullptr);

    Toolbox& toolbox() const { return toolbox_; }
    Document& document() const { return toolbox_.document(); }
    const Project& project() const { return document().project(); }
    const Id& id() const { return id_; }
    std::optional<MapView> view() const { return MapView::find(project(), id_); }

    const Grid& grid() const { return grid_; }
    /// In the order of the map's list.
    const std::vector<Entity>& entities() const { return entities_; }
    const std::vector<Figure>& figures() const { return figures_; }
    const Entity* entity(std::size_t index) const;
    /// Actors first, as they are drawn on top.
    std::vector<const Entity*> entitiesOn(Cell cell) const;
    std::vector<std::size_t> entitiesWhere(const std::function<bool(Cell)>& holds) const;
    const Entity* player() const;
    /// Its name as overridden.
    QString nameOf(const Entity& entity) const;
    /// "12, 7  Dirt  Yhorm the Giant"
    QString describe(Cell cell) const;

    /// Null if no area is selected.
    const CellSet* area() const { return area_ ? &*area_ : nullptr; }
    /// In order.
    const std::vector<std::size_t>& selectedEntities() const { return selected_; }
    void selectArea(CellSet area);
    /// With none, the map itself is selected.
    void selectEntities(const std::vector<std::size_t>& indices);
    Selection pathsOf(const std::vector<std::size_t>& indices) const;
    /// What is selected, of the layers that can be edited.
    Piece selectedPiece() const;

    /// Says why, if the layer is hidden or locked.
    bool mayEdit(Layer layer) const;

signals:
    /// Nothing else differs.
    void terrainChanged(const emberforge::CellRect& cells);
    /// Its size, its entities or how they look.
    void contentsChanged();
    void selectionChanged();

private:
    void follow(const Changes& changes);
    void readContents();
    void readSelection();

    Toolbox& toolbox_;
    Id id_;
    Grid grid_;
    /// Keeps alive what entities_ points into, across the versions that share it.
    Value entityList_;
    std::vector<Entity> entities_;
    std::vector<Figure> figures_;
    std::optional<CellSet> area_;
    std::vector<std::size_t> selected_;
};

} // namespace emberforge
