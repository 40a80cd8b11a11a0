// Builds the tree of a YAML file from yaml-cpp's events, which cost half of what its own tree does.
#pragma once

#include "core/storage/yaml_file.h"

namespace emberforge {

/// A stretch of the text that yaml-cpp is not shown.
struct HiddenText {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct YamlError {
    std::size_t offset = 0;
    std::string message;
};

std::string tooManyEntries();
/// Offsets in the result are those of the whole text.
tl::expected<YamlNode, YamlError> buildYamlTree(std::string_view text, HiddenText hidden);

} // namespace emberforge
