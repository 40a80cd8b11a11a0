#include "ui/map/open_map.h"

#include "core/model/record_fields.h"
#include "ui/render/text.h"

namespace emberforge {

OpenMap::OpenMap(Toolbox& toolbox, Id id, QObject* parent) : QObject(parent), toolbox_(toolbox), id_(std::move(id)) {
    readContents();
    readSelection();
    connect(&document(), &Document::changed, this, &OpenMap::follow);
    connect(&document(), &Document::selectionChanged, this, &OpenMap::readSelection);
}

void OpenMap::follow(const Changes& changes) {
    const auto change = changes.maps.find(id_);
    const bool differs = change != changes.maps.end();
    if (changes.rules() || (differs && (change->second.size || change->second.entities))) {
        readContents();
        emit contentsChanged();
    } else if (differs) {
        grid_ = view()->grid();
        emit terrainChanged(change->second.cells);
    }
}

void OpenMap::readContents() {
    const std::optional<MapView> map = view();
    grid_ = map ? map->grid() : Grid();
    entityList_ = map ? map->record().value(fields::map::entities) : Value();
    entities_ = map ? map->entities() : std::vector<Entity>();
    figures_ = figuresOf(project(), entities_);
    if (area_ && area_->map() != grid_.bounds()) {
        area_.reset();
    }
}

void OpenMap::readSelection() {
    const Path own = mapPath(id_);
    std::vector<std::size_t> selected;
    for (const Path& path : document().selection()) {
        if (const std::optional<std::size_t> index = path.startsWith(own) ? entityIndexOf(path) : std::nullopt) {
            selected.push_back(*index);
        }
    }
    std::ranges::sort(selected);
    if (selected != selected_) {
        selected_ = std::move(selected);
        if (!selected_.empty()) {
            area_.reset();
        }
        emit selectionChanged();
    }
}

const Entity* OpenMap::entity(std::size_t index) const {
    const auto found = std::ranges::lower_bound(entities_, index, {}, &Entity::index);
    return found != entities_.end() && found->index == index ? &*found : nullptr;
}

std::vector<const Entity*> OpenMap::entitiesOn(Cell cell) const {
    std::vector<const Entity*> found;
    for (const Entity& entity : entities_) {
        if (entity.cell == cell) {
            found.insert(entity.isActor() ? found.begin() : found.end(), &entity);
        }
    }
    return found;
}

std::vector<std::size_t> OpenMap::entitiesWhere(const std::function<bool(Cell)>& holds) const {
    std::vector<std::size_t> found;
    for (const Entity& entity : entities_) {
        if (holds(entity.cell)) {
            found.push_back(entity.index);
        }
    }
    return found;
}

const Entity* OpenMap::player() const {
    return playerAmong(project(), entities_);
}

QString OpenMap::nameOf(const Entity& entity) const {
    const std::optional<RecordView> record = entity.view(project());
    return toQString(record ? record->name() : entity.record.id.text());
}

QString OpenMap::describe(Cell cell) const {
    if (!grid_.contains(cell)) {
        return {};
    }
    const Legend legend(project());
    const Legend::Entry* terrain = legend.find(grid_.at(cell));
    QStringList parts{QString("%1, %2").arg(cell.x).arg(cell.y),
                      terrain != nullptr ? toQString(emberforge::nameOf(project(), {TableKind::Terrain, terrain->id}))
                                         : tr("Unknown terrain")};
    for (const Entity* entity : entitiesOn(cell)) {
        parts << nameOf(*entity);
    }
    return parts.join("  ");
}

void OpenMap::selectArea(CellSet area) {
    if (!selected_.empty()) {
        selectEntities({});
    }
    area_ = area.empty() ? std::nullopt : std::optional(std::move(area));
    emit selectionChanged();
}

void OpenMap::selectEntities(const std::vector<std::size_t>& indices) {
    if (std::exchange(area_, std::nullopt)) {
        emit selectionChanged();
    }
    document().select(pathsOf(indices));
}

Selection OpenMap::pathsOf(const std::vector<std::size_t>& indices) const {
    Selection paths;
    for (const std::size_t index : indices) {
        paths.push_back(entityPath(id_, index));
    }
    return paths.empty() && view() ? Selection{mapPath(id_)} : paths;
}

Piece OpenMap::selectedPiece() const {
    Piece piece;
    if (area_ && toolbox_.canEdit(Layer::Terrain)) {
        piece.terrain = *area_;
    }
    if (toolbox_.canEdit(Layer::Entities)) {
        piece.entities = area_ ? entitiesWhere([&](Cell cell) { return area_->contains(cell); }) : selected_;
    }
    return piece;
}

bool OpenMap::mayEdit(Layer layer) const {
    if (!toolbox_.canEdit(layer)) {
        emit document().announced(layer == Layer::Terrain
                                      ? tr("The terrain is hidden or locked; change that in the View menu")
                                      : tr("The entities are hidden or locked; change that in the View menu"),
                                  true);
    }
    return toolbox_.canEdit(layer);
}

} // namespace emberforge
