#include "core/odds/blow_for_blow.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/readings.h"
#include "core/odds/situations.h"
#include "core/odds/wound_chances.h"

#include <cmath>

namespace emberforge {

namespace {

constexpr std::size_t mostCells = 1 << 16;
constexpr std::size_t mostCellsInAll = 1 << 23;
/// A step of the engine takes about as long as moving this many chances.
constexpr std::size_t cellsPerStep = 4096;
/// All that is dropped adds up to far less than the last digit that anyone is shown.
constexpr double negligible = 1e-13;

/// One way that an action can go. It wounds one side at most.
struct Sequel {
    Situations::Number next{};
    std::int32_t rounds = 0;
    Wounds damage{};
    double chance = 0;

    auto key() const { return std::tuple(next, rounds, damage); }
};

/// The sequels that lead to one situation.
struct Branch {
    Situations::Number next{};
    std::int32_t rounds = 0;
    std::vector<Harm> harms{};
};

struct Turn {
    std::vector<Branch> branches;
    /// Of all the branches.
    std::vector<Harm> harms;
};

/// The sequels are sorted.
Turn turnOf(std::span<const Sequel> sequels) {
    Turn turn;
    for (const Sequel& sequel : sequels) {
        if (turn.branches.empty() || turn.branches.back().next != sequel.next ||
            turn.branches.back().rounds != sequel.rounds) {
            turn.branches.push_back({sequel.next, sequel.rounds});
        }
        turn.harms.push_back(
            {static_cast<std::size_t>(sequel.damage[0]), static_cast<std::size_t>(sequel.damage[1]), sequel.chance});
        turn.branches.back().harms.push_back(turn.harms.back());
    }
    return turn;
}

class Exchange {
public:
    Exchange(const Duel& duel, const State& opening, std::int64_t steps)
        : duel_(duel), stepsLeft_(steps), height_(static_cast<std::size_t>(maxHpOf(duel.rules(), opening[thePlayer]))),
          width_(static_cast<std::size_t>(maxHpOf(duel.rules(), opening[theEnemy]))),
          deathHasTriggers_(std::ranges::any_of(duel.rules().abilities, [](const AbilityRules& ability) {
              return ability.trigger == Trigger::Dying || ability.trigger == Trigger::Death ||
                     ability.trigger == Trigger::Turn;
          })) {}

    std::optional<Odds> play(Bout opening, const Progress& progress) {
        const Situations::Rest start = situations_.reduce(opening, 1);
        if (height_ * width_ == 0 || height_ * width_ > mostCells || start.wounds != Wounds{} ||
            opening.state.outcome != Outcome::Playing) {
            return std::nullopt;
        }
        present_ = PresentChances(height_, width_);
        tableAt(1 + start.rounds, situations_.add(opening)).makeCertainOfNoWounds();
        while (!agenda_.empty()) {
            auto entry = agenda_.extract(agenda_.begin());
            const auto [round, turn, situation] = entry.key();
            present_.take(entry.mapped());
            spare_.push_back(std::move(entry.mapped()));
            if (!carryOn(round, situation) || stepsLeft_ < 0 || progress.isCancelled() ||
                agenda_.size() * height_ * width_ > mostCellsInAll) {
                return std::nullopt;
            }
            if (agenda_.empty() || std::get<0>(agenda_.begin()->first) != round) {
                closeRound(round);
            }
        }
        return std::move(odds_);
    }

private:
    WoundChances& tableAt(std::int64_t round, Situations::Number situation) {
        const auto [entry, isNew] = agenda_.try_emplace({round, situations_.turnOf(situation), situation});
        if (isNew && spare_.empty()) {
            entry->second = WoundChances(height_, width_);
        } else if (isNew) {
            entry->second = std::move(spare_.back());
            spare_.pop_back();
        }
        return entry->second;
    }

    /// Plays every path of the situation's action, after `prepare`. False if `visit` says so for one.
    template <typename Prepare, typename Visit>
    bool playAll(Situations::Number situation, Prepare prepare, Visit visit) {
        Bout before = situations_[situation];
        prepare(before.state[thePlayer], height_);
        prepare(before.state[theEnemy], width_);
        EveryOutcome dice;
        readings() = {};
        do {
            bout_ = before;
            if (--stepsLeft_ < 0 || !duel_.advance(bout_, {dice, dice}) || readings().health || readings().round ||
                readings().fault.isFault() || !visit(before.state.round(), dice.probability())) {
                return false;
            }
        } while (dice.next());
        return true;
    }

