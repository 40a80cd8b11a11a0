// Text between the core, which is UTF-8, and Qt.
#pragma once

#include "core/base/problem.h"

#include <QString>

#include <filesystem>

class QLabel;
class QWidget;

namespace emberforge {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
std::filesystem::path toFilePath(const QString& path);
QString fromFilePath(const std::filesystem::path& path);

/// A problem's message, starting with a capital.
QString sentenceOf(const Problem& problem);
/// "3 to 8", or one number if both are the same.
QString rangeText(std::int32_t least, std::int32_t most);

// Qt takes text that looks like HTML for HTML, and & in a menu or button for a shortcut. Users' text goes through
// these.

/// A label that shows its text as it is.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, with one of the style sheet's roles, such as "dim".
QLabel* labelAs(const char* role, const QString& text = {});
/// A tooltip: an optional bold title over the text, both shown as they are.
QString plainTooltip(const QString& text, const QString& title = {});
/// For a menu, tab or button.
QString plainCaption(QString text);

} // namespace emberforge
