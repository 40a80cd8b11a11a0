#include "ui/fields/group_heading.h"

#include "core/model/description.h"
#include "core/model/owner.h"
#include "ui/fields/field_text.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace emberforge {

GroupHeading::GroupHeading(std::string_view group, QWidget* parent) : QToolButton(parent) {
    setObjectName(toQString(group));
    setText(plainCaption(translated(group)));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIconSize({12, 12});
    setRole(this, "heading");
}

void GroupHeading::present(bool isFolded, const QString& summary) {
    setIcon(emberforge::icon(isFolded ? "chevron-right" : "chevron-down", colours().dimText));
    setAccessibleDescription(summary);
    setToolTip(summary.isEmpty() ? QString() : plainTooltip(summary));
}

void GroupHeading::paintEvent(QPaintEvent* event) {
    // In line with the values of the rows, and below the rule that the style sheet draws.
    constexpr int valueColumn = 104;
    constexpr int aboveText = 9;
    QToolButton::paintEvent(event);
    const QRect room = rect().adjusted(std::max(valueColumn, sizeHint().width()), aboveText, 0, 0);
    QPainter painter(this);
    QFont plain = font();
    plain.setWeight(QFont::Normal);
    painter.setFont(plain);
    painter.setPen(parentWidget()->palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room.width()));
}

QString summaryOf(const Project& project, const Owner& owner, const std::vector<const Field*>& fields) {
    QStringList parts;
    for (const Field* field : fields) {
        const bool leads = field == fields.front() && field->kind == FieldKind::Choice;
        if (!owner.view.shows(*field) || (!leads && owner.view.written(*field) == nullptr)) {
            continue;
        }
        const QString value = toQString(describeValue(project, owner.view, *field)).simplified();
        if (field->kind == FieldKind::Flag) {
            parts << (owner.view.flag(*field) ? translated(field->label) : QString());
        } else if (leads || field->kind == FieldKind::Steps || value.isEmpty()) {
            parts << value;
        } else {
            parts << (field->kind == FieldKind::Condition ? QObject::tr("if") : translated(field->label)) + ' ' + value;
        }
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace emberforge
