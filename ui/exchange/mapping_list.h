// Lists a file's glyphs, tiles, objects or columns with what each becomes, and lets the designer say otherwise.
#pragma once

#include "core/exchange/import.h"

#include <QTreeWidget>

namespace emberforge {

class MappingList : public QTreeWidget {
    Q_OBJECT

public:
    explicit MappingList(QWidget* parent);
    /// `map` is null for the columns of `table`.
    void setMappings(const Project& project, const MapDraft* map, TableKind table, std::vector<Mapping> mappings);

signals:
    void chosen(const std::string& source, const emberforge::Reading& reading);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Reading> readingsFor(std::size_t row) const;
    QString labelOf(const Reading& reading, std::size_t row) const;
    QIcon iconOf(const Reading& reading) const;
    void offerReadings(QTreeWidgetItem* item);

    Project project_;
    std::vector<Symbol> symbols_;
    std::optional<TableKind> table_;
    std::vector<Mapping> mappings_;
};

} // namespace emberforge
