#include "ui/playtest/live_game.h"

#include "core/checks/checks.h"
#include "core/game/playtest.h"
#include "ui/document/document.h"
#include "ui/render/text.h"

namespace emberforge {

LiveGame::LiveGame(Document& document, Playthrough run)
    : GameSession(std::move(run)), document_(document), isOfDocument_(rules().project == document.project()) {
    connect(this, &GameSession::newGameRequested, this, [this] { restart({this->run().setup().start, randomSeed()}); });
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        const bool matters =
            changes.settings || changes.assets || std::ranges::any_of(allTables, [&](TableKind table) {
                return table != TableKind::Playtests && table != TableKind::Stamps && changes.table(table).any();
            });
        if (std::shared_ptr<const Rules> rules = isOfDocument_ && matters ? presentRules() : nullptr) {
            retune(std::move(rules));
        }
    });
}

std::shared_ptr<const Rules> LiveGame::presentRules() {
    if (!isOfDocument_) {
        return run().sharedRules();
    }
    const std::vector<Problem> obstacles =
        obstaclesToPlay(document_.project(), document_.store(), rules().maps[state().level.map].id);
    if (!obstacles.empty()) {
        emit remarked(tr("The game goes on without that edit: %1.").arg(toQString(obstacles.front().message)), true);
        return nullptr;
    }
    return compile(document_.project());
}

void LiveGame::restart(const Setup& setup) {
    if (const std::shared_ptr<const Rules> rules = document_.commitTyping() ? presentRules() : nullptr) {
        if (Result<Playthrough> begun = Playthrough::begin(rules, setup)) {
            replace(std::move(*begun));
        } else {
            emit remarked(sentenceOf(begun.error()), true);
        }
    }
}

void LiveGame::replayWithChanges() {
    const std::shared_ptr<const Rules> rules = document_.commitTyping() ? presentRules() : nullptr;
    if (!rules) {
        return;
    }
    Replay replay = replayRun(rules, run());
    if (!replay.run) {
        emit remarked(sentenceOf({replay.failure}), true);
        return;
    }
    const std::optional<std::int64_t> round = replay.differingRound();
    replay.run->seek(replay.firstDifference.value_or(replay.run->position()));
    replace(std::move(*replay.run));
    redo();
    const QString verdict = round ? tr("With your changes it first differs in round %1.").arg(*round)
                                  : tr("With your changes it plays just the same.");
    emit remarked(replay.passed() ? verdict : verdict + ' ' + sentenceOf({replay.failure}) + '.', true);
}

} // namespace emberforge
