// Finds what a path points at, and walks over everything that has fields.
#pragma once

#include "core/base/problem.h"
#include "core/base/text.h"
#include "core/model/record_view.h"

#include <functional>

namespace emberforge {

inline constexpr std::size_t maxEntities = 100'000;

/// Something that has fields: the project's settings, a record, an entity or a step. Points into its project.
struct Owner {
    Path path;
    RecordView view;
    /// Empty for a step of no known kind.
    FieldList fields;
    /// The record whose fields its formulas name: itself, or the one that a step lies in.
    RecordView scope;
    /// Set for an entity or a step.
    const StepKind* kind = nullptr;

    /// The table that a Reference or References field of it names.
    TableKind tableOf(const Field& field) const { return field.refersTo.value_or(view.table().value_or(TableKind{})); }
};

struct FieldAt {
    Owner owner;
    const Field* field = nullptr;

    Path path() const { return owner.path / field->key; }
};

Owner settingsOwner(const Project& project);
Owner recordOwner(const Project& project, TableKind table, const Record& record);
/// The step at `index` of the Steps field `list`.
Owner stepOwner(const Project& project, const Owner& parent, const Field& list, std::size_t index);
const StepKind* kindOfStep(StepFamily family, const Value& step);

/// These two fail with the part of the path that names nothing, and the nearest name.
Result<Owner> findOwner(const Project& project, const Path& path);
Result<FieldAt> findFieldAt(const Project& project, const Path& path);
/// "there is no weapon 'x'; did you mean 'y'?"
Failure noSuchRecord(const Project& project, const RecordKey& key);
Failure noSuchField(FieldList fields, std::string_view key);
NearestName nearestRecord(const Project& project, const RecordKey& key);
NearestName nearestField(FieldList fields, std::string_view key);

using VisitOwner = std::function<void(const Owner&)>;
/// The owner, then the steps written on it, and theirs.
void forEachOwnerIn(const Project& project, const Owner& owner, const VisitOwner& visit);
void forEachOwner(const Project& project, const VisitOwner& visit);

/// A path for people: "Storm Ruler > Damage", "Hall > Skeleton at [3, 4] > Weapon".
std::string labelOf(const Project& project, const Path& path);

} // namespace emberforge
