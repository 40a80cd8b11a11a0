// Finds where a record or one of the project's columns is used.
#pragma once

#include "core/model/owner.h"

#include <set>

namespace emberforge {

/// A record of a table, or one of its columns.
struct Referent {
    TableKind table{};
    Id id;
    bool isColumn = false;
};

struct TextSpan {
    std::size_t offset = 0;
    std::size_t length = 0;
};

struct Mention {
    /// The id or key.
    TextSpan word;
    /// The whole name or call around it.
    TextSpan whole;
    /// What stands in for the whole if the referent goes; empty for its value.
    std::string_view standIn{};
};

struct Use {
    /// Of the field, or of a tactic. A terrain is used by the rows of the maps that have it.
    Path path;
    /// In a formula, a counter's name, a tactic or a playtest's actions, in order.
    std::vector<Mention> mentions{};
};

/// In the project's order. A value that is only inherited is listed once, where it is written.
std::vector<Use> usesOf(const Project& project, const Referent& referent);
/// Those of the records that may have uses, in one pass over the project. Every terrain counts as used.
std::set<RecordKey> thoseInUse(const Project& project, const std::vector<RecordKey>& records);

} // namespace emberforge