    /// With both too sturdy to die.
    bool listSequels(Situations::Number situation, std::vector<Sequel>& sequels) {
        const auto fortify = [](Actor& actor, std::size_t /*hp*/) { actor.growth = Schema::counterCeiling; };
        return playAll(situation, fortify, [&](std::int64_t round, double chance) {
            bout_.state[thePlayer].growth = bout_.state[theEnemy].growth = 0;
            const auto [damage, rounds] = situations_.reduce(bout_, round);
            const bool asBefore = !sequels.empty() && bout_ == situations_[sequels.back().next];
            const Sequel sequel{asBefore ? sequels.back().next : situations_.add(bout_), rounds, damage, chance};
            const auto place = std::ranges::lower_bound(sequels, sequel.key(), {}, &Sequel::key);
            if (place != sequels.end() && place->key() == sequel.key()) {
                place->chance += chance;
            } else {
                sequels.insert(place, sequel);
            }
            return bout_.state.outcome == Outcome::Playing && (damage[0] == 0 || damage[1] == 0);
        });
    }

    /// With both at their last hit point, any damage must end the duel in that round: nobody rises or takes revenge.
    bool killsPlainly(Situations::Number situation, const std::vector<Sequel>& sequels) {
        const auto isPrompt = [](const Sequel& sequel) { return sequel.rounds <= 1 || sequel.damage == Wounds{}; };
        if (!deathHasTriggers_ && std::ranges::all_of(sequels, isPrompt)) {
            return true;
        }
        Endings unexplained;
        for (const Sequel& sequel : sequels) {
            unexplained.lost += sequel.damage[0] > 0 ? sequel.chance : 0;
            unexplained.won += sequel.damage[1] > 0 ? sequel.chance : 0;
        }
        const auto weaken = [](Actor& actor, std::size_t hp) { actor.wounds = static_cast<std::int32_t>(hp) - 1; };
        const auto explain = [&](std::int64_t round, double chance) {
            const State& state = bout_.state;
            if (state.outcome != Outcome::Playing) {
                (state.outcome == Outcome::Won ? unexplained.won : unexplained.lost) -= chance;
            }
            return state.outcome == Outcome::Playing || state.round() == round;
        };
        return playAll(situation, weaken, explain) && std::abs(unexplained.won) + std::abs(unexplained.lost) < 1e-12;
    }

    bool carryOn(std::int64_t round, Situations::Number situation) {
        if (const double total = present_.total(); total < negligible || round > duel_.roundLimit()) {
            if (total >= negligible) {
                odds_.add(Outcome::Draw, duel_.roundLimit(), 0, total);
            }
            return true;
        }
        const auto [known, isNew] = turns_.try_emplace(situation);
        if (std::vector<Sequel> sequels; isNew) {
            if (!listSequels(situation, sequels) || !killsPlainly(situation, sequels)) {
                return false;
            }
            known->second = turnOf(sequels);
        }
        const Turn& turn = known->second;
        for (const Branch& branch : turn.branches) {
            present_.moveSurvivors(branch.harms, tableAt(round + branch.rounds, branch.next));
        }
        present_.countDeaths(turn.harms, deaths_);
        stepsLeft_ -= static_cast<std::int64_t>(1 + (turn.harms.size() + 4) * present_.cellsInUse() / cellsPerStep);
        return true;
    }

    void closeRound(std::int64_t round) {
        for (const auto& [outcome, chances] :
             {std::pair(Outcome::Lost, &deaths_.byColumn), std::pair(Outcome::Won, &deaths_.byRow)}) {
            const std::size_t hp = outcome == Outcome::Won ? height_ : width_;
            for (std::size_t wounds = 0; wounds < std::min(hp, chances->size()); ++wounds) {
                if (const double chance = (*chances)[wounds]; chance > 0) {
                    odds_.add(outcome, round, static_cast<std::int32_t>(hp - wounds), chance);
                }
            }
            chances->clear();
        }
    }

    const Duel& duel_;
    std::int64_t stepsLeft_;
    std::size_t height_;
    std::size_t width_;
    /// Whether any ability goes off at a death, or could cause one at the start of a turn.
    bool deathHasTriggers_;
    Situations situations_{Calendar::Ignored};
    std::unordered_map<Situations::Number, Turn> turns_;
    /// What is still to be played, in the order of time: by round, and by turn within it.
    std::map<std::tuple<std::int64_t, std::uint32_t, Situations::Number>, WoundChances> agenda_;
    PresentChances present_;
    /// Of the round under way.
    Deaths deaths_;
    Odds odds_;

    // Kept only to spare allocations.
    std::vector<WoundChances> spare_;
    Bout bout_;
};

} // namespace

std::optional<Odds> oddsOfExchange(const Duel& duel, std::int64_t steps, const Progress& progress) {
    Bout opening;
    FixedDice dice;
    duel.begin(opening, dice);
    return dice.wereRolled() ? std::nullopt : Exchange(duel, opening.state, steps).play(opening, progress);
}

} // namespace emberforge
