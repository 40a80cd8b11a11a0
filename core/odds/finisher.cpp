#include "core/odds/finisher.h"

#include "core/game/actors.h"
#include "core/model/tactic_files.h"
#include "core/odds/duel.h"
#include "core/odds/duel_odds.h"
#include "core/odds/offensive.h"

#include <cmath>
#include <set>

namespace emberforge {

namespace {

/// The search breeds until it has played this many actions. Its seeds lie far from those that anyone would type.
constexpr std::int64_t actionsToBreed = 4'000'000;
constexpr std::int64_t actionsToDecide = 1'000'000;
constexpr std::uint64_t firstSearchSeed = 1ULL << 40U;
/// A candidate that dawdles longer than this has failed.
constexpr std::int64_t trialRounds = 250;

struct Showing {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t complete = 0;
    /// Different moves, up to as many as are wanted.
    std::int64_t landed = 0;
    std::int64_t damage = 0;
    std::int64_t actions = 0;

    double mean(std::int64_t sum) const { return static_cast<double>(sum) / static_cast<double>(runs); }
    /// A knockout counts most, one that came after all the moves more, and damage settles the rest. Few runs earn less
    /// trust.
    double merit(std::size_t movesWanted) const {
        return 0.82 * mean(wins) + 0.12 * mean(complete) + 0.06 * mean(landed) / static_cast<double>(movesWanted) +
               0.002 * std::log1p(mean(damage)) - 0.25 / std::sqrt(static_cast<double>(runs));
    }
};

struct Candidate {
    Offensive offensive;
    Showing showing{};
};

/// Plays runs from the showing's next seed on, and adds them to it.
Result<void> playRuns(const Duel& duel, std::size_t movesWanted, std::uint64_t firstSeed, std::int64_t runs,
                      std::int64_t rounds, Showing& showing) {
    Bout bout;
    Events events;
    std::vector<const Named*> landed;
    const State& state = bout.state;
    for (const std::int64_t end = showing.runs + runs; showing.runs < end; ++showing.runs) {
        SeededRolls rolls(Seed{firstSeed + static_cast<std::uint64_t>(showing.runs)});
        landed.clear();
        for (duel.begin(bout, rolls.game); !duel.isOver(state) && state.round() <= rounds; ++showing.actions) {
            const std::int32_t wounds = state[theEnemy].wounds;
            events.clear();
            const bool listens = state.due == thePlayer && landed.size() < movesWanted;
            if (Result<void> played = duel.advance(bout, rolls, listens ? &events : nullptr); !played) {
                return played;
            }
            showing.damage += std::max(0, state[theEnemy].wounds - wounds);
            const auto use = std::ranges::find(events, EventType::Use, &Event::type);
            const auto isItsHit = [&](const Event& event) {
                return event.type == EventType::Damage && event.subject == use->subject &&
                       event.targetIndex == theEnemy;
            };
            if (use != events.end() && std::ranges::count(landed, use->subject) == 0 &&
                (!duel.rules().abilities[AbilityIndex(use->subject->record)].attacks ||
                 std::ranges::any_of(events, isItsHit))) {
                landed.push_back(use->subject);
            }
        }
        showing.landed += std::ssize(landed);
        showing.wins += state.outcome == Outcome::Won ? 1 : 0;
        showing.complete += state.outcome == Outcome::Won && landed.size() >= movesWanted ? 1 : 0;
    }
    return {};
}

/// Makes offensives, at random or as small changes to others.
class Breeder {
public:
    Breeder(std::vector<Move> moves, std::size_t stages) : moves_(std::move(moves)), leastStages_(stages) {}

    Offensive fresh() {
        Offensive offensive{.stages = {}, .filler = anyMove(), .follows = {{anyMove()}, {anyMove()}}};
        while (offensive.stages.size() < leastStages_) {
            addStage(offensive);
        }
        offensive.breaksAfter = below(leastStages_ + 2);
        return tidied(std::move(offensive));
    }

    Offensive changed(Offensive offensive) {
        do {
            changeOnce(offensive);
        } while (below(3) == 0);
        return tidied(std::move(offensive));
    }

