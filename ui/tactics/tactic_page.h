// The editor of one tactic, with its error shown as it is typed.
#pragma once

#include "core/base/id.h"
#include "ui/document/page.h"

#include <QElapsedTimer>

class QLabel;

namespace emberforge {

class CodeBox;
class Document;
enum class Gesture : std::uint64_t;

class TacticPage : public Page {
    Q_OBJECT

public:
    TacticPage(Document& document, Id tactic, QWidget* parent = nullptr);

    /// Goes to its error, if it has one.
    void reveal(const Path& path, std::optional<Cell> cell) override;

signals:
    /// Play the game with this tactic at the controls.
    void stepRequested(const emberforge::Id& tactic);

private:
    void showProject();
    void write();
    QStringList vocabulary() const;

    Document& document_;
    Id tactic_;
    CodeBox* code_;
    QLabel* verdict_;
    /// Typing with no pause in it is one undo step.
    Gesture typing_{};
    QElapsedTimer sinceTyping_;
    std::pair<int, int> error_;
};

/// These ask for a name. A new tactic opens in its editor.
void promptNewTactic(Document& document, QWidget* parent);
void promptRenameTactic(Document& document, const Id& tactic, QWidget* parent);

} // namespace emberforge
