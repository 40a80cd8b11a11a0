// A record being dragged: from a table or the palette to a map, or an ability to an input.
#pragma once

#include "core/model/project.h"

class QMimeData;

namespace emberforge {

inline constexpr auto recordMimeType = "application/x-emberforge-record";

/// The caller, or the QDrag that it is given to, owns it.
QMimeData* mimeDataOf(const RecordKey& record);
/// None unless it holds a record that this project has.
std::optional<RecordKey> draggedRecord(const QMimeData* data, const Project& project);

} // namespace emberforge
