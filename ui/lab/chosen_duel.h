// The duel that the designer is working on. The Lab, the weapon table and the inspector all show this one.
#pragma once

#include "core/odds/matchup.h"

#include <QObject>

namespace emberforge {

class Document;

class ChosenDuel : public QObject {
    Q_OBJECT

public:
    /// Made when it is first asked for, and owned by the document.
    static ChosenDuel& of(Document& document);

    /// It names only what the project has. Its actors are empty if there are none.
    const Matchup& matchup() const { return matchup_; }
    void choose(const Matchup& matchup);

signals:
    /// Another duel is chosen, or the project has changed in a way that may change its odds.
    void changed();

private:
    explicit ChosenDuel(Document& document);
    Matchup mended(Matchup matchup) const;

    Document& document_;
    Matchup matchup_;
};

} // namespace emberforge
