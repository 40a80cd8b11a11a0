#include "ui/document/record_drag.h"

#include <QMimeData>

namespace emberforge {

QMimeData* mimeDataOf(const RecordKey& record) {
    auto* data = new QMimeData;
    data->setData(recordMimeType, QByteArray::fromStdString(record.path().text()));
    return data;
}

std::optional<RecordKey> draggedRecord(const QMimeData* data, const Project& project) {
    const std::optional<RecordKey> record =
        data != nullptr ? RecordKey::of(Path(data->data(recordMimeType).toStdString())) : std::nullopt;
    return record && project.table(record->table).find(record->id) != nullptr ? record : std::nullopt;
}

} // namespace emberforge