    std::size_t below(std::size_t count) { return dice_.below(count); }

private:
    int between(int least, int most) {
        return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
    }
    Move anyMove() { return moves_[below(moves_.size())]; }
    template <typename T>
    auto anyPlace(std::vector<T>& list, std::size_t beyond = 0) {
        return list.begin() + static_cast<std::ptrdiff_t>(below(list.size() + beyond));
    }

    /// One that has the ability already makes way.
    void addStage(Offensive& offensive) {
        const Move move = anyMove();
        std::erase_if(offensive.stages,
                      [&](const Offensive::Stage& stage) { return stage.move.ability == move.ability; });
        offensive.stages.insert(anyPlace(offensive.stages, 1), {move});
    }

    void changeOnce(Offensive& offensive) {
        constexpr std::size_t mostFollows = 4;
        std::vector<Offensive::Stage>& stages = offensive.stages;
        std::vector<Offensive::Follow>& follows = offensive.follows;
        switch (below(11)) {
        case 0:
            anyPlace(stages)->times = between(1, 4);
            break;
        case 1:
            offensive.filler = anyMove();
            break;
        case 2:
            offensive.patience = between(1, 4);
            break;
        case 3:
        case 4:
            follows.insert(anyPlace(follows, 1), {anyMove()});
            follows.resize(std::min(follows.size(), mostFollows));
            break;
        case 5:
            follows.erase(follows.size() > 1 ? anyPlace(follows) : follows.insert(follows.end(), {anyMove()}) - 1);
            break;
        case 6: {
            const int from = between(1, 4);
            anyPlace(follows)->from = from;
            break;
        }
        case 7:
            offensive.breaksAfter = below(stages.size() + 2);
            break;
        case 8:
            if (stages.size() > leastStages_) {
                stages.erase(anyPlace(stages));
                break;
            }
            [[fallthrough]];
        default:
            addStage(offensive);
        }
    }

    /// Without the follows that an earlier one always gets ahead of.
    static Offensive tidied(Offensive offensive) {
        std::vector<Offensive::Follow> kept;
        for (const Offensive::Follow& follow : offensive.follows) {
            if (std::ranges::none_of(kept, [&](const Offensive::Follow& earlier) {
                    return earlier.move.ability == follow.move.ability && earlier.from <= follow.from;
                })) {
                kept.push_back(follow);
            }
        }
        offensive.follows = std::move(kept);
        return offensive;
    }

    std::vector<Move> moves_;
    std::size_t leastStages_;
    SeededDice dice_{Seed{firstSearchSeed}};
};

class Search {
public:
    Search(const Duel& duel, const State& opening, std::size_t moves, const Progress& progress)
        : duel_(duel), movesWanted_(moves), progress_(progress), writer_(duel.rules(), opening),
          breeder_(playerMoves(duel.rules(), opening), moves) {}

    const OffensiveWriter& writer() const { return writer_; }

