#include "core/odds/sampled_duels.h"

#include "core/game/readings.h"

namespace emberforge {

namespace {

void countHabit(const Duel& duel, const State& state, bool isOpening, Odds& odds) {
    const Rules& rules = duel.rules();
    Habit& habit = odds.habitCalled(nameOf(rules, duel.playersAction(state)));
    ++habit.uses;
    habit.opens += isOpening ? 1 : 0;
    ++habit.usesAt[{healthOf(rules, state[thePlayer], state[thePlayer].wounds),
                    healthOf(rules, state[theEnemy], state[theEnemy].wounds)}];
}

Result<void> playOne(const Duel& duel, Seed seed, Habits habits, Bout& bout, Odds& odds) {
    SeededRolls rolls(seed);
    duel.begin(bout, rolls.game);
    const State& state = bout.state;
    for (bool isOpening = true; !duel.isOver(state); isOpening = false) {
        if (habits == Habits::Counted && state.due == thePlayer && hasChoice(duel.rules(), state)) {
            countHabit(duel, state, isOpening, odds);
        }
        if (!bout.run) {
            duel.advanceUnscripted(bout.state, rolls.game);
        } else if (Result<void> played = duel.advance(bout, rolls); !played) {
            return played;
        }
    }
    odds.add(state.round() > duel.roundLimit() ? Outcome::Draw : state.outcome,
             std::min(state.round(), duel.roundLimit()), winnersHealth(duel.rules(), state), 1);
    return {};
}

} // namespace

Result<Odds> sampleDuels(const Duel& duel, const Effort& effort, const Progress& progress, Habits habits) {
    constexpr std::int64_t runsPerPiece = 100;
    // Whole counts add up the same in any order, even as doubles.
    std::vector<Odds> counts(threadsFor(effort.threads));
    const auto pieces = static_cast<std::size_t>((effort.runs + runsPerPiece - 1) / runsPerPiece);
    const Result<void> played = shareOut(pieces, effort.threads, progress, [&](std::size_t piece, std::size_t thread) {
        const std::int64_t first = static_cast<std::int64_t>(piece) * runsPerPiece;
        Bout bout;
        Result<void> result;
        readings() = {};
        for (std::int64_t run = first; result && run < std::min(first + runsPerPiece, effort.runs); ++run) {
            result = playOne(duel, Seed{effort.seed + static_cast<std::uint64_t>(run)}, habits, bout, counts[thread]);
        }
        return result.and_then(checkFormulas);
    });
    if (!played) {
        return failure(played);
    }
    Odds odds;
    for (const Odds& count : counts) {
        odds.add(count);
    }
    odds.divideBy(effort.runs);
    return odds;
}

Result<Duel> withBestPreferences(const Duel& duel, const Effort& effort, const Progress& progress) {
    constexpr std::size_t mostPreferences = 4;
    // On seeds of their own, or the luckiest order would be reported with its luck.
    const Effort trial{
        .runs = std::max<std::int64_t>(effort.runs / 40, 1), .seed = effort.seed + (1ULL << 40U), .threads = 1};
    const std::vector<Move> moves = playerMoves(duel.rules(), duel.opening());
    std::vector<Move> best;
    for (std::size_t length = 0; length == best.size() && length < mostPreferences; ++length) {
        std::vector<std::vector<Move>> orders{best};
        for (const Move move : moves) {
            for (std::size_t place = 0; place <= length && std::ranges::count(best, move.ability, &Move::ability) == 0;
                 ++place) {
                std::vector<Move>& order = orders.emplace_back(best);
                order.insert(order.begin() + static_cast<std::ptrdiff_t>(place), move);
            }
        }
        std::vector<double> wins(orders.size());
        const double share = 1.0 / mostPreferences;
        const Result<void> tried = shareOut(
            orders.size(), effort.threads,
            progress.part(share * static_cast<double>(length), share * static_cast<double>(length + 1)),
            [&](std::size_t order, std::size_t /*thread*/) {
                return sampleDuels(duel.preferring(orders[order]), trial, progress.silent()).map([&](const Odds& odds) {
                    wins[order] = odds.win;
                });
            });
        if (!tried) {
            return failure(tried);
        }
        best = orders[static_cast<std::size_t>(std::ranges::max_element(wins) - wins.begin())];
    }
    return duel.preferring(std::move(best));
}

} // namespace emberforge
