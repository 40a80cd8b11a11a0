// Which template a new record takes, and which one a value comes from.
#pragma once

#include "core/model/owner.h"

namespace emberforge {

/// The template that more than half of the table's records are based on, if there is one.
std::optional<Id> usualTemplate(const Project& project, TableKind table);
/// The fields of a record that is based on it. Without them a new row would lack the formulas of its neighbours.
Value usualFields(const Project& project, TableKind table);
Value basedOn(const Id& record);
/// The record that an inherited value is written on.
RecordKey sourceOfValue(const Project& project, const Owner& owner, const Field& field);

} // namespace emberforge
