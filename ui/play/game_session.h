// The game that the play view and the panels around it show.
#pragma once

#include "core/game/playthrough.h"
#include "ui/render/look.h"

#include <QObject>

namespace emberforge {

class GameSession : public QObject {
    Q_OBJECT

public:
    explicit GameSession(Playthrough run, QObject* parent = nullptr) : QObject(parent), run_(std::move(run)) {}

    const Playthrough& run() const { return run_; }
    const Rules& rules() const { return run_.rules(); }
    const State& state() const { return run_.state(); }
    std::shared_ptr<const Look> lookOf(TableKind table, const Named& named) const;

    /// Says why if it is not legal. Gives whether it was.
    bool act(const Action& action);
    /// After a death or a win: wakes the player if he can wake, and otherwise asks for a new game.
    void carryOn();
    void tweak(const Tweak& tweak);
    /// The next action uses these rules. While the game is rewound they wait for it, so that what lies ahead stays.
    /// If they cannot apply, it says why and goes on without them.
    void retune(std::shared_ptr<const Rules> rules);
    void redo();
    void seek(std::size_t position);
    void replace(Playthrough run);

signals:
    /// Any index or pointer from before may be out of date. Follows each of the next two.
    void changed();
    void played(const emberforge::Events& events);
    /// It is at another moment, or is another run.
    void jumped();
    /// Plain text for the log, and for the player's eye.
    void remarked(const QString& text, bool isProblem);
    void newGameRequested();

private:
    void catchUp();

    Playthrough run_;
    /// Of the last edit that could apply.
    std::shared_ptr<const Rules> latest_;
    mutable std::uint64_t looksSerial_ = 0;
    mutable std::unordered_map<const Named*, std::shared_ptr<const Look>> looks_;
};

Seed randomSeed();

} // namespace emberforge
