// The fields that a project's tables have: the built-in ones and its own columns.
#pragma once

#include "core/model/field.h"
#include "core/model/value.h"

#include <deque>

namespace emberforge {

/// A column of actors or weapons that effects change in play.
struct CounterColumn {
    const Field* field = nullptr;
    std::int32_t most = 0;
    bool kept = false;
    bool shown = false;
    std::string_view sprite;
};

class Schema {
public:
    /// For actors, and as many for weapons.
    static constexpr std::size_t maxCounters = 16;
    static constexpr std::int32_t counterCeiling = 1'000'000'000;

    /// Leaves out the columns that refusalOf() has a reason for.
    explicit Schema(Value columns);
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    FieldList fields(TableKind table) const { return of(table).fields; }
    /// What a placed actor, weapon or object has: its record, its cell, and the fields that it can override.
    FieldList entityFields(TableKind table) const { return of(table).entityFields; }
    std::span<const CounterColumn> counters(TableKind table) const { return of(table).counters; }
    std::optional<std::size_t> counterIndex(TableKind table, std::string_view key) const;
    /// Why the column at this position in the project's list is left out; empty if it is not.
    const std::string& refusalOf(std::size_t column) const { return refusals_[column]; }
    const Value& columns() const { return columns_; }

private:
    struct TableSchema {
        std::vector<const Field*> fields;
        std::vector<const Field*> entityFields;
        std::vector<CounterColumn> counters;
    };

    const TableSchema& of(TableKind table) const { return tables_[static_cast<std::size_t>(table)]; }
    std::string addColumn(const Value& column);

    /// The columns' fields hold views into these two.
    Value columns_;
    std::deque<std::string> labels_;
    std::deque<Field> columnFields_;
    std::vector<std::string> refusals_;
    std::array<TableSchema, allTables.size()> tables_;
};

} // namespace emberforge
