#include "core/game/playthrough.h"

#include "core/base/text.h"
#include "core/game/action_text.h"
#include "core/game/actors.h"
#include "core/game/retune.h"

#include <cmath>

namespace emberforge {

namespace {

constexpr std::string_view wakeWord = "wake";
constexpr std::size_t turnsBetweenSnapshots = 16;
constexpr std::size_t snapshotBytes = std::size_t{64} << 20U;

/// FNV-1a over what an event does and where. Ids and names are left out, so that renaming changes nothing.
std::uint32_t digestOf(const Events& events) {
    std::uint32_t digest = 2166136261U;
    for (const Event& event : events) {
        for (const std::int64_t part : {static_cast<std::int64_t>(event.type), event.round, event.amount,
                                        std::int64_t{event.cell.x}, std::int64_t{event.cell.y}}) {
            digest = (digest ^ static_cast<std::uint32_t>(part)) * 16777619U;
        }
    }
    return digest ^ digest >> 16U;
}

std::size_t bytesOf(const Level& level) {
    return level.actors.size() * (sizeof(Actor) + 8 * sizeof(ActorIndex)) + level.items.size() * sizeof(Item) +
           level.patches.size() * sizeof(Patch);
}

void applyTweak(const Rules& rules, State& state, const Tweak& tweak) {
    Actor& actor = state[tweak.actor];
    if (tweak.what == Tweak::What::Wounds) {
        actor.wounds = std::clamp(tweak.value, 0,
                                  rules.actors[actor.kind].hp ? maxHpOf(rules, actor) - 1 : Schema::counterCeiling);
    } else {
        (tweak.what == Tweak::What::ActorCounter ? actor.counters : actor.weaponCounters).at(tweak.counter) =
            std::max(tweak.value, 0);
    }
}

} // namespace

Playthrough::Playthrough(std::shared_ptr<const Rules> rules, const Setup& setup)
    : setup_(setup), project_(std::make_shared<const Project>(rules->project)), rules_(std::move(rules)),
      dice_(setup.seed) {}

Result<Playthrough> Playthrough::begin(std::shared_ptr<const Rules> rules, const Setup& setup, Events* events) {
    Playthrough run(std::move(rules), setup);
    Result<State> state = startGame(*run.rules_, setup.start, run.dice_, events);
    if (!state) {
        return failure(state);
    }
    run.state_ = std::move(*state);
    playOthers(*run.rules_, run.state_, run.dice_, events);
    run.snapshot();
    return run;
}

Events Playthrough::act(const Action& action) {
    return record(action, toText(*rules_, state_, action));
}

Events Playthrough::wake() {
    return record(Waking(), std::string(wakeWord));
}

void Playthrough::tweak(const Tweak& tweak) {
    record(tweak, {});
}

Result<Events> Playthrough::play(std::string_view text) {
    if (equalsIgnoringCase(trimmed(text), wakeWord)) {
        return canWake(*rules_, state_) ? Result<Events>(wake()) : failure("the player is not dead, or cannot wake");
    }
    return parseAction(*rules_, state_, text).map([&](const Action& action) { return act(action); });
}

Result<Outcome> Playthrough::playOn(const Tactic& tactic, std::int64_t roundLimit) {
    TacticRun progress(tactic);
    SeededDice dice = tacticDiceFor(setup_.seed);
    while (state_.outcome == Outcome::Playing) {
        const auto action =
            state_.round() > roundLimit ? std::optional<Action>() : progress.next(*rules_, state_, dice);
        if (!action || !*action) {
            return action ? Result<Outcome>(Outcome::Draw) : failure(action);
        }
        act(**action);
    }
    return state_.outcome;
}

Events Playthrough::redo() {
    Events events;
    if (position_ < entries_.size()) {
        apply(entries_[position_].turn, &events);
    }
    return events;
}

Result<void> Playthrough::retune(std::shared_ptr<const Rules> rules) {
    Result<State> state = emberforge::retune(*rules_, state_, *rules);
    if (!state) {
        return failure(state);
    }
    // Applied here, since the rules are at hand; the entry then finds nothing left to do.
    state_ = std::move(*state);
    project_ = std::make_shared<const Project>(rules->project);
    rules_ = std::move(rules);
    record(project_, {});
    return {};
}

Events Playthrough::record(RunTurn turn, std::string text) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(position_), entries_.end());
    snapshots_.erase(snapshots_.upper_bound(position_), snapshots_.end());
    const std::int64_t round = state_.round();
    Events events;
    apply(turn, &events);
    entries_.push_back({std::move(turn), std::move(text), round, digestOf(events)});
    // A snapshot after an edit spares every later rewind from compiling it again.
    if (entries_.back().text.empty() || position_ >= snapshots_.rbegin()->first + turnsBetweenSnapshots) {
        snapshot();
    }
    return events;
}

void Playthrough::apply(const RunTurn& turn, Events* events) {
    if (const auto* action = std::get_if<Action>(&turn)) {
        step(*rules_, state_, *action, dice_, events);
        playOthers(*rules_, state_, dice_, events);
    } else if (std::holds_alternative<Waking>(turn)) {
        emberforge::wake(*rules_, state_, dice_, events);
        playOthers(*rules_, state_, dice_, events);
    } else if (const auto* tweak = std::get_if<Tweak>(&turn)) {
        applyTweak(*rules_, state_, *tweak);
    } else if (const auto& project = std::get<std::shared_ptr<const Project>>(turn); project != project_) {
        std::shared_ptr<const Rules> rules = compile(*project);
        state_ = emberforge::retune(*rules_, state_, *rules).value();
        project_ = project;
        rules_ = std::move(rules);
    }
    ++position_;
}

void Playthrough::snapshot() {
    snapshots_.insert_or_assign(position_, Snapshot{project_, state_, dice_});
    std::size_t bytes = sizeof(Snapshot) + bytesOf(state_.level);
    std::ranges::for_each(state_.left, [&](const Level& level) { bytes += bytesOf(level); });
    // Thins out where a gap hurts least: far from the present. The first and the last always stay.
    constexpr std::size_t most = 256;
    while (snapshots_.size() > std::clamp<std::size_t>(snapshotBytes / bytes, 3, most)) {
        auto cheapest = snapshots_.end();
        double least = std::numeric_limits<double>::max();
        for (auto each = std::next(snapshots_.begin()); std::next(each) != snapshots_.end(); ++each) {
            const double away = std::abs(static_cast<double>(each->first) - static_cast<double>(position_));
            if (const double cost =
                    static_cast<double>(std::next(each)->first - std::prev(each)->first) / std::sqrt(away + 1);
                cost < least) {
                least = cost;
                cheapest = each;
            }
        }
        snapshots_.erase(cheapest);
    }
}

void Playthrough::seek(std::size_t position) {
    position = std::min(position, entries_.size());
    const auto& [start, nearest] = *std::prev(snapshots_.upper_bound(position));
    if (position < position_ || start > position_) {
        if (nearest.project != project_) {
            project_ = nearest.project;
            rules_ = compile(*project_);
        }
        state_ = nearest.state;
        dice_ = nearest.dice;
        position_ = start;
    }
    while (position_ < position) {
        apply(entries_[position_].turn, nullptr);
        // So that stepping back again from here is quick.
        if (position_ + turnsBetweenSnapshots == position) {
            snapshot();
        }
    }
}

} // namespace emberforge
