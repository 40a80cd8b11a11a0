#include "ui/play/game_log.h"

#include "core/model/project_fields.h"
#include "ui/play/game_session.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace emberforge {

namespace {

/// What the player has no part in is told only if he could see it.
bool isWorthTelling(const Event& event, Cell player) {
    constexpr int sight = 12;
    const bool hasPlace = event.source != nullptr || event.target != nullptr;
    if (event.type == EventType::Counter) {
        return event.targetIndex == thePlayer;
    }
    return event.type != EventType::Move &&
           (!hasPlace || event.type == EventType::Problem || event.sourceIndex == thePlayer ||
            event.targetIndex == thePlayer || distance(event.cell, player) <= sight);
}

} // namespace

GameLog::GameLog(QWidget* parent) : QTextEdit(parent) {
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    // The scroll bar would otherwise have every line wrapped again when it appears.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setPlaceholderText(tr("Press F5 to play. Each hit is listed here, with how its number came about."));
}

void GameLog::follow(GameSession& session) {
    const auto open = [this, &session] {
        const std::int64_t round = session.state().round();
        lastRound_ = 0;
        if (session.run().position() > 0) {
            write(round, tr("The game stands at turn %1.").arg(session.run().position()), false);
            return;
        }
        clear();
        const QString aim =
            toQString(RecordView(session.rules().project.settings()).text(fields::project::description));
        write(round, (aim + ' ' + tr("Walk with the arrows or a click; walking into a foe attacks.")).trimmed(), false);
    };
    clear();
    open();
    connect(&session, &GameSession::jumped, this, open);
    connect(&session, &GameSession::remarked, this, [this, &session](const QString& text, bool isProblem) {
        if (isProblem) {
            write(session.state().round(), text, true);
        }
    });
    connect(&session, &GameSession::played, this, [this, &session](const Events& events) {
        for (const Event& event : events) {
            if (const std::string line = isWorthTelling(event, session.state()[thePlayer].cell) ? describe(event) : "";
                !line.empty()) {
                write(event.round, toQString(line), event.type == EventType::Problem);
            }
        }
    });
}

void GameLog::write(std::int64_t round, const QString& text, bool isProblem) {
    constexpr int mostLines = 2000;
    const bool isFirst = document()->isEmpty();
    QTextCursor cursor(document());
    if (document()->blockCount() > mostLines) {
        // Many at a time, since all that follow have to move up.
        cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor, mostLines / 4);
        cursor.removeSelectedText();
    }
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    // The round hangs in the margin, so a line that wraps stays in its column.
    const int margin = fontMetrics().horizontalAdvance(tr("Round %1").arg(88888));
    QTextBlockFormat line;
    line.setLeftMargin(margin);
    line.setTextIndent(-margin);
    line.setTabPositions({QTextOption::Tab(margin, QTextOption::LeftTab)});
    isFirst ? cursor.setBlockFormat(line) : cursor.insertBlock(line);
    QTextCharFormat format;
    format.setForeground(colours().dimText);
    cursor.insertText((std::exchange(lastRound_, round) == round ? QString() : tr("Round %1").arg(round)) + '\t',
                      format);
    format.setForeground(colours().warning);
    cursor.insertText(text, isProblem ? format : QTextCharFormat());
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace emberforge
