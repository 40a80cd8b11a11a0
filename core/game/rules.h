// A project as the engine plays it: ids resolved, formulas folded. It does not change during a game.
#pragma once

#include "core/game/index.h"
#include "core/game/zone.h"
#include "core/model/map_view.h"
#include "core/script/expression.h"

namespace emberforge {

struct Fight;
struct Scene;
struct Tactic;

using Counters = std::array<std::int32_t, Schema::maxCounters>;

/// What every record has. An entity with overrides is compiled as a variant of its record, with the same id.
struct Named {
    Id id;
    std::string name;
    Glyph glyph = Glyph::Missing;
    /// The record's position in its table.
    std::uint32_t record = 0;
    /// Of a variant: the entity that it was made from.
    Value overrides;
};

struct Effect {
    std::function<void(Fight&, const Scene&)> run;
    /// It acts on the target or reads it, and so runs once for each.
    bool perTarget = false;
};
using Effects = std::vector<Effect>;

struct Modifier {
    Stat stat{};
    std::optional<Expression> to;
    std::optional<Expression> plus;
    std::optional<Expression> times;
    Expression chance;
    Expression when;
    const Named* source = nullptr;
};

struct Ban {
    Activity activity{};
    Expression when;
    const Named* source = nullptr;
};

struct Input {
    Button button{};
    Stick stick{};

    friend bool operator==(Input, Input) = default;
};

struct Binding {
    Input input;
    AbilityIndex ability;
};

/// A bit of Traits::marks, by which the engine passes over most lists without reading them.
constexpr std::uint32_t markOf(Trigger trigger) {
    return 1U << static_cast<unsigned>(trigger);
}
constexpr std::uint32_t markOf(Stat stat) {
    return 1U << 16U << static_cast<unsigned>(stat);
}
constexpr std::uint32_t markOf(Activity activity) {
    return 1U << 24U << static_cast<unsigned>(activity);
}

/// What an actor gets from its record, its weapon, a status or the ground.
struct Traits {
    std::vector<AbilityIndex> actives;
    std::vector<AbilityIndex> triggered;
    std::vector<Modifier> modifiers;
    std::vector<Ban> bans;
    std::vector<Binding> moves;
    /// The markOf each trigger, modifier and ban in it.
    std::uint32_t marks = 0;

    bool has(Trigger trigger) const { return (marks & markOf(trigger)) != 0; }
};

struct AbilityRules : Named {
    Trigger trigger{};
    Expression when;
    /// Why it is not legal while `when` does not hold.
    std::string hint;
    Expression chance;
    Expression delay;
    AbilityShape shape;
    Affects affects{};
    std::int64_t price = 0;
    int maxHold = 0;
    int windup = 0;
    bool once = false;
    bool urgent = false;
    bool interruptible = false;
    bool conditionReadsTarget = false;
    /// It holds an attack, so whoever may not attack may not use it.
    bool attacks = false;
    /// A bit for each of the weapon's counters that it changes.
    std::uint32_t weaponCounters = 0;
    Effects effects;
    /// Only modifiers and bans.
    Traits passive;
};

struct StatusRules : Named {
    Effects eachRound;
    Traits traits;
    bool flees = false;
};

struct DamageTypeRules : Named {
    Number resisted;
    Number exploited;
};

struct WeaponRules : Named {
    /// By position among the table's fields.
    std::vector<Expression> numbers;
    Expression damage;
    Expression hit;
    Expression delay;
    Counters counters{};
    std::optional<std::int64_t> price;
    DamageTypeIndex type;
    std::vector<ActorKind> holders;
    bool playerOnly = false;
    Traits traits;
};

struct ActorRules : Named {
    std::vector<Expression> numbers;
    Counters counters{};
    /// None for a fighter, who has a percent instead.
    std::optional<std::int32_t> hp;
    WeaponIndex weapon;
    WeaponRules bareHands;
    Behaviour behaviour{};
    int notice = 0;
    /// Null for one that chooses by chance.
    std::shared_ptr<const Tactic> tactic;
    Expression walkDelay;
    bool neutral = false;
    bool boss = false;
    bool staysDead = false;
    std::vector<WeaponIndex> weakTo;
    std::vector<DamageTypeIndex> resists;
    std::vector<DamageTypeIndex> vulnerableTo;
    Traits traits;
};

struct Spot {
    MapIndex map;
    Cell cell;

