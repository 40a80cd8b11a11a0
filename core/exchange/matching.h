// Finds the record that a foreign file means, or adds it.
#pragma once

#include "core/edit/records.h"

namespace emberforge {

/// "Fog door", "fog_door" and "FogDoor" all give "fogdoor".
std::string looseKey(std::string_view text);
/// As addRecord, but under this id. With no name, the record goes by one made from its id.
Result<Project> addRecordAs(Project project, const RecordKey& key, std::string_view name);

} // namespace emberforge
