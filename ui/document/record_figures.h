// Numbers that are worked out for each record of a table, and shown beside its fields.
#pragma once

#include "core/base/id.h"

#include <QObject>

namespace emberforge {

class RecordFigures : public QObject {
    Q_OBJECT

public:
    struct Column {
        QString label;
        QString help;
    };
    struct Figure {
        QString text{};
        /// What it sorts by.
        std::optional<double> value{};
        /// False while it is of an earlier version of the project.
        bool isCurrent = false;
    };

    virtual std::vector<Column> columns() const = 0;
    /// What is known now. Asking has it worked out, and changed() follows.
    virtual Figure figureOf(const Id& record, std::size_t column) = 0;
    /// For the table's bar: whatever the figures depend on.
    virtual QWidget* createControls() = 0;

signals:
    void changed();
};

} // namespace emberforge
