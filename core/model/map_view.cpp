#include "core/model/map_view.h"

#include "core/model/owner.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

std::optional<Entity> Entity::from(const Value& fields, std::size_t index) {
    const StepKind* kind = kindOfStep(StepFamily::Entities, fields);
    const RecordView view(fields);
    const std::optional<Cell> cell = view.cell(fields::entity::at);
    if (kind == nullptr || !cell) {
        return std::nullopt;
    }
    return Entity{index, {*kind->lead().refersTo, view.id(kind->lead())}, *cell, &fields};
}

std::optional<RecordView> Entity::view(const Project& project) const {
    const std::optional<RecordView> base = RecordView::find(project, record);
    return base ? std::optional(base->overriddenBy(*fields)) : std::nullopt;
}

bool Entity::isPlayer(const Project& project) const {
    const std::optional<RecordView> actor = isActor() ? view(project) : std::nullopt;
    return actor && actor->choice<Behaviour>(fields::actor::behaviour) == Behaviour::Player;
}

const Entity* playerAmong(const Project& project, std::span<const Entity> entities) {
    const auto found = std::ranges::find_if(entities, [&](const Entity& entity) { return entity.isPlayer(project); });
    return found != entities.end() ? &*found : nullptr;
}

std::optional<MapView> MapView::find(const Project& project, const Id& id, TableKind table) {
    const std::optional<RecordView> record = RecordView::find(project, {table, id});
    return record ? std::optional(MapView(*record)) : std::nullopt;
}

const Grid& MapView::grid() const {
    return record_.grid(fields::map::rows);
}

const Value::List& MapView::entityValues() const {
    return record_.steps(fields::map::entities);
}

std::vector<Entity> MapView::entities() const {
    const Value::List& values = entityValues();
    std::vector<Entity> entities;
    entities.reserve(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (std::optional<Entity> entity = Entity::from(values[index], index)) {
            entities.push_back(std::move(*entity));
        }
    }
    return entities;
}

Path mapPath(const Id& map) {
    return RecordKey{TableKind::Maps, map}.path();
}

Path entityPath(const Id& map, std::size_t index) {
    return mapPath(map) / fields::map::entities.key / index;
}

std::optional<std::size_t> entityIndexOf(const Path& path) {
    const bool inEntities =
        path.size() >= 4 && path[0] == infoOf(TableKind::Maps).key && path[2] == fields::map::entities.key;
    return inEntities ? path.indexAt(3) : std::nullopt;
}

Legend::Legend(const Project& project) {
    const Table& table = project.table(TableKind::Terrain);
    const auto none = static_cast<std::uint32_t>(table.size());
    for (const Record& record : table.records()) {
        const RecordView view(project, TableKind::Terrain, record);
        const Glyph glyph = view.glyph(fields::terrain::glyph).value_or(Glyph::Missing);
        const auto code = static_cast<std::size_t>(glyph);
        indices_.resize(std::max(indices_.size(), code + 1), none);
        if (glyph != Glyph::Missing && indices_[code] == none) {
            indices_[code] = static_cast<std::uint32_t>(entries_.size());
        }
        entries_.push_back({record.id, glyph, view.choice<Blocks>(fields::terrain::blocks),
                            view.choice<Danger>(fields::terrain::danger)});
    }
    default_ = table.indexOf(RecordView(project.settings()).id(fields::project::defaultTerrain)).value_or(0);
}

const Legend::Entry* Legend::find(const Id& terrain) const {
    const auto found = std::ranges::find(entries_, terrain, &Entry::id);
    return found == entries_.end() ? nullptr : &*found;
}

Glyph shownGlyph(const RecordView& record) {
    if (const std::optional<Glyph> glyph = record.glyph(fields::glyph)) {
        return *glyph;
    }
    const std::string name = std::string(trimmed(record.name())) + '?';
    std::string_view rest = name;
    return takeGlyph(rest);
}

std::optional<Id> firstPlayerActor(const Project& project) {
    for (const Record& record : project.table(TableKind::Actors).records()) {
        const RecordView actor(project, TableKind::Actors, record);
        if (actor.choice<Behaviour>(fields::actor::behaviour) == Behaviour::Player && !actor.flag(fields::isTemplate)) {
            return record.id;
        }
    }
    return std::nullopt;
}

bool mayHold(const RecordView& actor, const RecordView& weapon) {
    return allowsHolder(weapon.ids(fields::weapon::holders), actor.recordId(), weapon.flag(fields::weapon::playerOnly),
                        actor.choice<Behaviour>(fields::actor::behaviour) == Behaviour::Player);
}

} // namespace emberforge
