// A drop-down list of a table's records, with their pictures.
#pragma once

#include "core/model/record_view.h"

#include <QComboBox>

namespace emberforge {

class RecordBox : public QComboBox {
public:
    explicit RecordBox(const QString& accessibleName, QWidget* parent = nullptr);

    /// Lists those that are no templates and that `fits` accepts, if it is given.
    void list(const Project& project, TableKind table, const std::function<bool(const RecordView&)>& fits = {});
    /// Empty if none is chosen.
    Id chosen() const;
    void choose(const Id& record);
};

} // namespace emberforge
