// Exact odds, sampled duels beside a bare loop, whole levels, and the searches.
#include "core/odds/armoury.h"
#include "core/odds/duel_odds.h"
#include "core/odds/finisher.h"
#include "core/odds/roster.h"
#include "core/odds/sampled_duels.h"
#include "core/odds/simulation.h"
#include "core/odds/tuning.h"
#include "core/storage/project_store.h"

#include <benchmark/benchmark.h>

namespace emberforge {
namespace {

constexpr std::string_view capital = "profane-capital";
constexpr std::string_view dungeon = "tiered-dungeon";
constexpr std::string_view arena = "smash-arena";

Project sample(std::string_view name) {
    return ProjectStore::builtIn(name)->project();
}

Matchup matchup(std::string_view player, std::string_view enemy, std::string_view tactic = attackTactic) {
    return {duellistFromText(player), duellistFromText(enemy), Id(tactic)};
}

void countActions(benchmark::State& state, std::int64_t actions) {
    state.counters["actions"] = {static_cast<double>(actions), benchmark::Counter::kIsRate};
}

void exactDuel(benchmark::State& state, std::string_view name, const Matchup& duel, int hp) {
    Project project = sample(name);
    project = Dial::of(project, Path("actors") / duel.player.actor.text() / "hp")->turnedTo(project, hp);
    for ([[maybe_unused]] auto turn : state) {
        state.counters["exact"] = oddsOf(project, duel)->isExact() ? 1 : 0;
    }
}

void matrix(benchmark::State& state, std::string_view name) {
    const Project project = sample(name);
    for ([[maybe_unused]] auto turn : state) {
        const Matrix all = *matrixOf(project, usualMatchup(project));
        state.counters["duels"] = static_cast<double>(all.cells.size());
        state.counters["exact"] = static_cast<double>(std::ranges::count(all.cells, 0, &WinChance::runs));
    }
}

/// Broadsword against Broadsword with nothing but the arithmetic: the yardstick for the engine.
void bareDuels(benchmark::State& state) {
    std::int64_t actions = 0;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto turn : state) {
        pcg32_fast generator(++seed << 2U);
        const auto percent = [&] { return std::uint64_t{generator()} * 100 >> 32U; };
        std::array hp{100, 100};
        bool mayRise = true;
        for (std::size_t victim = 1; hp[0] > 0 && hp[1] > 0; victim ^= 1U, ++actions) {
            hp[victim] -= percent() >= 80 ? 0 : percent() < 20 ? 60 : 30;
            hp[1] = hp[1] <= 0 && std::exchange(mayRise, false) && percent() < 50 ? 100 : hp[1];
        }
        benchmark::DoNotOptimize(hp);
    }
    countActions(state, actions);
}

void sampledDuels(benchmark::State& state) {
    const Duel duel = *Duel::stage(sample(capital), matchup("unkindled", "skeleton"));
    double actions = 0;
    for (std::uint64_t seed = 1; [[maybe_unused]] auto turn : state) {
        const Odds odds = *sampleDuels(duel, {.seed = seed += 10'000, .threads = 1}, {});
        // Two in each round, but one in the round that the player wins.
        actions += static_cast<double>(odds.runs) * (2 * odds.rounds - odds.win);
    }
    countActions(state, static_cast<std::int64_t>(actions));
}

void levels(benchmark::State& state, std::string_view name, std::int64_t runs) {
    const Project project = sample(name);
    std::int64_t actions = 0;
    for ([[maybe_unused]] auto turn : state) {
        actions += simulate(project, {.runs = runs, .threads = static_cast<std::size_t>(state.range())})->actions;
    }
    countActions(state, actions);
}

void solving(benchmark::State& state) {
    const Project project = sample(capital);
    const Dial dial = *Dial::of(project, Path("actors/unkindled/hp"));
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(solveFor(project, matchup("unkindled:storm_ruler", "yhorm", bestTactic), dial, 0.6));
    }
}

void finisher(benchmark::State& state) {
    const Project project = sample(arena);
    for ([[maybe_unused]] auto turn : state) {
        state.counters["knockout"] = findFinisher(project, matchup("ness", "kirby"), 5)->odds.win;
    }
}

void byTheClock(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(exactDuel, skeleton, capital, matchup("unkindled", "skeleton:giant_axe"), 100)->Apply(byTheClock);
BENCHMARK_CAPTURE(exactDuel, yhormBest, capital, matchup("unkindled:storm_ruler", "yhorm", bestTactic), 100)
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(exactDuel, yhormBestAt600, capital, matchup("unkindled:storm_ruler", "yhorm", bestTactic), 600)
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(exactDuel, maulAndGolem, dungeon, matchup("adventurer:great_maul", "golem"), 50)->Apply(byTheClock);
BENCHMARK_CAPTURE(exactDuel, daggerAndWarlock, dungeon, matchup("adventurer:dagger", "warlock"), 50)->Apply(byTheClock);
BENCHMARK_CAPTURE(matrix, capital, capital)->Apply(byTheClock);
BENCHMARK_CAPTURE(matrix, dungeon, dungeon)->Apply(byTheClock);
BENCHMARK_CAPTURE(matrix, arena, arena)->Apply(byTheClock);
BENCHMARK(bareDuels)->UseRealTime();
BENCHMARK(sampledDuels)->Apply(byTheClock);
BENCHMARK_CAPTURE(levels, capital, capital, 2000)->DenseRange(1, 2)->Apply(byTheClock);
BENCHMARK_CAPTURE(levels, dungeon, dungeon, 1000)->DenseRange(1, 2)->Apply(byTheClock);
BENCHMARK_CAPTURE(levels, arena, arena, 20'000)->DenseRange(1, 2)->Apply(byTheClock);
BENCHMARK(solving)->Apply(byTheClock);
BENCHMARK(finisher)->Apply(byTheClock);

} // namespace
} // namespace emberforge
