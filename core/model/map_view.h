// A map or stamp, read as terrain and entities.
#pragma once

#include "core/model/choices.h"
#include "core/model/record_view.h"

namespace emberforge {

/// A placed actor, weapon or object. Points into its project.
struct Entity {
    /// Its position in the map's list.
    std::size_t index = 0;
    /// There may be no such record, and the cell may be off the map.
    RecordKey record;
    Cell cell;
    const Value* fields = nullptr;

    /// None if it does not say what it is, or where.
    static std::optional<Entity> from(const Value& fields, std::size_t index);
    bool isActor() const { return record.table == TableKind::Actors; }
    bool hasOverrides() const { return fields->members().size() > 2; }
    /// Its record with its overrides.
    std::optional<RecordView> view(const Project& project) const;
    bool isPlayer(const Project& project) const;
};

/// Points into its project.
class MapView {
public:
    static std::optional<MapView> find(const Project& project, const Id& id, TableKind table = TableKind::Maps);

    const RecordView& record() const { return record_; }
    const Id& id() const { return record_.recordId(); }
    const Grid& grid() const;
    const Value::List& entityValues() const;
    /// Leaves out those that Entity::from cannot read. It parses them all, so keep the result.
    std::vector<Entity> entities() const;

private:
    explicit MapView(const RecordView& record) : record_(record) {}
    RecordView record_;
};

Path mapPath(const Id& map);
Path entityPath(const Id& map, std::size_t index);
/// The entity's position in its map's list, if the path lies in one.
std::optional<std::size_t> entityIndexOf(const Path& path);
/// The first that is the player; null if none is.
const Entity* playerAmong(const Project& project, std::span<const Entity> entities);

/// Finds terrain by its glyph. Where two share a glyph, the first has it.
class Legend {
public:
    struct Entry {
        Id id;
        Glyph glyph = Glyph::Missing;
        Blocks blocks = Blocks::Everyone;
        Danger danger = Danger::None;

        bool isOpen() const { return blocks == Blocks::Nobody && danger == Danger::None; }
    };

    explicit Legend(const Project& project);

    /// In the order of the terrain table.
    const std::vector<Entry>& entries() const { return entries_; }
    /// The terrain's position in its table; entries().size() for a glyph that none has.
    std::size_t indexOf(Glyph glyph) const {
        return static_cast<std::size_t>(glyph) < indices_.size() ? indices_[static_cast<std::size_t>(glyph)]
                                                                 : entries_.size();
    }
    const Entry* find(Glyph glyph) const {
        return indexOf(glyph) < entries_.size() ? &entries_[indexOf(glyph)] : nullptr;
    }
    const Entry* find(const Id& terrain) const;
    /// What the eraser leaves. Null only if the project has no terrain.
    const Entry* defaultTerrain() const { return entries_.empty() ? nullptr : &entries_[default_]; }

private:
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> indices_;
    std::size_t default_ = 0;
};

/// A record's glyph, or else the first character of its name.
Glyph shownGlyph(const RecordView& record);
/// The first actor, templates aside, whose behaviour is Player.
std::optional<Id> firstPlayerActor(const Project& project);
/// The rule of who may hold a weapon, for ids and for the engine's indices alike.
template <typename Key>
bool allowsHolder(const std::vector<Key>& holders, const Key& actor, bool playerOnly, bool isPlayer) {
    return (holders.empty() || std::ranges::find(holders, actor) != holders.end()) && (isPlayer || !playerOnly);
}
/// Whether an actor, as a record or as placed, may hold a weapon.
bool mayHold(const RecordView& actor, const RecordView& weapon);

} // namespace emberforge
