#include "core/odds/duel_graph.h"

#include "core/game/actors.h"
#include "core/game/readings.h"

#include <numeric>

namespace emberforge {

namespace {

/// A situation takes about a kilobyte, and is held to this many steps, so that the steps bound the memory too.
constexpr std::int64_t stepsPerSituation = 24;
constexpr std::size_t edgesPerStep = 64;
/// All that is dropped adds up to far less than the last digit that anyone is shown.
constexpr double negligible = 1e-17;

} // namespace

std::size_t DuelGraph::KeyHash::operator()(const Key& key) const noexcept {
    return (static_cast<std::size_t>(key.situation) * 1'000'003 + static_cast<std::size_t>(key.wounds[0])) *
               998'244'353 +
           static_cast<std::size_t>(key.wounds[1]) + static_cast<std::size_t>(key.outcome);
}

DuelGraph::DuelGraph(Duel duel, Calendar calendar, std::int64_t steps, Progress progress)
    : duel_(std::move(duel)), calendar_(calendar), stepsLeft_(steps), progress_(std::move(progress)),
      situations_(calendar) {}

Result<std::unique_ptr<DuelGraph>> DuelGraph::explore(const Duel& duel, std::int64_t steps, const Progress& progress) {
    for (const Calendar calendar : {Calendar::Ignored, Calendar::Kept}) {
        auto graph = std::make_unique<DuelGraph>(duel, calendar, steps, progress);
        if (graph->solve()) {
            return graph;
        }
        if (graph->problem_ || progress.isCancelled()) {
            return graph->problem_ ? Failure(*graph->problem_) : cancellation();
        }
        if (!graph->readsRound_) {
            break;
        }
    }
    return nullptr;
}

bool DuelGraph::spend(std::int64_t steps) {
    constexpr std::int64_t stepsPerLook = 1024;
    const bool looks = stepsLeft_ / stepsPerLook != (stepsLeft_ - steps) / stepsPerLook;
    stepsLeft_ -= steps;
    return stepsLeft_ >= 0 && !(looks && progress_.isCancelled());
}

template <typename Play>
bool DuelGraph::addOption(std::int64_t round, std::optional<std::uint32_t> habit, Play play) {
    const auto begin = static_cast<std::uint32_t>(edges_.size());
    readings() = {};
    do {
        if (Result<void> played = play().and_then(checkFormulas); !played) {
            problem_ = std::move(played.error());
            return false;
        }
        State& state = bout_.state;
        if (calendar_ == Calendar::Kept && state.outcome == Outcome::Playing && state.round() > duel_.roundLimit()) {
            state.outcome = Outcome::Draw;
        }
        Key key{.outcome = state.outcome};
        const auto rounds = static_cast<std::int32_t>(state.round() - round);
        const std::size_t situationsBefore = situations_.size();
        if (key.outcome == Outcome::Playing) {
            key.wounds = situations_.reduce(bout_, round).wounds;
            key.situation = situations_.add(bout_);
        } else {
            key.wounds[0] = winnersHealth(duel_.rules(), state);
        }
        const auto [known, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(nodes_.size()));
        if (isNew) {
            nodes_.push_back({key, key.outcome == Outcome::Playing ? situations_.turnOf(key.situation) : 0});
        }
        edges_.push_back({known->second, rounds, dice_.probability()});
        readsRound_ = calendar_ == Calendar::Ignored && readings().round;
        if (readsRound_ || !spend(situations_.size() > situationsBefore ? stepsPerSituation : 1)) {
            return false;
        }
    } while (dice_.next());

    const auto first = edges_.begin() + begin;
    std::ranges::sort(first, edges_.end(), {}, [](const Edge& edge) { return std::pair(edge.to, edge.rounds); });
    auto kept = first;
    for (auto edge = first + 1; edge != edges_.end(); ++edge) {
        if (edge->to == kept->to && edge->rounds == kept->rounds) {
            kept->chance += edge->chance;
        } else {
            *++kept = *edge;
        }
    }
    edges_.erase(kept + 1, edges_.end());
    options_.push_back({{begin, static_cast<std::uint32_t>(edges_.size())}, habit});
    return true;
}

bool DuelGraph::expand(std::uint32_t node) {
    const Key key = nodes_[node].key;
    if (key.outcome != Outcome::Playing || nodes_[node].options.end != 0) {
        return true;
    }
    before_ = situations_[key.situation];
    before_.state[thePlayer].wounds = key.wounds[0];
    before_.state[theEnemy].wounds = key.wounds[1];
    const std::int64_t round = before_.state.round();
    const auto begin = static_cast<std::uint32_t>(options_.size());
    const Rules& rules = duel_.rules();
    if (duel_.style() == Style::Best && before_.state.due == thePlayer && hasChoice(rules, before_.state)) {
        readings() = {};
        const std::vector<Action> actions = duelActions(rules, before_.state, duel_.footwork());
        readsRound_ = calendar_ == Calendar::Ignored && readings().round;
        for (const Action& action : actions) {
            const auto take = [&]() -> Result<void> {
                bout_ = before_;
                step(rules, bout_.state, action, dice_);
                return {};
            };
            if (readsRound_ || !addOption(round, habitOf(action), take)) {
                return false;
            }
        }
    } else if (!addOption(round, {}, [&] { return duel_.advance(bout_ = before_, {dice_, dice_}); })) {
        return false;
    }
    nodes_[node].options = {begin, static_cast<std::uint32_t>(options_.size())};
    nodes_[node].chosen = begin;
    return true;
}

bool DuelGraph::chooseBest() {
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        if (!expand(node)) {
            return false;
        }
    }
    // Wounds mostly grow, so taken in this order most of what a state leads to is settled before it.
    std::vector<std::uint32_t> order(nodes_.size());
    std::iota(order.rbegin(), order.rend(), 0);
    const auto woundsOf = [&](std::uint32_t node) { return nodes_[node].key.wounds; };
    std::ranges::stable_sort(order, std::greater(), woundsOf);
    std::vector<double> wins;
    std::ranges::transform(nodes_, std::back_inserter(wins),
                           [](const Node& node) { return node.key.outcome == Outcome::Won; });

