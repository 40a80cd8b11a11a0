// Fields and their values as the designer reads them, in the designer's locale.
#pragma once

#include "core/edit/typed.h"
#include "core/model/formulas.h"

#include <QString>

namespace emberforge {

DecimalMark decimalMark();

/// A label or help text of the field tables, translated.
QString translated(std::string_view text);
/// Its label, its help, and the name by which formulas know it.
QString tooltipOf(const Field& field);
/// "weapon"
QString singularOf(TableKind table);

struct ShownValue {
    /// Records by their names, and a formula by its result where that needs no fight.
    QString text{};
    std::optional<Number> number{};
    bool isFormula = false;
    /// The formula cannot be worked out.
    bool isWrong = false;
};

ShownValue shownValue(Formulas& formulas, const RecordView& view, const Field& field, const RecordView& scope);
/// What a text box holds when the field is edited.
QString editedText(const RecordView& view, const Field& field);
/// Whether it replaces what an entity's record, or a record's template, says.
bool isOverride(const Project& project, const Owner& owner, const Field& field);
/// The name of the record that an inherited value is written on.
QString sourceOf(const Project& project, const Owner& owner, const Field& field);

} // namespace emberforge
