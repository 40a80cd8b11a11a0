// Changes a YAML file's text as little as a new value needs, so that comments, order and quoting survive.
#pragma once

#include "core/storage/yaml_file.h"

namespace emberforge {

/// What has changed is read back and compared. A file too odd to splice is written afresh, and if even that
/// would read as something else, it fails.
Result<std::string> spliced(const YamlFile& file, const Value& value);
} // namespace emberforge