    friend bool operator==(const Spot&, const Spot&) = default;
};

struct ObjectRules : Named {
    bool solid = false;
    bool portable = false;
    std::vector<WeaponIndex> sells;
    std::optional<Spot> leadsTo;
    Traits traits;
};

struct TerrainRules : Named {
    Blocks blocks = Blocks::Everyone;
    Danger danger = Danger::None;
    Traits traits;
};

struct Placement {
    ActorKind kind;
    Cell cell;
    /// Its position among the map's entities.
    std::uint32_t order = 0;
};

/// A weapon or an object on the ground.
struct Item {
    Cell cell;
    WeaponIndex weapon{};
    ObjectIndex object{};
    std::int32_t carried = 0;

    friend bool operator==(const Item&, const Item&) = default;
};

struct MapRules : Named {
    Grid grid;
    std::optional<Placement> player;
    std::vector<Placement> others;
    /// These three are sorted by cell.
    std::vector<Item> items;
    /// Solid objects and doors that cannot be taken, which routes go around.
    std::vector<Cell> solids;
    std::vector<Cell> doors;
    /// The cells whose terrain does something at the end of a round.
    std::vector<Cell> restless;
    /// Of a small map, row by row: what terrainAt would find by way of the grid and the legend.
    std::vector<const TerrainRules*> ground;
    Expression goal;
    /// The goal only counts the living and the dead.
    bool goalIsCensus = false;
};

/// Holds pointers into itself, so it is made once and shared.
struct Rules {
    explicit Rules(Project source);
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;

    Project project;
    Legend legend;
    /// Differs between all the rules that a process makes.
    std::uint64_t serial = 0;

    /// In the order of their tables, with variants after. Terrain ends with a wall for unknown glyphs.
    Catalogue<TerrainRules> terrain;
    Catalogue<WeaponRules> weapons;
    Catalogue<AbilityRules> abilities;
    Catalogue<StatusRules> statuses;
    Catalogue<ActorRules> actors;
    Catalogue<ObjectRules> objects;
    Catalogue<DamageTypeRules> damageTypes;
    Catalogue<MapRules> maps;

    MapIndex startMap;
    /// Among the actors' counters.
    std::optional<std::size_t> currency;
    bool ringOut = false;
    /// Whether any object reacts to being stepped on.
    bool objectsReact = false;
    /// The marks of all terrain together, and whether any is unsafe. The end of a round is left out: for the ground
    /// it comes to each cell, whoever stands there.
    std::uint32_t groundMarks = 0;
    bool groundMayBeUnsafe = false;

    const TerrainRules& terrainAt(MapIndex map, Cell cell) const {
        const MapRules& place = maps[map];
        const auto x = static_cast<unsigned>(cell.x);
        const auto y = static_cast<unsigned>(cell.y);
        const auto width = static_cast<unsigned>(place.grid.width());
        if (x >= width || y >= static_cast<unsigned>(place.grid.height())) {
            return terrain.back();
        }
        return place.ground.empty() ? terrain[TerrainIndex(legend.indexOf(place.grid.at(cell)))]
                                    : *place.ground[y * width + x];
    }
    /// None if the table has no such id.
    template <typename T>
    Index<T> find(TableKind table, const Id& id) const {
        const std::optional<std::size_t> position = project.table(table).indexOf(id);
        return position ? Index<T>(*position) : Index<T>();
    }
    /// The record behind `named`, with a variant's overrides.
    RecordView viewOf(TableKind table, const Named& named) const;
};

/// Takes any project. What is wrong in it is left out or read as its default; obstaclesToPlay says what that would be.
std::shared_ptr<const Rules> compile(Project project);

} // namespace emberforge
