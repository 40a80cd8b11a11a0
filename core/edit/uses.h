// Rewrites the places that refer to a record or column which is about to be renamed or deleted.
#pragma once

#include "core/model/references.h"

namespace emberforge {

Project redirectUses(Project project, const Referent& referent, const Id& newId);

/// A list loses the id, and a field that names it is emptied. A step that needs it goes, as a placed weapon does.
/// Records based on it keep the values that they inherited. In a formula, another record's number becomes its
/// value, and any other mention 0. A tactic's action that needs it becomes WAIT. A playtest keeps its actions, and
/// then fails with the reason.
Project dropUses(Project project, const Referent& referent);

} // namespace emberforge
