// What differs between two versions of a project: the one diff that views, checks and Play go by.
#pragma once

#include "core/model/project.h"

namespace emberforge {

struct TableChange {
    /// Records were added, removed, renamed or reordered.
    bool ids = false;
    /// The records that are new or whose own fields differ. Those based on them may read differently too.
    std::vector<Id> records;

    bool any() const { return ids || !records.empty(); }
};

struct MapChange {
    /// Holds every cell whose terrain differs.
    CellRect cells;
    bool size = false;
    bool entities = false;
};

struct Changes {
    bool settings = false;
    /// The project's own columns. Any Field pointer from the earlier version's Schema is then out of date.
    bool schema = false;
    bool assets = false;
    std::array<TableChange, allTables.size()> tables;
    /// For each map that both versions have and that differs.
    std::map<Id, MapChange> maps;

    const TableChange& table(TableKind kind) const { return tables[static_cast<std::size_t>(kind)]; }
    /// Whether anything differs but the contents of maps, stamps and playtests.
    bool rules() const;
    bool any() const { return rules() || std::ranges::any_of(tables, &TableChange::any); }
};

/// Takes time in proportion to what the versions do not share.
Changes changesBetween(const Project& before, const Project& after);

} // namespace emberforge
