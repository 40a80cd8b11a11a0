#include "core/game/events.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

struct Wording {
    std::string_view key;
    std::string_view sentence;
};

const Wording& wordingOf(EventType type) {
    static constexpr auto all = std::to_array<Wording>({
        {"move", ""},
        {"use", "{source} uses {subject}."},
        {"begin", "{source} readies {subject}."},
        {"cancel", "{target}'s {subject} is broken off."},
        {"miss", "{source} misses {target}."},
        {"damage", "{cause} deals {amount} to {target}{aside}."},
        {"heal", "{target} heals {amount}."},
        {"grow", "{target} gains {amount} maximum hit points."},
        {"status", "{target} is {subject}."},
        {"status_end", "{target} is no longer {subject}."},
        {"counter", "{target}: {detail} {amount}."},
        {"push", "{target} flies {amount} cell{plural}."},
        {"teleport", ""},
        {"travel", "{target} enters {subject}."},
        {"field", "{subject} covers {amount} cell{plural}."},
        {"spawn", ""},
        {"leave", "{source} leaves {subject}."},
        {"take", "{source} takes {subject}."},
        {"buy", "{source} buys {subject} for {amount}."},
        {"give", "{target} now holds {subject}."},
        {"copy", "{source} copies {subject}."},
        {"reset", "{detail}"},
        {"lose_turn", "{target} loses a turn: {subject}."},
        {"rise", "{target} rises again."},
        {"death", "{target} {detail}."},
        {"won", "The game is won."},
        {"refused", "{source} lets the turn pass: {detail}."},
        {"problem", "Problem in {subject}: {detail}."},
    });
    static_assert(all.size() == static_cast<std::size_t>(EventType::Problem) + 1);
    return all[static_cast<std::size_t>(type)];
}

std::string_view nameOf(const Named* named) {
    return named != nullptr ? std::string_view(named->name) : "the rules";
}

} // namespace

std::string_view toText(EventType type) {
    return wordingOf(type).key;
}

std::string describe(const Event& event) {
    using namespace fmt::literals;
    return fmt::format(fmt::runtime(wordingOf(event.type).sentence), "source"_a = nameOf(event.source),
                       "target"_a = nameOf(event.target), "subject"_a = nameOf(event.subject),
                       "cause"_a = nameOf(event.subject != nullptr ? event.subject : event.source),
                       "amount"_a = event.amount, "plural"_a = event.amount == 1 ? "" : "s", "detail"_a = event.detail,
                       "aside"_a = event.detail.empty() ? "" : " (" + event.detail + ")");
}

} // namespace emberforge
