// What each kind of effect does. Its fields are declared in model/step_fields.h.
#pragma once

#include "core/game/compiler.h"

namespace emberforge {

/// What the engine needs to know of a list of effects without running it.
struct EffectNotes {
    bool attacks = false;
    std::uint32_t weaponCounters = 0;
};

Effects compileEffects(const Source& owner, const Field& list, EffectNotes& notes);

} // namespace emberforge
