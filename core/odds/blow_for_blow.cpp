#include "core/odds/blow_for_blow.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/readings.h"
#include "core/odds/situations.h"

#include <cmath>
#include <numeric>

namespace emberforge {

namespace {

constexpr std::size_t mostCells = 1 << 16;
constexpr std::size_t mostCellsInAll = 1 << 23;
/// A step of the engine takes about as long as moving this many chances.
constexpr std::size_t cellsPerStep = 1024;
/// All that is dropped adds up to far less than the last digit that anyone is shown.
constexpr double negligible = 1e-14;

/// One way that an action can go. It wounds one side at most.
struct Sequel {
    Situations::Number next{};
    std::int32_t rounds = 0;
    Wounds damage{};
    double chance = 0;

    auto key() const { return std::tuple(next, rounds, damage); }
};

/// The chance of each pair of wounds, a row to each of the player's. Beyond `rows` and `columns` all are 0.
struct Chances {
    std::vector<double> cells;
    std::size_t rows = 0;
    std::size_t columns = 0;
};

void addScaled(double* __restrict to, const double* __restrict from, std::size_t count, double factor) {
    // In fours, which compilers turn into vector instructions at their usual setting.
    for (; count >= 4; count -= 4, to += 4, from += 4) {
        to[0] += from[0] * factor;
        to[1] += from[1] * factor;
        to[2] += from[2] * factor;
        to[3] += from[3] * factor;
    }
    for (std::size_t index = 0; index < count; ++index) {
        to[index] += from[index] * factor;
    }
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
        Chances& first = tableAt(1 + start.rounds, situations_.add(opening));
        first.cells[0] = 1;
        first.rows = first.columns = 1;
        while (!agenda_.empty()) {
            auto entry = agenda_.extract(agenda_.begin());
            const auto [round, turn, situation] = entry.key();
            if (!carryOn(round, situation, entry.mapped()) || stepsLeft_ < 0 || progress.isCancelled() ||
                agenda_.size() * height_ * width_ > mostCellsInAll) {
                return std::nullopt;
            }
            std::fill_n(entry.mapped().cells.begin(), entry.mapped().rows * width_, 0);
            spare_.push_back(std::move(entry.mapped().cells));
        }
        return std::move(odds_);
    }

private:
    Chances& tableAt(std::int64_t round, Situations::Number situation) {
        Chances& table = agenda_[{round, situations_.turnOf(situation), situation}];
        if (table.cells.empty() && !spare_.empty()) {
            table.cells = std::move(spare_.back());
            spare_.pop_back();
        }
        table.cells.resize(height_ * width_);
        return table;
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
                !visit(before.state.round(), dice.probability())) {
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

    bool carryOn(std::int64_t round, Situations::Number situation, const Chances& table) {
        rowSums_.assign(table.rows, 0);
        for (std::size_t row = 0; row < table.rows; ++row) {
            const double* cells = &table.cells[row * width_];
            rowSums_[row] = std::reduce(cells, cells + table.columns);
        }
        const double total = std::reduce(rowSums_.begin(), rowSums_.end());
        if (total < negligible || round > duel_.roundLimit()) {
            if (total >= negligible) {
                odds_.add(Outcome::Draw, duel_.roundLimit(), 0, total);
            }
            return true;
        }
        const auto [known, isNew] = sequels_.try_emplace(situation);
        if (isNew && !(listSequels(situation, known->second) && killsPlainly(situation, known->second))) {
            return false;
        }
        for (const Sequel& sequel : known->second) {
            moveSurvivors(table, sequel, round);
        }
        countDeaths(table, known->second, round);
        stepsLeft_ -=
            static_cast<std::int64_t>(1 + (known->second.size() + 4) * table.rows * table.columns / cellsPerStep);
        return true;
    }

    void moveSurvivors(const Chances& from, const Sequel& sequel, std::int64_t round) {
        const auto down = static_cast<std::size_t>(sequel.damage[0]);
        const auto right = static_cast<std::size_t>(sequel.damage[1]);
        if (down >= height_ || right >= width_) {
            return;
        }
        const std::size_t rows = std::min(from.rows, height_ - down);
        const std::size_t columns = std::min(from.columns, width_ - right);
        Chances& to = tableAt(round + sequel.rounds, sequel.next);
        for (std::size_t row = 0; row < rows; ++row) {
            if (rowSums_[row] > negligible * negligible) {
                addScaled(&to.cells[(row + down) * width_ + right], &from.cells[row * width_], columns, sequel.chance);
                to.rows = std::max(to.rows, row + down + 1);
                to.columns = std::max(to.columns, right + columns);
            }
        }
    }

    void countDeaths(const Chances& table, const std::vector<Sequel>& sequels, std::int64_t round) {
        // The chance that the action kills, by the wounds that its victim had.
        std::array deadly{std::vector<double>(height_), std::vector<double>(width_)};
        for (std::size_t side = 0; side < 2; ++side) {
            std::vector<double>& chances = deadly[side];
            for (const Sequel& sequel : sequels) {
                if (const auto damage = static_cast<std::size_t>(sequel.damage[side]); damage > 0) {
                    chances[chances.size() - std::min(damage, chances.size())] += sequel.chance;
                }
            }
            std::partial_sum(chances.begin(), chances.end(), chances.begin());
        }
        columnSums_.assign(table.columns, 0);
        for (std::size_t row = 0; row < table.rows; ++row) {
            const double* cells = &table.cells[row * width_];
            if (deadly[0][row] > 0) {
                addScaled(columnSums_.data(), cells, table.columns, deadly[0][row]);
            }
            if (deadly[1].back() > 0) {
                end(Outcome::Won, round, height_ - row,
                    std::transform_reduce(cells, cells + table.columns, deadly[1].data(), 0.0));
            }
        }
        for (std::size_t column = 0; column < table.columns; ++column) {
            end(Outcome::Lost, round, width_ - column, columnSums_[column]);
        }
    }

    void end(Outcome outcome, std::int64_t round, std::size_t health, double chance) {
        if (chance > 0) {
            odds_.add(outcome, round, static_cast<std::int32_t>(health), chance);
        }
    }

    const Duel& duel_;
    std::int64_t stepsLeft_;
    std::size_t height_;
    std::size_t width_;
    /// Whether any ability goes off at a death, or could cause one at the start of a turn.
    bool deathHasTriggers_;
    Situations situations_{Calendar::Ignored};
    std::unordered_map<Situations::Number, std::vector<Sequel>> sequels_;
    /// What is still to be played, in the order of time: by round, and by turn within it.
    std::map<std::tuple<std::int64_t, std::uint32_t, Situations::Number>, Chances> agenda_;
    Odds odds_;

    // Kept only to spare allocations.
    std::vector<std::vector<double>> spare_;
    std::vector<double> rowSums_;
    std::vector<double> columnSums_;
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
