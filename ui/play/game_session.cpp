#include "ui/play/game_session.h"

#include "core/game/action_text.h"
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
    const std::optional<Refusal> refusal = refusalOf(rules(), state(), action);
    // As text, since it may be about to meet other rules, where its indices mean other things.
    const std::string text = toText(rules(), state(), action);
    if (!refusal) {
        catchUp();
    }
    const Result<Events> events = refusal ? failure("{}", refusal->text()) : run_.play(text);
    if (!events) {
        emit remarked(sentenceOf(events.error()), false);
        return false;
    }
    emit played(*events);
    emit changed();
    return true;
}

void GameSession::redo() {
    emit played(run_.redo());
    emit changed();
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

void GameSession::retune(std::shared_ptr<const Rules> rules) {
    latest_ = std::move(rules);
    if (run_.position() == run_.entries().size()) {
        catchUp();
    }
}

void GameSession::catchUp() {
    if (!latest_ || latest_->project == rules().project) {
        return;
    }
    if (const Result<void> outcome = run_.retune(latest_); outcome) {
        emit changed();
    } else {
        latest_.reset();
        emit remarked(tr("The game goes on without that edit: %1.").arg(toQString(outcome.error().message)), true);
    }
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
    latest_.reset();
    emit jumped();
    emit changed();
}

Seed randomSeed() {
    // Short enough to read out and type in.
    constexpr int bound = 1'000'000;
    return Seed{static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(bound))};
}

} // namespace emberforge
