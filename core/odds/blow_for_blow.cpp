#include "core/odds/blow_for_blow.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/odds/exchange_turns.h"
#include "core/odds/wound_spreads.h"

namespace emberforge {

namespace {

/// Bounds on the memory: one hit may spread wounds over all the hit points.
constexpr std::int32_t mostHp = 1 << 20;
constexpr std::size_t mostChances = 1 << 23;
/// What takes about as long, or as much room, as a step of the engine is allowed.
constexpr std::size_t productsPerStep = 1024;
constexpr std::size_t strandsPerStep = 4;
constexpr std::size_t stepsPerSituation = 8;
/// All that is dropped adds up to far less than the last digit that anyone is shown.
constexpr double negligibleSituation = 1e-13;
constexpr double negligibleStrand = 1e-16;

/// The player and the enemy, as in Wounds.
using Party = std::size_t;
constexpr std::array winOver{Outcome::Lost, Outcome::Won};

/// The sequels that lead to one situation and wound one party, or none.
struct Branch {
    Situations::Number next{};
    std::int32_t rounds = 0;
    double chance = 0;
    std::optional<Party> victim{};
    WoundSpreads::HarmNumber harm{};
};

/// Duels in which each side has taken the same harms. Among them, the wounds of one say nothing of the other's.
struct Strand {
    std::array<WoundSpreads::Number, 2> spreads{};
    /// As if nobody could die.
    double chance = 0;
};

class Exchange {
public:
    Exchange(const Duel& duel, Wounds hp, std::int64_t steps)
        : duel_(duel), stepsLeft_(steps), parties_{WoundSpreads(hp[0]), WoundSpreads(hp[1])} {}

    std::optional<Odds> play(Bout opening, const Progress& progress) {
        const Situations::Rest start = situations_.reduce(opening, 1);
        if (start.wounds != Wounds{}) {
            return std::nullopt;
        }
        strandsAt(1 + start.rounds, situations_.add(opening)).push_back({.chance = 1});
        while (!agenda_.empty()) {
            auto entry = agenda_.extract(agenda_.begin());
            const auto [round, turn, situation] = entry.key();
            if (!carryOn(round, situation, entry.mapped()) || progress.isCancelled()) {
                return std::nullopt;
            }
        }
        odds_.healthLeft = parties_[0].healthLeft();
        odds_.enemyHealthLeft = parties_[1].healthLeft();
        return std::move(odds_);
    }

private:
    std::vector<Strand>& strandsAt(std::int64_t round, Situations::Number situation) {
        return agenda_[{round, situations_.turnOf(situation), situation}];
    }

    bool isOverBudget() const {
        const std::size_t steps = (parties_[0].work() + parties_[1].work()) / productsPerStep +
                                  strandsMoved_ / strandsPerStep + situations_.size() * stepsPerSituation;
        return std::cmp_greater(steps, stepsLeft_);
    }

    double chanceOf(const Strand& strand) const {
        return strand.chance * parties_[0].survival(strand.spreads[0]) * parties_[1].survival(strand.spreads[1]);
    }

    /// Joins those that are alike, drops the faint, and gives the chance of the rest.
    double tidy(std::vector<Strand>& strands) const {
        std::ranges::sort(strands, {},
                          [](const Strand& strand) { return std::pair(strand.spreads[0], strand.spreads[1]); });
        for (std::size_t at = 1; at < strands.size(); ++at) {
            if (strands[at].spreads == strands[at - 1].spreads) {
                strands[at].chance += std::exchange(strands[at - 1].chance, 0);
            }
        }
        double total = 0;
        std::erase_if(strands, [&](const Strand& strand) {
            const double chance = chanceOf(strand);
            total += chance;
            return chance < negligibleStrand;
        });
        return total;
    }

