#include "core/game/state.h"

#include <bit>
#include <utility>

namespace emberforge {

namespace {
constexpr std::size_t fewActors = 8;
}

void Occupancy::rebuild(const Catalogue<Actor>& actors) {
    heads_.assign(actors.size() <= fewActors ? 0 : std::bit_ceil(actors.size() * 4), {});
    next_.resize(heads_.size() / 2);
    for (std::size_t position = 0; position < actors.size() && !heads_.empty(); ++position) {
        if (actors[ActorIndex(position)].alive) {
            add(actors, ActorIndex(position));
        }
    }
}

void Occupancy::add(const Catalogue<Actor>& actors, ActorIndex index) {
    if (actors.size() > std::max(fewActors, next_.size())) {
        rebuild(actors);
    } else if (!heads_.empty()) {
        next_[index.position()] = std::exchange(heads_[bucketOf(actors[index].cell)], index);
    }
}

void Occupancy::remove(const Catalogue<Actor>& actors, ActorIndex index) {
    for (ActorIndex* link = heads_.empty() ? nullptr : &heads_[bucketOf(actors[index].cell)]; link != nullptr && *link;
         link = &next_[link->position()]) {
        if (*link == index) {
            *link = next_[index.position()];
            return;
        }
    }
}

std::string_view toText(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"playing", "won", "lost", "draw"};
    return names[static_cast<std::size_t>(outcome)];
}

} // namespace emberforge

std::size_t std::hash<emberforge::State>::operator()(const emberforge::State& state) const noexcept {
    std::uint64_t mixed = state.due.position();
    const auto mix = [&](std::int64_t first, std::int64_t second) {
        mixed = std::rotl((mixed ^ static_cast<std::uint64_t>(first * 0x10000001 + second)) * 0x9E3779B97F4A7C15U, 29);
    };
    for (const emberforge::Actor& actor : state.level.actors) {
        mix(actor.cell.x, actor.cell.y);
        mix(actor.wounds, static_cast<std::int64_t>(actor.due));
        mix(std::ssize(actor.spent), actor.cast ? actor.cast->turnsLeft : 0);
        std::uint32_t counters = 0;
        for (std::size_t counter = 0; counter < actor.counters.size(); ++counter) {
            counters +=
                static_cast<std::uint32_t>(actor.counters[counter]) * static_cast<std::uint32_t>(counter * 1021 + 1) +
                static_cast<std::uint32_t>(actor.weaponCounters[counter]) *
                    static_cast<std::uint32_t>(counter * 4093 + 65521);
        }
        mix(counters, actor.weapon.position());
        for (const emberforge::Spell& spell : actor.statuses) {
            mix(spell.status.position(), spell.roundsLeft + spell.turnsLeft);
        }
    }
    const std::vector<emberforge::Patch>& patches = state.level.patches;
    mix(std::ssize(patches), patches.empty() ? 0 : patches.front().spell.roundsLeft);
    return mixed;
}
