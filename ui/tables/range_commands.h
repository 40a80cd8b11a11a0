// What a spreadsheet does with the selected cells: copy, paste, fill down and reset. Each edit is one undo step.
#pragma once

namespace emberforge {

class RecordModel;
class RecordTable;

/// Other programs get what the cells show; a table of this one gets their formulas.
void copyRange(const RecordTable& table, const RecordModel& model);
/// From the selection's top left. A smaller range repeats to fill the selection, and rows past the last become new
/// records. A cell that already shows the pasted value keeps its formula. If one value does not fit, nothing changes.
void pasteRange(RecordTable& table, const RecordModel& model);
/// In each column, gives the selected cells the value of the topmost one.
void fillDown(const RecordTable& table, const RecordModel& model);
/// Back to the inherited values or the defaults. Names stay.
void resetRange(const RecordTable& table, const RecordModel& model);

} // namespace emberforge