    // The chances only rise, and a choice changes only for one that is truly better. So where waiting is as good as
    // winning, because the enemy is harmless, the player still gets on with it.
    const auto improve = [&](std::uint32_t number) {
        Node& node = nodes_[number];
        const double before = wins[number];
        for (std::uint32_t option = node.options.begin; option < node.options.end; ++option) {
            double win = 0;
            for (const Edge& edge : edgesOf(options_[option])) {
                win += edge.chance * wins[edge.to];
            }
            if (win > wins[number] * (1 + (option == node.chosen ? 0 : 1e-13))) {
                wins[number] = win;
                node.chosen = option;
            }
        }
        return wins[number] > before * (1 + 1e-14);
    };
    for (bool anyRose = true; anyRose;) {
        anyRose = false;
        for (auto first = order.begin(), last = first; first != order.end(); first = last) {
            last = std::find_if(first, order.end(),
                                [&](std::uint32_t node) { return woundsOf(node) != woundsOf(*first); });
            for (bool rose = true; rose; anyRose = anyRose || rose) {
                rose = std::count_if(first, last, improve) > 0;
                if (!spend(1 + (last - first) / 16)) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool DuelGraph::followChances(const Option& opening) {
    // What is still to be played, in the order of time: by round, and by turn within it.
    std::map<std::pair<std::int64_t, std::uint32_t>, std::vector<std::pair<std::uint32_t, double>>> agenda;
    const auto follow = [&](const Option& option, std::int64_t from, double chance) {
        for (const Edge& edge : edgesOf(option)) {
            const Node& next = nodes_[edge.to];
            if (const std::int64_t round = from + edge.rounds; round > duel_.roundLimit()) {
                odds_.add(Outcome::Draw, duel_.roundLimit(), 0, chance * edge.chance);
            } else if (next.key.outcome != Outcome::Playing) {
                odds_.add(next.key.outcome, round, next.key.wounds[0], chance * edge.chance);
            } else {
                agenda[{round, next.turn}].emplace_back(edge.to, chance * edge.chance);
            }
        }
    };
    follow(opening, 1, 1);
    std::vector<double> chances;
    std::vector<double> visits;
    for (bool isOpening = true; !agenda.empty(); isOpening = false) {
        const auto entry = agenda.extract(agenda.begin());
        chances.resize(nodes_.size());
        visits.resize(nodes_.size());
        for (const auto& [node, chance] : entry.mapped()) {
            chances[node] += chance;
        }
        for (const std::uint32_t node : std::views::keys(entry.mapped())) {
            if (const double chance = std::exchange(chances[node], 0); chance > negligible) {
                if (!expand(node)) {
                    return false;
                }
                const Option& option = options_[nodes_[node].chosen];
                follow(option, entry.key().first, chance);
                visits[node] += chance;
                if (isOpening && option.habit) {
                    odds_.habits[*option.habit].opens += chance;
                }
            }
        }
        if (!spend(static_cast<std::int64_t>(1 + entry.mapped().size() / edgesPerStep))) {
            return false;
        }
    }
    for (std::size_t node = 0; node < visits.size(); ++node) {
        countHabit(nodes_[node], visits[node]);
    }
    return true;
}

std::uint32_t DuelGraph::habitOf(const Action& action) {
    const Action unaimed{.kind = action.kind, .ability = action.ability, .hold = action.hold};
    const auto habit = static_cast<std::uint32_t>(std::ranges::find(habits_, unaimed) - habits_.begin());
    if (habit == habits_.size()) {
        habits_.push_back(unaimed);
        odds_.habits.push_back({nameOf(duel_.rules(), action)});
    }
    return habit;
}

void DuelGraph::countHabit(const Node& node, double visits) {
    if (const std::optional<std::uint32_t> habit = visits > 0 ? options_[node.chosen].habit : std::nullopt) {
        const State& state = situations_[node.key.situation].state;
        odds_.habits[*habit].uses += visits;
        odds_.habits[*habit].usesAt[{healthOf(duel_.rules(), state[thePlayer], node.key.wounds[0]),
                                     healthOf(duel_.rules(), state[theEnemy], node.key.wounds[1])}] += visits;
    }
}

bool DuelGraph::solve() {
    const auto begin = [&]() -> Result<void> {
        duel_.begin(bout_, dice_);
        return {};
    };
    return addOption(1, {}, begin) && (duel_.style() != Style::Best || chooseBest()) && followChances(options_.front());
}

Action DuelGraph::bestAction(Bout bout) const {
    const std::vector<Action> actions = duelActions(duel_.rules(), bout.state, duel_.footwork());
    const Wounds wounds = situations_.reduce(bout, 1).wounds;
    const std::optional<Situations::Number> situation = situations_.find(bout);
    const auto known = situation ? numbers_.find({*situation, wounds}) : numbers_.end();
    return known == numbers_.end() ? actions.front()
                                   : actions[nodes_[known->second].chosen - nodes_[known->second].options.begin];
}

} // namespace emberforge
