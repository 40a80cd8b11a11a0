#include "ui/render/text.h"

#include "ui/render/theme.h"

#include <QFile>
#include <QLabel>

namespace emberforge {

std::filesystem::path toFilePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString fromFilePath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

QString sentenceOf(const Problem& problem) {
    const QString text = toQString(problem.message);
    return text.left(1).toUpper() + text.mid(1);
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* labelAs(const char* role, const QString& text) {
    QLabel* label = plainLabel(text);
    setRole(label, role);
    return label;
}

QString plainTooltip(const QString& text, const QString& title) {
    if (text.isEmpty() && title.isEmpty()) {
        return {};
    }
    const QString heading =
        title.isEmpty() ? QString() : "<b>" + title.toHtmlEscaped() + "</b>" + (text.isEmpty() ? "" : "<br>");
    // Qt wraps rich tooltips narrowly, which suits only long ones.
    const QString style = text.size() < 60 ? " style='white-space: pre'" : "";
    return "<p" + style + ">" + heading + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QString rangeText(std::int32_t least, std::int32_t most) {
    return least == most ? QString::number(least) : QObject::tr("%1 to %2").arg(least).arg(most);
}

} // namespace emberforge
