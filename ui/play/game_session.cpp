#include "ui/play/game_session.h"

#include "ui/render/text.h"

#include <QRandomGenerator>

namespace emberforge {

std::shared_ptr<const Look> GameSession::lookOf(TableKind table, const Named& named) const {
    if (std::exchange(looksSerial_, rules().serial) != rules().serial) {
        looks_.clear();
    }
    std::shared_ptr<const Look>& look = looks_[&named];
    if (!look) {
        look = std::make_shared<const Look>(Look::of(rules().project, rules().viewOf(table, named)));
    }
    return look;
}

bool GameSession::act(const Action& action) {
    if (const std::optional<Refusal> refusal = refusalOf(rules(), state(), action)) {
        emit remarked(sentenceOf({refusal->text()}), false);
        return false;
    }
    emit played(run_.act(action));
    emit changed();
    return true;
}

void GameSession::carryOn() {
    if (!canWake(rules(), state())) {
        emit newGameRequested();
        return;
    }
    emit played(run_.wake());
    emit changed();
}

void GameSession::tweak(const Tweak& tweak) {
    run_.tweak(tweak);
    emit changed();
}

Result<void> GameSession::retune(std::shared_ptr<const Rules> rules) {
    Result<void> outcome = run_.retune(std::move(rules));
    if (outcome) {
        emit changed();
    }
    return outcome;
}

void GameSession::seek(std::size_t position) {
    if (position != run_.position()) {
        run_.seek(position);
        emit jumped();
        emit changed();
    }
}

void GameSession::replace(Playthrough run) {
    run_ = std::move(run);
    emit jumped();
    emit changed();
}

Seed randomSeed() {
    // Short enough to read out and type in.
    constexpr int bound = 1'000'000;
    return Seed{static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(bound))};
}

} // namespace emberforge
