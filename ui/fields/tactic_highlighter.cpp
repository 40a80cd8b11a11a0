#include "ui/fields/tactic_highlighter.h"

#include "core/script/pseudocode.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

namespace emberforge {

void TacticHighlighter::highlightBlock(const QString& text) {
    const std::string line = text.toStdString();
    QTextCharFormat keyword;
    keyword.setForeground(colours().accent);
    keyword.setFontWeight(QFont::Bold);
    int column = 0;
    std::size_t counted = 0;
    bool afterDot = false;
    for (const Token& token : tokenize(line)) {
        if (token.kind == TokenKind::End) {
            break;
        }
        column += static_cast<int>(toQString(std::string_view(line).substr(counted, token.offset - counted)).size());
        const auto length = static_cast<int>(toQString(token.text).size());
        if (token.kind == TokenKind::Number) {
            setFormat(column, length, colours().good);
        } else if (!afterDot &&
                   std::ranges::any_of(pseudocodeKeywords(), [&](std::string_view word) { return token.is(word); })) {
            setFormat(column, length, keyword);
        }
        afterDot = token.is(".");
        column += length;
        counted = token.offset + token.text.size();
    }
    QTextCharFormat comment;
    comment.setForeground(colours().dimText);
    comment.setFontItalic(true);
    setFormat(column, static_cast<int>(text.size()) - column, comment);
}

} // namespace emberforge
