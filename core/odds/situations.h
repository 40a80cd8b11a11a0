// Tells which moments of a duel are the same but for the round and the two duellists' wounds.
#pragma once

#include "core/odds/duel.h"

namespace emberforge {

/// The player's and the enemy's.
using Wounds = std::array<std::int32_t, 2>;

/// Whether the number of the round is part of a situation. It must be if a formula reads it.
enum class Calendar : bool { Ignored, Kept };

class Situations {
public:
    enum class Number : std::uint32_t {};

    /// What reduce() took out of a bout.
    struct Rest {
        Wounds wounds{};
        /// Since the round of the situation that it was played from.
        std::int32_t rounds = 0;
    };

    explicit Situations(Calendar calendar) : calendar_(calendar) {}

    /// Leaves only the situation. `from` is the round that the bout was in before its last action.
    Rest reduce(Bout& bout, std::int64_t from) const;
    /// Of a bout that is reduced.
    Number add(const Bout& bout);
    std::optional<Number> find(const Bout& bout) const;

    const Bout& operator[](Number number) const { return *bouts_[static_cast<std::size_t>(number)]; }
    std::size_t size() const { return bouts_.size(); }
    /// Grows with each action within a round.
    std::uint32_t turnOf(Number number) const;

private:
    struct Hash {
        std::size_t operator()(const Bout& bout) const {
            return std::hash<State>()(bout.state) + (bout.run ? bout.run->hash() : 0);
        }
    };

    Calendar calendar_;
    std::unordered_map<Bout, Number, Hash> numbers_;
    std::vector<const Bout*> bouts_;
};

} // namespace emberforge
