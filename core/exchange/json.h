// A project's data as JSON, with formulas worked out.
#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <nlohmann/json_fwd.hpp>

namespace emberforge {

using Json = nlohmann::ordered_json;

/// A field, a step, a record with every field, a table keyed by id, or the project's settings. A chance is a fraction
/// of 1, N/A is null, and a formula that needs a fight is its text. So is one that is wrong, unless it is all that was
/// asked for: that fails.
Result<Json> jsonAt(const Project& project, const Path& path);
/// The whole project as one document: its settings, every table, and the text of its tactics.
std::string dataAsJson(const Project& project);
/// Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& json, int indent = -1);

} // namespace emberforge
