// For the foot of the inspector: the odds of the selected weapon, actor, ability or status, before and after an edit.
#pragma once

#include "core/odds/duel_odds.h"
#include "ui/lab/job.h"

#include <QWidget>

class QLabel;
class QUndoCommand;

namespace emberforge {

class Document;

/// It hides itself while the selection has no part in a duel.
class OddsFooter : public QWidget {
    Q_OBJECT

public:
    explicit OddsFooter(Document& document);

    bool isBusy() const { return job_.isBusy(); }

private:
    /// The chosen duel, with what is selected put into it.
    std::optional<Matchup> matchupOfSelection() const;
    void followHistory();
    void refresh();
    void present(const Odds& now, const std::optional<Odds>& before);

    Document& document_;
    QLabel* title_;
    QLabel* figure_;
    QLabel* detail_;
    /// The project before the last undo step that was made with this selection, and after it.
    std::optional<Project> before_;
    Project latest_;
    const QUndoCommand* step_ = nullptr;
    Job job_;
};

} // namespace emberforge