    std::vector<Branch> branchesOf(std::span<const Sequel> sequels) {
        std::vector<Branch> branches;
        for (auto sequel = sequels.begin(); sequel != sequels.end();) {
            Branch& branch = branches.emplace_back(Branch{sequel->next, sequel->rounds});
            harm_.clear();
            for (; sequel != sequels.end() && sequel->next == branch.next && sequel->rounds == branch.rounds &&
                   (!branch.victim || sequel->damage[*branch.victim] > 0);
                 ++sequel) {
                if (sequel->damage != Wounds{}) {
                    branch.victim = sequel->damage[0] > 0 ? 0 : 1;
                }
                harm_.emplace_back(sequel->damage[0] + sequel->damage[1], sequel->chance);
                branch.chance += sequel->chance;
            }
            if (branch.victim) {
                for (double& chance : std::views::values(harm_)) {
                    chance /= branch.chance;
                }
                branch.harm = parties_[*branch.victim].add(harm_);
            }
        }
        return branches;
    }

    bool carryOn(std::int64_t round, Situations::Number situation, std::vector<Strand>& strands) {
        if (const double total = tidy(strands); total < negligibleSituation || round > duel_.roundLimit()) {
            if (total >= negligibleSituation) {
                odds_.addEnding(Outcome::Draw, duel_.roundLimit(), total);
            }
            return true;
        }
        std::vector<Branch>& branches = branches_[situation];
        if (branches.empty()) {
            branches = branchesOf(turns_.sequelsOf(situation));
        }
        return !branches.empty() &&
               std::ranges::all_of(branches, [&](const Branch& branch) { return follow(branch, round, strands); });
    }

    bool follow(const Branch& branch, std::int64_t round, std::span<const Strand> strands) {
        std::vector<Strand>& next = strandsAt(round + branch.rounds, branch.next);
        next.reserve(next.empty() ? 2 * strands.size() : 0);
        strandsMoved_ += strands.size();
        double deaths = 0;
        for (Strand strand : strands) {
            strand.chance *= branch.chance;
            if (branch.victim) {
                const Party victim = *branch.victim;
                const Party winner = 1 - victim;
                const auto [spread, death] = parties_[victim].after(strand.spreads[victim], branch.harm);
                strand.spreads[victim] = spread;
                parties_[winner].countWin(strand.spreads[winner], strand.chance * death);
                deaths += strand.chance * death * parties_[winner].survival(strand.spreads[winner]);
            }
            next.push_back(strand);
            if (parties_[0].size() + parties_[1].size() > mostChances) {
                return false;
            }
        }
        if (branch.victim && deaths > 0) {
            odds_.addEnding(winOver[*branch.victim], round, deaths);
        }
        return !isOverBudget();
    }

    const Duel& duel_;
    std::int64_t stepsLeft_;
    std::size_t strandsMoved_ = 0;
    std::array<WoundSpreads, 2> parties_;
    Situations situations_{Calendar::Ignored};
    ExchangeTurns turns_{duel_, situations_, stepsLeft_};
    std::unordered_map<Situations::Number, std::vector<Branch>> branches_;
    /// What is still to be played, in the order of time: by round, and by turn within it.
    std::map<std::tuple<std::int64_t, std::uint32_t, Situations::Number>, std::vector<Strand>> agenda_;
    Odds odds_;
    /// Kept only to spare allocations.
    Harm harm_;
};

} // namespace

std::optional<Odds> oddsOfExchange(const Duel& duel, std::int64_t steps, const Progress& progress) {
    Bout opening;
    FixedDice dice;
    duel.begin(opening, dice);
    const Wounds hp{maxHpOf(duel.rules(), opening.state[thePlayer]), maxHpOf(duel.rules(), opening.state[theEnemy])};
    if (dice.wereRolled() || opening.state.outcome != Outcome::Playing || std::ranges::min(hp) == 0 ||
        std::ranges::max(hp) > mostHp) {
        return std::nullopt;
    }
    return Exchange(duel, hp, steps).play(std::move(opening), progress);
}

} // namespace emberforge
