#include "ui/tactics/code_box.h"

#include "ui/fields/tactic_highlighter.h"
#include "ui/render/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextBlock>

namespace emberforge {

CodeBox::CodeBox(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new QWidget(this)), highlighter_(new TacticHighlighter(document())),
      words_(new QStringListModel(this)), completer_(new QCompleter(words_, this)) {
    setAccessibleName(tr("Tactic"));
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    // The project's one history undoes typing too.
    setUndoRedoEnabled(false);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSize(this->font().pointSize());
    setFont(font);
    setTabStopDistance(fontMetrics().horizontalAdvance("  "));
    setViewportMargins(fontMetrics().horizontalAdvance("0000") + 6, 0, 0, 0);
    gutter_->installEventFilter(this);
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(wordBeforeCursor().size()));
        cursor.insertText(word);
    });
}

QTextCursor CodeBox::cursorAt(int line, int column) const {
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line - 1, 0, blockCount() - 1)));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        std::clamp(column - 1, 0, cursor.block().length() - 1));
    return cursor;
}

void CodeBox::markError(int line, int column) {
    errorLine_ = line;
    errorColumn_ = column;
    showMarks();
}

void CodeBox::markCurrentLine(int line) {
    currentLine_ = line;
    if (line > 0) {
        setTextCursor(cursorAt(line, 1));
    }
    showMarks();
}

void CodeBox::showMarks() {
    QList<QTextEdit::ExtraSelection> marks;
    if (currentLine_ > 0) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{cursorAt(currentLine_, 1), {}});
        mark.format.setBackground(palette().highlight());
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    if (errorLine_ > 0) {
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{cursorAt(errorLine_, errorColumn_), {}});
        mark.cursor.movePosition(mark.cursor.atBlockEnd() ? QTextCursor::StartOfBlock : QTextCursor::EndOfWord,
                                 QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colours().error);
    }
    setExtraSelections(marks);
    gutter_->update();
}

bool CodeBox::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        const QSignalBlocker quiet(this);
        highlighter_->rehighlight();
    }
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    return QPlainTextEdit::event(event);
}

bool CodeBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    gutter_->setGeometry(0, 0, viewportMargins().left(), height());
}

void CodeBox::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().base());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > gutter_->height()) {
            break;
        }
        const int number = block.blockNumber() + 1;
        const QRectF cell(2, line.top(), gutter_->width() - 8, fontMetrics().height());
        painter.setPen(number == errorLine_     ? colours().error
                       : number == currentLine_ ? colours().accent
                                                : colours().dimText);
        painter.drawText(cell, Qt::AlignRight, QString::number(number));
        painter.drawText(cell, Qt::AlignLeft, number == errorLine_ ? "!" : number == currentLine_ ? "▶" : "");
    }
}

QString CodeBox::wordBeforeCursor() const {
    static const QRegularExpression word("[A-Za-z_][A-Za-z0-9_.]*$");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    return before.contains("//") ? QString() : word.match(before).captured();
}

void CodeBox::offerCompletions(bool asked) {
    const QString word = wordBeforeCursor();
    if (!completer_->popup()->isVisible() && vocabulary_ && (asked || word.size() >= 2)) {
        words_->setStringList(vocabulary_());
    }
    completer_->setCompletionPrefix(word);
    // A word that is already whole needs no list, which would take the Enter that ends its line.
    if (!asked && (word.size() < 2 || words_->stringList().contains(word, Qt::CaseInsensitive))) {
        completer_->popup()->hide();
        return;
    }
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
    QRect place = cursorRect().translated(viewportMargins().left(), 0);
    place.setWidth(240);
    completer_->complete(place);
}

void CodeBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (completer_->popup()->isVisible() && (enters || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The list takes these.
    } else if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerCompletions(true);
    } else if (enters) {
        static const QRegularExpression indentation("^[ \t]*");
        insertPlainText('\n' +
                        indentation.match(textCursor().block().text().left(textCursor().positionInBlock())).captured());
        ensureCursorVisible();
    } else if (key == Qt::Key_Tab) {
        insertPlainText("  ");
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty() || completer_->popup()->isVisible()) {
            offerCompletions(false);
        }
    }
}

} // namespace emberforge
