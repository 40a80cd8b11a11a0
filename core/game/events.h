// What happened in a step, for logs, animation and scripts.
#pragma once

#include "core/game/rules.h"

namespace emberforge {

enum class EventType : std::uint8_t {
    Move,
    Use,
    /// An ability starts to be held or wound up.
    Begin,
    Cancel,
    Miss,
    Damage,
    Heal,
    Grow,
    Status,
    StatusEnd,
    Counter,
    Push,
    Teleport,
    Travel,
    Field,
    Spawn,
    Leave,
    Take,
    Buy,
    Give,
    Copy,
    Reset,
    LoseTurn,
    /// It was about to die, and lives.
    Rise,
    Death,
    Won,
    /// A tactic asked for what is not legal, and the turn passed.
    Refused,
    /// A formula failed, or triggers set each other off without end. The game goes on.
    Problem,
};

/// Points into the rules that it was played by.
struct Event {
    EventType type{};
    /// Valid on the map where it happened.
    ActorIndex sourceIndex{};
    ActorIndex targetIndex{};
    /// The ability, status, weapon, object, terrain or map that it is about.
    const Named* subject = nullptr;
    std::int64_t amount = 0;
    /// How a number came about, a counter's name, or what went wrong.
    std::string detail{};
    /// The area of a Use; where a Move, Push or Teleport started.
    std::vector<Cell> cells{};

    // The engine fills in the rest.
    std::int64_t round = 0;
    const ActorRules* source = nullptr;
    const ActorRules* target = nullptr;
    /// Of the target, or else of the source.
    Cell cell{};
};

using Events = std::vector<Event>;

/// "damage", "status_end"
std::string_view toText(EventType type);
/// A sentence for the log; empty for what is not worth one, such as a step.
std::string describe(const Event& event);

} // namespace emberforge
