// Sets fields from text as a designer types it, and refuses what does not fit.
#pragma once

#include "core/model/owner.h"

namespace emberforge {

/// Which mark the designer's locale uses. It settles only what is ambiguous: 1,200 and 1.200.
enum class DecimalMark : std::uint8_t { Point, Comma };

/// Numbers may have either decimal mark, and a whole number above 1 in a chance is a percentage. Records go by id or
/// by name, lists have commas between their items, and empty text clears the field. What a change drags along follows:
/// a terrain's new glyph on the maps, a column's new key in records and formulas. The problem names the field.
Result<Project> setTyped(Project project, const Path& field, std::string_view typed,
                         DecimalMark mark = DecimalMark::Point);

/// Whether the text changes a number rather than replacing it: +10%, +5, *2, /2, -=5, and -5 or -10% in a field that
/// cannot be negative.
bool isAdjustment(const Field& field, std::string_view typed);
/// Applies such a change. A percentage is of the present value, also in a chance. A formula stays a formula.
Result<Project> adjustTyped(Project project, const Path& field, std::string_view typed,
                            DecimalMark mark = DecimalMark::Point);

/// The text that setTyped would take to give the field's present value.
std::string typedText(const RecordView& view, const Field& field);

} // namespace emberforge
