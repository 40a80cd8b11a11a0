// Exact odds, sampled duels beside a bare loop, whole levels, and the searches.
#include "core/odds/armoury.h"
#include "core/odds/duel_odds.h"
#include "core/odds/finisher.h"
#include "core/odds/roster.h"
#include "core/odds/sampled_duels.h"
#include "core/odds/simulation.h"
#include "core/odds/tuning.h"
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

constexpr std::string_view capital = "profane-capital";
constexpr std::string_view dungeon = "tiered-dungeon";
constexpr std::string_view arena = "smash-arena";

Matchup matchup(std::string_view player, std::string_view enemy, std::string_view tactic = attackTactic) {
    return {duellistFromText(player), duellistFromText(enemy), Id(tactic)};
}

Measurement exactDuel(std::string_view name, const Matchup& duel, int hp) {
    Project project = sample(name);
    project = must(Dial::of(project, Path("actors") / duel.player.actor.text() / "hp")).turnedTo(project, hp);
    return {timingOf([&] {
        if (!must(oddsOf(project, duel)).isExact()) {
            throw std::runtime_error("the odds were sampled");
        }
    })};
}

Measurement matrix(const Project& project) {
    return {timingOf([&] { must(matrixOf(project, usualMatchup(project))); })};
}

/// Broadsword against Broadsword with nothing but the arithmetic: the yardstick for the engine. Gives the actions.
double bareDuels(std::uint64_t firstSeed, std::uint64_t duels) {
    std::int64_t actions = 0;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + duels; ++seed) {
        pcg32_fast generator(seed << 2U);
        const auto percent = [&] { return std::uint64_t{generator()} * 100 >> 32U; };
        std::array hp{100, 100};
        bool mayRise = true;
        for (std::size_t victim = 1; hp[0] > 0 && hp[1] > 0; victim ^= 1U, ++actions) {
            hp[victim] -= percent() >= 80 ? 0 : percent() < 20 ? 60 : 30;
            hp[1] = hp[1] <= 0 && std::exchange(mayRise, false) && percent() < 50 ? 100 : hp[1];
        }
    }
    return static_cast<double>(actions);
}

/// Each plays the same games whenever it is asked, and gives how many actions they took.
Measurement rates(const std::function<double()>& ours, std::string peerName, const std::function<double()>& peer) {
    Measurement found{{}, std::move(peerName)};
    const std::vector<double> seconds = mediansOf({[&] { return secondsOf([&] { found.ours.actions = ours(); }); },
                                                   [&] { return secondsOf([&] { found.peer.actions = peer(); }); }});
    found.ours.seconds = seconds[0];
    found.peer.seconds = seconds[1];
    return found;
}

Measurement sampledDuels(std::uint64_t seed) {
    const Duel duel = must(Duel::stage(sample(capital), matchup("unkindled", "skeleton")));
    const auto ours = [&] {
        const Odds odds = must(sampleDuels(duel, {.seed = seed, .threads = 1}, {}));
        // Two in each round, but one in the round that the player wins.
        return static_cast<double>(odds.runs) * (2 * odds.rounds - odds.win);
    };
    return rates(ours, "a bare duel loop", [&] { return bareDuels(seed, 200'000); });
}

double actionsOfLevels(const Project& project, std::int64_t runs, std::uint64_t seed, std::size_t threads) {
    return static_cast<double>(must(simulate(project, {.runs = runs, .seed = seed, .threads = threads})).actions);
}

void addLevels(Section& section, std::string_view name, std::int64_t runs, std::uint64_t seed) {
    section.add(fmt::format("levels of {} on one core", Id::fromName(name).toName()), {.actionsASecond = 2e6}, [=] {
        const Project project = sample(name);
        double actions = 0;
        const double seconds = timingOf([&] { actions = actionsOfLevels(project, runs, seed, 1); }).seconds;
        return Measurement{{seconds, actions}};
    });
    section.add(fmt::format("levels of {} on two cores", Id::fromName(name).toName()), {.timesThePeer = 1.8}, [=] {
        const Project project = sample(name);
        return rates([&] { return actionsOfLevels(project, 2 * runs, seed, 2); }, "one core",
                     [&] { return actionsOfLevels(project, runs, seed, 1); });
    });
}

} // namespace

Section oddsSection(Seed seed) {
    Section section{"The Lab"};
    const auto addDuel = [&](std::string_view what, std::string_view name, const Matchup& duel, int hp) {
        section.add(fmt::format("exact odds: {}", what), {.milliseconds = 16},
                    [=] { return exactDuel(name, duel, hp); });
    };
    const Matchup bestAgainstBoss = matchup("unkindled:storm_ruler", "yhorm", bestTactic);
    addDuel("Broadsword against Skeleton", capital, matchup("unkindled", "skeleton:giant_axe"), 100);
    addDuel("best play against Yhorm, at 600 hit points", capital, bestAgainstBoss, 600);
    addDuel("Great Maul against Golem", dungeon, matchup("adventurer:great_maul", "golem"), 50);
    addDuel("Dagger against Warlock", dungeon, matchup("adventurer:dagger", "warlock"), 50);
    addDuel("Sword against Warlock, the slowest", dungeon, matchup("adventurer:sword", "warlock"), 50);
    for (const std::string_view name : {capital, dungeon, arena}) {
        section.add(fmt::format("all duels of {}", Id::fromName(name).toName()), {.milliseconds = 1000},
                    [=] { return matrix(sample(name)); });
    }
    section.add("all duels of 5,000 weapons", {},
                [=] { return matrix(generatedGame({"", 80, 26, 30, large.weapons}, seed)); });

    const auto first = static_cast<std::uint64_t>(seed);
    section.add("sampled duels on one core", {.timesThePeer = 1.0 / 20}, [=] { return sampledDuels(first); });
    addLevels(section, capital, 500, first);
    addLevels(section, dungeon, 300, first);
    addLevels(section, arena, 8000, first);
    section.add("solve for 60% against Yhorm", {}, [=] {
        const Project project = sample(capital);
        const Dial dial = must(Dial::of(project, Path("actors/unkindled/hp")));
        return Measurement{timingOf([&] { must(solveFor(project, bestAgainstBoss, dial, 0.6)); })};
    });
    section.add("find a finisher", {.milliseconds = 5000}, [] {
        const Project project = sample(arena);
        return Measurement{timingOf([&] { must(findFinisher(project, matchup("ness", "kirby"), 5)); })};
    });
    return section;
}

} // namespace emberforge::bench
