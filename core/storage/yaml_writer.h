// Writes values as YAML in the project's own layout.
#pragma once

#include "core/model/value.h"

namespace emberforge {

/// Text comes without a final line break, and its first line without indentation.
class YamlWriter {
public:
    explicit YamlWriter(std::string_view lineBreak = "\n") : lineBreak_(lineBreak) {}

    /// Plain where every YAML reader would take it as meant, else in double quotes.
    static std::string scalar(std::string_view text, bool inFlow);
    static std::string flow(const Value& value);

    /// What follows the colon of a key in column `indent`.
    std::string afterKey(const Value& value, std::size_t indent) const;
    /// What follows "- " in column `indent`.
    std::string afterDash(const Value& value, std::size_t indent) const;
    std::string member(const Member& member, std::size_t indent) const;
    /// With a blank line after each record, and a final line break.
    std::string file(const Value& members) const;
    std::string newLine(std::size_t indent) const { return std::string(lineBreak_) + std::string(indent, ' '); }

private:
    std::string members(const Value& value, std::size_t indent) const;

    std::string_view lineBreak_;
};

} // namespace emberforge
