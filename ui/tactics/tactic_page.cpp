#include "ui/tactics/tactic_page.h"

#include "core/edit/tactics.h"
#include "core/game/tactic.h"
#include "core/model/formula_names.h"
#include "core/storage/alignment.h"
#include "ui/document/document.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/tactics/code_box.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>

namespace emberforge {

namespace {

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& take) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(TacticPage::tr("Name"));
    dialog->setTextValue(name);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, take);
    dialog->open();
}

qsizetype firstDifference(const QString& before, const QString& after) {
    return std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first - after.begin();
}

/// In the same column of the same line, or at the start of the next line that is left.
qsizetype caretCarriedOver(const QPlainTextEdit& code, const QString& text) {
    const auto linesOf = [](const QString& whole) {
        std::vector<std::string> lines;
        std::ranges::transform(whole.split('\n'), std::back_inserter(lines), &QString::toStdString);
        return lines;
    };
    const std::vector<std::string> lines = linesOf(text);
    const Origins origins = align(linesOf(code.toPlainText()), lines);
    const auto line = static_cast<std::size_t>(code.textCursor().blockNumber());
    qsizetype start = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const qsizetype length = toQString(lines[index]).size();
        if (origins[index] >= line) {
            return start +
                   (origins[index] == line ? std::min<qsizetype>(code.textCursor().positionInBlock(), length) : 0);
        }
        start += length + 1;
    }
    return text.size();
}

} // namespace

TacticPage::TacticPage(Document& document, Id tactic, QWidget* parent)
    : Page(parent), document_(document), tactic_(std::move(tactic)), code_(new CodeBox), verdict_(plainLabel()) {
    code_->setObjectName("tactic");
    code_->setVocabulary([this] { return vocabulary(); });
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    setFocusProxy(code_);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(10, 4, 6, 4);
    foot->addWidget(verdict_, 1);
    foot->addWidget(buttonFor(makeAction(this, "stepThrough", tr("Step Through in Play"), "play-here", {},
                                         [this] { emit stepRequested(tactic_); }),
                              Qt::ToolButtonTextBesideIcon));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(code_, 1);
    layout->addLayout(foot);

    showProject();
    connect(code_, &QPlainTextEdit::textChanged, this, &TacticPage::write);
    connect(code_, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        emit statusChanged(tr("Line %1, column %2")
                               .arg(code_->textCursor().blockNumber() + 1)
                               .arg(code_->textCursor().positionInBlock() + 1));
    });
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.rules()) {
            showProject();
        }
    });
}

void TacticPage::reveal(const Path& /*path*/, std::optional<Cell> /*cell*/) {
    if (error_.first > 0) {
        code_->setTextCursor(code_->cursorAt(error_.first, error_.second));
    }
    code_->setFocus();
}

void TacticPage::showProject() {
    const Result<std::string> source = tacticSource(document_.project(), tactic_);
    // What cannot be read must not be typed over.
    code_->setReadOnly(!source);
    if (const QString text = toQString(source.value_or("")).remove('\r'); text != code_->toPlainText()) {
        const QSignalBlocker quiet(code_);
        // An undo shows where it happened. A change from outside must not move what is being typed.
        const qsizetype caret =
            document_.isReloading() ? caretCarriedOver(*code_, text) : firstDifference(code_->toPlainText(), text);
        code_->setPlainText(text);
        QTextCursor cursor = code_->textCursor();
        cursor.setPosition(static_cast<int>(caret));
        code_->setTextCursor(cursor);
        sinceTyping_.invalidate();
    }
    const auto tactic = loadTactic(document_.project(), tactic_);
    error_ = tactic ? std::pair(0, 0) : std::pair(tactic.error().place.line, tactic.error().place.column);
    code_->markError(error_.first, error_.second);
    setRole(verdict_, tactic ? "dim" : "error");
    verdict_->setText(
        tactic
            ? tr("No errors. Ctrl+Space lists the words that you can use.")
            : tr("Line %1, column %2: %3").arg(error_.first).arg(error_.second).arg(toQString(tactic.error().message)));
}

void TacticPage::write() {
    constexpr int pauseMilliseconds = 1000;
    const std::string text = code_->toPlainText().toStdString();
    // Highlighting counts as a change of the text too.
    if (code_->isReadOnly() ||
        code_->toPlainText() == toQString(tacticSource(document_.project(), tactic_).value_or("")).remove('\r')) {
        return;
    }
    if (!sinceTyping_.isValid() || sinceTyping_.hasExpired(pauseMilliseconds)) {
        typing_ = document_.newGesture();
    }
    sinceTyping_.start();
    document_.apply(tr("Type in %1").arg(toQString(tactic_.toName())), writeTactic(document_.project(), tactic_, text),
                    {.gesture = typing_});
}

QStringList TacticPage::vocabulary() const {
    const Project& project = document_.project();
    QStringList words{"target", "nearest", "special", "side", "up", "down", "neutral"};
    std::ranges::for_each(pseudocodeKeywords(), [&](std::string_view word) { words << toQString(word); });
    std::ranges::for_each(tacticQuestions(),
                          [&](const TacticQuestion& question) { words << toQString(question.name) + '('; });
    std::ranges::for_each(completionsIn({project, std::nullopt, {}}, true),
                          [&](const Completion& name) { words << toQString(name.text); });
    for (const TableKind table : {TableKind::Abilities, TableKind::Actors, TableKind::Weapons, TableKind::Objects,
                                  TableKind::Statuses, TableKind::Terrain}) {
        std::ranges::for_each(project.table(table).records(),
                              [&](const Record& record) { words << toQString(record.id.text()); });
    }
    // The tactic's own variables, but not the word that is being typed.
    const std::string source = code_->toPlainText().toStdString();
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
        if (tokens[index].kind == TokenKind::Word && !tokens[index - 1].is(".") &&
            (tokens[index + 1].is("=") || tokens[index + 1].is("<"))) {
            words << toQString(tokens[index].text);
        }
    }
    words.sort(Qt::CaseInsensitive);
    words.removeDuplicates();
    return words;
}

void promptNewTactic(Document& document, QWidget* parent) {
    askForName(parent, TacticPage::tr("New Tactic"), TacticPage::tr("My Tactic"), [&document](const QString& name) {
        const Id id = unusedTacticId(document.project(), name.toStdString());
        const QString source =
            TacticPage::tr("// Goes for the nearest foe. Ctrl+Space lists the words that you can use.") + '\n' +
            toQString(attackingSource);
        document.apply(TacticPage::tr("Add tactic %1").arg(name),
                       writeTactic(document.project(), id, source.toStdString()));
        emit document.revealRequested(tacticPath(id), std::nullopt);
    });
}

void promptRenameTactic(Document& document, const Id& tactic, QWidget* parent) {
    askForName(parent, TacticPage::tr("Rename Tactic"), toQString(tactic.toName()),
               [&document, tactic](const QString& name) {
                   const Id id = Id::fromName(name.toStdString());
                   if (document.apply(TacticPage::tr("Rename tactic %1").arg(toQString(tactic.toName())),
                                      renameTactic(document.project(), tactic, id))) {
                       emit document.revealRequested(tacticPath(id), std::nullopt);
                   }
               });
}

} // namespace emberforge
