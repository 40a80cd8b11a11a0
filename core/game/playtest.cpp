#include "core/game/playtest.h"

#include "core/game/scene.h"
#include "core/game/tactic.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

namespace spec = fields::playtest;
constexpr std::size_t traceDigits = 4;

struct Recording {
    Setup setup;
    std::vector<std::string> actions;
    std::string trace;
};

std::string traceOf(const Playthrough::Entry& entry) {
    return fmt::format("{:04x}", entry.digest & 0xFFFFU);
}

Recording recordingUpTo(const Playthrough& run, std::size_t position) {
    Recording recording{run.setup(), {}, {}};
    for (const Playthrough::Entry& entry : run.entries() | std::views::take(position)) {
        if (!entry.text.empty()) {
            recording.actions.push_back(entry.text);
            recording.trace += traceOf(entry);
        }
    }
    return recording;
}

Replay replay(const std::shared_ptr<const Rules>& rules, const Recording& recording) {
    Result<Playthrough> begun = Playthrough::begin(rules, recording.setup);
    if (!begun) {
        return {std::nullopt, std::nullopt, "it cannot start: " + begun.error().message};
    }
    Replay replay{std::move(*begun), std::nullopt, {}};
    Playthrough& run = *replay.run;
    for (std::size_t turn = 0; turn < recording.actions.size(); ++turn) {
        const std::string& action = recording.actions[turn];
        const bool wasOver = run.state().outcome != Outcome::Playing;
        const Result<Events> played = run.play(action);
        const std::string_view expected =
            std::string_view(recording.trace).substr(std::min(turn * traceDigits, recording.trace.size()), traceDigits);
        if (!replay.firstDifference && (!played || (!expected.empty() && expected != traceOf(run.entries().back())))) {
            replay.firstDifference = turn;
        }
        if (!played) {
            // A game that has ended early is judged by how it ended.
            replay.failure = wasOver ? ""
                                     : fmt::format("action {}, '{}', is not legal in round {}: {}", turn + 1, action,
                                                   run.state().round(), played.error().message);
            break;
        }
    }
    return replay;
}

std::string judge(Playthrough& run, const RecordView& playtest) {
    const Id tactic = playtest.id(spec::tactic);
    const Result<Outcome> outcome =
        tactic.empty()
            ? run.state().outcome
            : loadTactic(run.rules(), tactic).and_then([&](const auto& loaded) { return run.playOn(*loaded); });
    if (!outcome) {
        return outcome.error().place.line > 0 ? outcome.error().text() : outcome.error().message;
    }
    if (const auto wanted = playtest.choice<Outcome>(spec::outcome); wanted <= Outcome::Draw && wanted != *outcome) {
        return fmt::format("it should end {}, and ends {} in round {}", toText(wanted), toText(*outcome),
                           run.state().round());
    }
    const auto condition = Formulas(run.rules().project, Formulas::Counters::Live).field(playtest, spec::expect, {});
    if (!condition) {
        return "its condition is wrong: " + condition.error().message;
    }
    return holdsIn(run.rules(), run.state(), {.self = thePlayer}, **condition)
               ? ""
               : fmt::format("at its end, in round {}, this does not hold: {}", run.state().round(),
                             playtest.text(spec::expect));
}

} // namespace

Value recordingOf(const Playthrough& run) {
    const Recording recording = recordingUpTo(run, run.position());
    const Start& start = recording.setup.start;
    Value fields;
    const auto put = [&](const Field& field, std::string text) {
        if (!text.empty() && text != field.fallback) {
            fields.set(field.key, Value(std::move(text)));
        }
    };
    // By name, so that it still passes once the game starts somewhere else.
    put(spec::map, (start.map.empty() ? run.rules().maps[run.rules().startMap].id : start.map).text());
    if (start.cell) {
        fields.set(spec::from.key, Value(*start.cell));
    }
    put(spec::actor, start.actor.text());
    put(spec::weapon, start.weapon.text());
    put(spec::seed, fmt::to_string(static_cast<std::uint64_t>(recording.setup.seed)));
    put(spec::outcome, std::string(toText(run.state().outcome)));
    put(spec::actions, fmt::to_string(fmt::join(recording.actions, ", ")));
    put(spec::trace, recording.trace);
    return fields;
}

std::optional<std::int64_t> Replay::differingRound() const {
    if (!firstDifference) {
        return std::nullopt;
    }
    return *firstDifference < run->entries().size() ? run->entries()[*firstDifference].round : run->state().round();
}

std::string Replay::summary() const {
    if (!firstDifference) {
        return passed() ? "it plays as it was recorded" : failure;
    }
    return fmt::format("{}; it first differs in round {}", passed() ? "it ends as it should" : failure,
                       *differingRound());
}

Replay replayPlaytest(const std::shared_ptr<const Rules>& rules, const RecordView& playtest) {
    Formulas formulas(rules->project);
    for (const Field* field : spec::all) {
        if (const Result<void> verdict = validate(formulas, {{}, playtest, spec::all, {}}, *field); !verdict) {
            return {std::nullopt, std::nullopt, fmt::format("{}: {}", field->key, verdict.error().message)};
        }
    }
    Recording recording{
        {{playtest.id(spec::map), playtest.cell(spec::from), playtest.id(spec::actor), playtest.id(spec::weapon)},
         Seed{static_cast<std::uint64_t>(formulas.number(playtest, spec::seed).value_or(1).floor())}},
        {},
        std::string(playtest.text(spec::trace))};
    std::ranges::transform(playtest.ids(spec::actions), std::back_inserter(recording.actions), &Id::text);
    Replay result = replay(rules, recording);
    if (result.passed()) {
        result.failure = judge(*result.run, playtest);
    }
    return result;
}

Replay replayRun(const std::shared_ptr<const Rules>& rules, const Playthrough& run) {
    return replay(rules, recordingUpTo(run, run.entries().size()));
}

} // namespace emberforge
