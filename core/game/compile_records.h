// Compiles one record of each table. Abilities come first, since the others take their traits from them.
#pragma once

#include "core/game/compiler.h"

namespace emberforge {

Named compileNamed(const Source& source);
/// These two compile in place: their modifiers point at them.
void compileAbility(Source& source, AbilityRules& ability);
void compileStatus(Source& source, StatusRules& status);
DamageTypeRules compileDamageType(Source& source);
TerrainRules compileTerrain(Source& source);
WeaponRules compileWeapon(Source& source);
ActorRules compileActor(Source& source);
ObjectRules compileObject(Source& source);

} // namespace emberforge
