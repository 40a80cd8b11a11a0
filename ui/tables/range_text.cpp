#include "ui/tables/range_text.h"

#include <QRegularExpression>

namespace emberforge {

namespace {

/// Also with apostrophes before it, so that one which belongs to the text can be told from one that guards it.
bool looksLikeFormula(const QString& cell) {
    static const QRegularExpression start(R"(\A'*\s*[=+\-@])");
    static const QRegularExpression negativeNumber(R"(\A-[\d.,]+%?\z)");
    return start.match(cell).hasMatch() && !negativeNumber.match(cell).hasMatch();
}

QString written(QString cell) {
    static const QRegularExpression needsQuotes("[\t\r\n\"]");
    if (looksLikeFormula(cell)) {
        cell.prepend('\'');
    }
    return cell.contains(needsQuotes) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace

QString toTabSeparated(const CellRows& rows) {
    QString text;
    for (QStringList cells : rows) {
        std::ranges::transform(cells, cells.begin(), written);
        text += cells.join('\t') + '\n';
    }
    return text;
}

CellRows fromTabSeparated(const QString& text) {
    // A quoted cell or a bare one, then what ends it.
    static const QRegularExpression pattern(R"re((?:"((?:[^"]++|"")*+)"|([^\t\r\n]*))(\t|\r\n|\r|\n|\z))re");
    CellRows rows;
    QStringList row;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.capturedStart() == text.size() && row.empty()) {
            break;
        }
        const QString cell = match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2);
        row << (cell.startsWith('\'') && looksLikeFormula(cell.mid(1)) ? cell.mid(1) : cell);
        if (match.capturedView(3) != u"\t") {
            rows << std::exchange(row, {});
        }
    }
    return rows;
}

} // namespace emberforge