    Result<Offensive> run() {
        constexpr std::size_t firstBrood = 120;
        constexpr std::size_t brood = 32;
        constexpr std::size_t parents = 6;
        constexpr int mostBroods = 40;
        std::vector<Candidate> best;
        for (int broods = 0; outcome_ && actions_ < actionsToBreed && broods < mostBroods; ++broods) {
            std::vector<Candidate> young;
            for (std::size_t tries = best.empty() ? firstBrood : brood; tries > 0; --tries) {
                Offensive child =
                    best.empty() ? breeder_.fresh()
                                 : breeder_.changed(best[breeder_.below(1 + breeder_.below(best.size()))].offensive);
                // A move that has to be earned comes after those that earn it.
                std::ranges::stable_partition(
                    child.stages, [&](const Offensive::Stage& stage) { return writer_.isReadyAtFirst(stage.move); });
                if (tried_.insert(writer_.write(child)).second) {
                    young.push_back({std::move(child)});
                }
            }
            // Most are weeded out after a few runs, and the rest have to prove themselves beside their parents.
            weed(young, 24, brood / 4);
            weed(young, 72, parents / 2);
            best.insert(best.end(), young.begin(), young.end());
            weed(best, 96, parents);
        }
        const std::int64_t actionsPerRun = outcome_ ? 1 + best.front().showing.actions / best.front().showing.runs : 1;
        weed(best, std::min<std::int64_t>(actionsToDecide / actionsPerRun / std::ssize(best), 4000), 1);
        return outcome_.map([&] { return best.front().offensive; });
    }

private:
    /// Plays more runs of each, and keeps those of most merit.
    void weed(std::vector<Candidate>& candidates, std::int64_t runs, std::size_t keep) {
        const auto countActions = [&](std::int64_t sign) {
            for (const Candidate& candidate : candidates) {
                actions_ += sign * candidate.showing.actions;
            }
        };
        countActions(-1);
        outcome_ = outcome_.and_then([&] {
            return shareOut(candidates.size(), 0, progress_.silent(), [&](std::size_t index, std::size_t /*thread*/) {
                Showing showing = candidates[index].showing;
                return duel_.following(writer_.write(candidates[index].offensive))
                    .and_then([&](const Duel& duel) {
                        return playRuns(duel, movesWanted_, firstSearchSeed, runs, trialRounds, showing);
                    })
                    .map([&] { candidates[index].showing = showing; });
            });
        });
        countActions(1);
        if (outcome_) {
            std::ranges::stable_sort(candidates, std::greater(),
                                     [&](const Candidate& candidate) { return candidate.showing.merit(movesWanted_); });
            candidates.resize(std::min(keep, candidates.size()));
        }
        progress_.report(std::min(1.0, static_cast<double>(actions_) / (actionsToBreed + actionsToDecide)));
    }

    const Duel& duel_;
    std::size_t movesWanted_;
    const Progress& progress_;
    OffensiveWriter writer_;
    Breeder breeder_;
    std::set<std::string> tried_;
    std::int64_t actions_ = 0;
    Result<void> outcome_;
};

} // namespace

Result<Finisher> findFinisher(const Project& project, const Matchup& matchup, std::size_t moves,
                              const Progress& progress) {
    const Result<Duel> staged = Duel::stage(project, matchup, "WAIT");
    if (!staged) {
        return failure(staged);
    }
    const Rules& rules = staged->rules();
    const State opening = staged->opening();
    if (const std::size_t has = abilitiesOf(rules, opening, thePlayer).size(); has < moves || moves == 0) {
        return failure("{} has {} different move{}; {}", nameOf(project, matchup.player), has, has == 1 ? "" : "s",
                       has == 0 ? "give him a move set, or a weapon with skills" : fmt::format("ask for 1 to {}", has));
    }
    const Progress searching = progress.part(0, 0.85);
    Search search(*staged, opening, moves, searching);
    const Result<Offensive> offensive = search.run();
    if (!offensive) {
        return failure(offensive);
    }
    Finisher finisher;
    finisher.script = search.writer().write(*offensive);
    for (const AbilityIndex ability : offensive->abilities()) {
        finisher.moves.push_back(rules.abilities[ability].id);
    }
    const Duel duel = *staged->following(finisher.script);
    return oddsOf(duel, {}, progress.part(0.85, 1)).and_then([&](Odds odds) {
        // On the seeds of the odds, so that the complete wins are some of those same wins.
        Showing showing;
        return playRuns(duel, moves, Effort().seed, Effort().runs, duel.roundLimit(), showing).map([&] {
            finisher.damage = showing.mean(showing.damage);
            finisher.complete =
                showing.wins > 0 ? odds.win * static_cast<double>(showing.complete) / static_cast<double>(showing.wins)
                                 : 0;
            finisher.odds = std::move(odds);
            return std::move(finisher);
        });
    });
}

std::size_t movesOfPlayer(const Project& project, const Matchup& matchup) {
    const Result<Duel> staged = Duel::stage(project, matchup, "WAIT");
    return staged ? abilitiesOf(staged->rules(), staged->opening(), thePlayer).size() : 0;
}

Project withFinisher(Project project, const Id& tactic, const Finisher& finisher) {
    project.editAssets()[tacticFile(tactic)] = std::make_shared<const std::string>(finisher.script);
    return project;
}

} // namespace emberforge
