// Changes a YAML file's text as little as a new value needs, so that comments, order and quoting survive.
#pragma once

#include "core/storage/yaml_file.h"

namespace emberforge {

/// What has changed is read back and compared. A file too odd to splice is written afresh, and if even that
/// would read as something else, it fails.
Result<std::string> spliced(const YamlFile& file, const Value& value);
/// Equal but for the order of a record's few keys, which a merge key decides, and for cells without a glyph at a
/// map's edge or across a whole row, which text cannot hold.
bool saysTheSame(const Value& a, const Value& b);

} // namespace emberforge
