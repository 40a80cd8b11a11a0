// Shows what an import would give: the map, or the rows that it adds and changes.
#pragma once

#include "core/exchange/import.h"

#include <QStackedWidget>

class QLabel;
class QTableWidget;

namespace emberforge {

class ImportPreview : public QStackedWidget {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent);

    void showMap(const Imported& imported);
    /// Only the fields that the import sets or changes in some row.
    void showRecords(const Project& before, const Imported& imported);
    /// The file's own rows, at the one that starts on `faultyLine` if there is one.
    void showRows(const TableDraft& draft, int faultyLine);
    void showNothing();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawMap();
    void startTable(const QStringList& headings, const QStringList& rowLabels);

    QLabel* picture_;
    QTableWidget* table_;
    Project project_;
    /// Empty unless a map is showing.
    Id map_;
};

} // namespace emberforge
