// A tactic's text with line numbers, highlighting, completion, and marks for an error and for the line that runs next.
#pragma once

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace emberforge {

class TacticHighlighter;

class CodeBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeBox(QWidget* parent = nullptr);

    /// Asked each time the list opens.
    void setVocabulary(std::function<QStringList()> vocabulary) { vocabulary_ = std::move(vocabulary); }
    /// Lines and columns count from 1; 0 takes the mark away.
    void markError(int line, int column);
    void markCurrentLine(int line);
    QTextCursor cursorAt(int line, int column) const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintGutter();
    void showMarks();
    void offerCompletions(bool asked);
    QString wordBeforeCursor() const;

    QWidget* gutter_;
    TacticHighlighter* highlighter_;
    QStringListModel* words_;
    QCompleter* completer_;
    std::function<QStringList()> vocabulary_;
    int errorLine_ = 0;
    int errorColumn_ = 0;
    int currentLine_ = 0;
};

} // namespace emberforge
