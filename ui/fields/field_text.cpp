#include "ui/fields/field_text.h"

#include "core/edit/templates.h"
#include "core/model/description.h"
#include "core/model/record_fields.h"
#include "ui/render/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace emberforge {

namespace {

QString localNumber(std::string_view number) {
    return decimalMark() == DecimalMark::Comma ? toQString(number).replace('.', ',') : toQString(number);
}

} // namespace

DecimalMark decimalMark() {
    return QLocale().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
}

QString translated(std::string_view text) {
    return QCoreApplication::translate("Fields", std::string(text).c_str());
}

QString tooltipOf(const Field& field) {
    QString help = translated(field.help);
    if (field.isNumeric()) {
        help += '\n' + QObject::tr("In formulas: %1").arg(toQString(field.key));
    }
    return plainTooltip(help.trimmed(), translated(field.label));
}

QString singularOf(TableKind table) {
    return translated(infoOf(table).singular);
}

ShownValue shownValue(Formulas& formulas, const RecordView& view, const Field& field, const RecordView& scope) {
    if (field.kind == FieldKind::Flag) {
        return {.text = view.flag(field) ? "true" : "false", .number = Number(view.flag(field) ? 1 : 0)};
    }
    if (!field.holdsFormula() || field.kind == FieldKind::Condition) {
        return {.text = toQString(describeValue(formulas.project(), view, field))};
    }
    const std::string_view written = view.text(field);
    const Result<std::optional<Expression>> bound = formulas.field(view, field, scope);
    if (!bound || !*bound || !(*bound)->isConstant()) {
        return {.text = toQString(written), .isFormula = !bound || *bound, .isWrong = !bound};
    }
    const Number number = (*bound)->constant();
    const bool asPercent = field.kind == FieldKind::Chance || (written.ends_with('%') && parseLiteral(written));
    return {.text = localNumber(asPercent ? number.toPercentText() : number.toText()),
            .number = number,
            .isFormula = !parseLiteral(written)};
}

QString editedText(const RecordView& view, const Field& field) {
    const std::string text = &field == &fields::name ? view.name() : typedText(view, field);
    return field.holdsFormula() && parseLiteral(text) ? localNumber(text) : toQString(text);
}

bool isOverride(const Project& project, const Owner& owner, const Field& field) {
    if (!owner.view.table() || field.required || owner.view.origin(field) != Origin::Own) {
        return false;
    }
    if (owner.kind != nullptr) {
        return true;
    }
    const auto parent = RecordView::find(project, {*owner.view.table(), owner.view.id(fields::inherits)});
    return !field.personal && parent && parent->written(field) != nullptr;
}

QString sourceOf(const Project& project, const Owner& owner, const Field& field) {
    return toQString(nameOf(project, sourceOfValue(project, owner, field)));
}

} // namespace emberforge
