// Reads the fields of a record, entity or step as they apply: overridden, inherited, or at their defaults.
#pragma once

#include "core/model/project.h"

namespace emberforge {

enum class Origin : std::uint8_t { Default, Inherited, Own };

/// Points into a project, which must outlive it. A value that does not fit its field reads as the default.
class RecordView {
public:
    static constexpr std::size_t maxAncestors = 8;

    RecordView() = default;
    /// Of a step or the project's settings, which inherit nothing.
    explicit RecordView(const Value& fields) : layers_{&fields}, layerCount_(1), personalCount_(1) {}
    RecordView(const Project& project, TableKind table, const Record& record);
    static std::optional<RecordView> find(const Project& project, const RecordKey& key);
    /// The record as an entity that places it has it.
    RecordView overriddenBy(const Value& entity) const;

    /// None for a step or the settings.
    std::optional<TableKind> table() const { return table_; }
    /// Only if table() is set.
    const Id& recordId() const { return record_->id; }
    /// The record's name, or one made from its id.
    std::string name() const;
    /// The fields that are written on it.
    const Value& own() const { return *layers_[0]; }
    /// Whether its chain of templates is a circle or too long.
    bool inheritsWithoutEnd() const { return endless_; }

    Origin origin(const Field& field) const;
    /// Whether the field matters, given the others: the radius does only for a burst.
    bool shows(const Field& field) const;
    /// Null where the field is at its default.
    const Value* written(const Field& field) const { return search(field, 0); }
    Value value(const Field& field) const { return valueFrom(field, 0); }
    /// What the value would be if it were not written here.
    Value valueIfCleared(const Field& field) const { return valueFrom(field, 1); }

    std::string_view text(const Field& field) const;
    bool flag(const Field& field) const;
    /// Empty for none.
    Id id(const Field& field) const;
    std::vector<Id> ids(const Field& field) const;
    std::optional<Glyph> glyph(const Field& field) const { return glyphFromText(text(field)); }
    std::optional<Cell> cell(const Field& field) const;
    const Value::List& steps(const Field& field) const;
    const Grid& grid(const Field& field) const;
    template <typename Enum>
    Enum choice(const Field& field) const {
        return static_cast<Enum>(
            choiceIndex(field, text(field)).value_or(choiceIndex(field, field.fallback).value_or(0)));
    }

private:
    const Value* search(const Field& field, std::size_t firstLayer) const;
    Value valueFrom(const Field& field, std::size_t firstLayer) const;

    /// An entity, its record, and that record's ancestors.
    std::array<const Value*, maxAncestors + 2> layers_{};
    std::size_t layerCount_ = 0;
    /// How many of the layers count for a personal field.
    std::size_t personalCount_ = 0;
    const Record* record_ = nullptr;
    std::optional<TableKind> table_;
    bool endless_ = false;
};

/// The name of the record, or its id if there is no such record.
std::string nameOf(const Project& project, const RecordKey& key);
/// The ids in a list, or in text with commas between them.
std::vector<Id> idsIn(const Value& value);

} // namespace emberforge
