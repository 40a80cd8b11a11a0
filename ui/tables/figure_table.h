// Computed columns, which stay at the right of a table however far it scrolls.
#pragma once

#include <QTableView>

namespace emberforge {

class RecordFigures;
class RecordModel;
class RecordTable;

/// Its rows are those of `records`. A click on a heading sorts both.
class FigureTable : public QTableView {
    Q_OBJECT

public:
    FigureTable(RecordModel& records, RecordTable& table, std::unique_ptr<RecordFigures> figures);
};

} // namespace emberforge
