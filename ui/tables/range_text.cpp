#include "ui/tables/range_text.h"

#include "core/exchange/spreadsheet_text.h"
#include "ui/render/text.h"

#include <QRegularExpression>

namespace emberforge {

namespace {

QString written(QString cell) {
    static const QRegularExpression needsQuotes("[\t\r\n\"]");
    cell = toQString(guarded(cell.toStdString()));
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
        row << toQString(unguarded(cell.toStdString()));
        if (match.capturedView(3) != u"\t") {
            rows << std::exchange(row, {});
        }
    }
    return rows;
}

} // namespace emberforge
