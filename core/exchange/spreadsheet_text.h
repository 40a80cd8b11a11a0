// How values are spelt in a spreadsheet's cells.
#pragma once

#include "core/edit/typed.h"

namespace emberforge {

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
std::string guarded(std::string_view cell);
std::string_view unguarded(std::string_view cell);
/// Also without the no-break spaces that come with pasted text.
std::string_view trimmedCell(std::string_view cell);

/// A field as it applies, with a formula as its text and a list of steps as one line of YAML.
std::string cellTextOf(const RecordView& record, const Field& field);
/// Reads such a list of steps, without judging them.
Result<Value> stepsIn(std::string_view cell);

/// A number without what formatting adds: "$1,200" gives "1,200", "(5)" gives "-5", "77,5 %" gives "77,5%", and a dash
/// or #N/A gives N/A. None for anything else, such as a formula.
std::optional<std::string> bareNumber(std::string_view cell, std::string_view unit = {});

/// What a bare number shows of its file's decimal mark.
enum class MarkShown : std::uint8_t { Nothing, Point, Comma, Ambiguous };
MarkShown markShownBy(std::string_view number);

} // namespace emberforge
