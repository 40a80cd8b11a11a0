#include "core/odds/situations.h"

namespace emberforge {

Situations::Rest Situations::reduce(Bout& bout, std::int64_t from) const {
    State& state = bout.state;
    const Rest rest{{std::exchange(state[thePlayer].wounds, 0), std::exchange(state[theEnemy].wounds, 0)},
                    static_cast<std::int32_t>(state.round() - from)};
    // Into round 2, which leaves round 1 for all who died earlier: a spawn may take their places.
    const Ticks shift{calendar_ == Calendar::Kept ? 0 : (2 - state.round()) * ticksPerRound};
    const Ticks present = state.now + shift;
    for (Actor& actor : state.level.actors) {
        actor.due = actor.alive ? actor.due + shift : roundOf(actor.due) < state.round() ? Ticks{} : present;
        actor.hasCast = true;
        if (actor.spent.size() > 1) {
            std::ranges::sort(actor.spent);
        }
    }
    state.now = present;
    return rest;
}

Situations::Number Situations::add(const Bout& bout) {
    const auto [entry, isNew] = numbers_.try_emplace(bout, static_cast<Number>(bouts_.size()));
    if (isNew) {
        bouts_.push_back(&entry->first);
    }
    return entry->second;
}

std::optional<Situations::Number> Situations::find(const Bout& bout) const {
    const auto entry = numbers_.find(bout);
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
}

std::uint32_t Situations::turnOf(Number number) const {
    const State& state = (*this)[number].state;
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(state.now) % ticksPerRound) << 24U |
           state.due.position();
}

} // namespace emberforge
