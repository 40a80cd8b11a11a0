// Everything that changes in a game, as a plain value. The terrain is the rules'.
#pragma once

#include "core/game/action.h"
#include "core/game/rules.h"

namespace emberforge {

enum class Ticks : std::int64_t {};
inline constexpr std::int64_t ticksPerRound = 100;

constexpr Ticks operator+(Ticks a, Ticks b) {
    return Ticks{static_cast<std::int64_t>(a) + static_cast<std::int64_t>(b)};
}
/// From 1.
constexpr std::int64_t roundOf(Ticks time) {
    return static_cast<std::int64_t>(time) / ticksPerRound + 1;
}

/// A status on an actor or on the ground.
struct Spell {
    static constexpr std::int16_t endless = 32767;

    StatusIndex status;
    ActorIndex source;
    /// Ends of rounds and of its bearer's actions that it still sees.
    std::int16_t roundsLeft = endless;
    std::int16_t turnsLeft = endless;
    /// It began in this round, so its effects for each round wait for the next.
    bool isNew = true;

    friend bool operator==(const Spell&, const Spell&) = default;
};

struct Patch {
    Cell cell;
    Spell spell;
    Affects affects{};

    friend bool operator==(const Patch&, const Patch&) = default;
};

/// An ability that is being held or wound up.
struct Cast {
    Action action;
    int turnsLeft = 0;

    friend bool operator==(const Cast&, const Cast&) = default;
};

/// Another's move, in the place of one of the actor's own.
struct Copy {
    AbilityIndex replaced;
    AbilityIndex ability;
    std::int16_t roundsLeft = 0;

    friend bool operator==(const Copy&, const Copy&) = default;
};

/// How far a tactic has got.
struct TacticProgress {
    std::uint32_t instruction = 0;
    /// The target that it has set, and the map where it did. On any other, the target is the nearest foe.
    ActorIndex target{};
    MapIndex map{};
    std::vector<Number> variables{};

    friend bool operator==(const TacticProgress&, const TacticProgress&) = default;
};

struct Actor {
    ActorKind kind;
    WeaponIndex weapon;
    Cell cell;
    Ticks due{};
    /// Damage taken and not healed. Hit points are counted down from the rules', so tuning those shows at once.
    std::int32_t wounds = 0;
    std::int32_t growth = 0;
    bool alive = true;
    bool noticed = false;
    /// Whether a Spell may name it as its source.
    bool hasCast = false;
    /// Of the traits of its record, its weapon and its statuses together. See gatherMarks.
    std::uint32_t marks = 0;
    Copy copy{};
    std::optional<Cast> cast{};
    Counters counters{};
    Counters weaponCounters{};
    std::vector<Spell> statuses{};
    /// Abilities that work once, and have.
    std::vector<AbilityIndex> spent{};
    TacticProgress tactic{};

    friend bool operator==(const Actor&, const Actor&) = default;
};

/// Finds the living actor on a cell: by looking at each of a few, and through a hash table among many.
class Occupancy {
public:
    ActorIndex at(const Catalogue<Actor>& actors, Cell cell) const {
        if (heads_.empty()) {
            for (const Actor& actor : actors) {
                if (actor.cell == cell && actor.alive) {
                    return ActorIndex(static_cast<std::size_t>(&actor - actors.data()));
                }
            }
            return {};
        }
        ActorIndex index = heads_[bucketOf(cell)];
        while (index && actors[index].cell != cell) {
            index = next_[index.position()];
        }
        return index;
    }

    void rebuild(const Catalogue<Actor>& actors);
    /// Once it is alive and on its cell.
    void add(const Catalogue<Actor>& actors, ActorIndex index);
    /// While it is still on its cell.
    void remove(const Catalogue<Actor>& actors, ActorIndex index);

    /// It only repeats what the actors say.
    friend bool operator==(const Occupancy&, const Occupancy&) { return true; }

private:
    std::size_t bucketOf(Cell cell) const {
        return (static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.y) * 0x85EBCA77U) >>
                   12U &
               (heads_.size() - 1);
    }

    std::vector<ActorIndex> heads_;
    std::vector<ActorIndex> next_;
};

/// One map's share of the game.
struct Level {
    MapIndex map;
    /// The player, then the map's other actors in its order, then those that were spawned. The dead keep their places.
    Catalogue<Actor> actors;
    /// These two are sorted by cell.
    std::vector<Item> items;
    std::vector<Patch> patches;
    /// The player's living foes.
    std::int32_t foes = 0;
    /// Someone has come since the goal was last judged.
    bool hasNewcomers = true;
    Occupancy occupancy;

    ActorIndex actorAt(Cell cell) const { return occupancy.at(actors, cell); }
    std::span<const Item> itemsAt(Cell cell) const { return std::ranges::equal_range(items, cell, {}, &Item::cell); }

    friend bool operator==(const Level&, const Level&) = default;
};

enum class Outcome : std::uint8_t { Playing, Won, Lost, Draw };

struct Tally {
    /// The record, whatever its variant.
    ActorKind kind;
    std::int32_t count = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct State {
    Level level;
    /// The maps that the player has been on and left. Time stands still there.
    std::vector<Level> left;
    Ticks now{};
    /// Whose turn it is.
    ActorIndex due;
    Outcome outcome = Outcome::Playing;
    Spot checkpoint;
    /// Sorted by kind.
    std::vector<Tally> deaths;

    const Actor& operator[](ActorIndex index) const { return level.actors[index]; }
    Actor& operator[](ActorIndex index) { return level.actors[index]; }
    std::int64_t round() const { return roundOf(now); }

    friend bool operator==(const State&, const State&) = default;
};

std::string_view toText(Outcome outcome);

} // namespace emberforge

template <>
struct std::hash<emberforge::State> {
    std::size_t operator()(const emberforge::State& state) const noexcept;
};
