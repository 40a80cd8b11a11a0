// Every design check. Each is in the file that it is named after.
#pragma once

#include "core/checks/survey.h"

namespace emberforge {

void checkFieldValues(Survey& survey);
void checkGlyphs(Survey& survey);
void checkPlayers(Survey& survey);
void checkPlacements(Survey& survey);
void checkHolders(Survey& survey);
void checkDoors(Survey& survey);
void checkSkillSlots(Survey& survey);
void checkTacticUses(Survey& survey);
inline constexpr std::array errorChecks{checkFieldValues, checkGlyphs, checkPlayers,    checkPlacements,
                                        checkHolders,     checkDoors,  checkSkillSlots, checkTacticUses};

void checkTacticFiles(Survey& survey);
void checkReach(Survey& survey);
void checkDesignRules(Survey& survey);
void checkDuelRules(Survey& survey);
void checkMoveSets(Survey& survey);
void checkAims(Survey& survey);
void checkWares(Survey& survey);
void checkTriggerLoops(Survey& survey);
void checkCircularFormulas(Survey& survey);
/// Nothing that these find stops a game, so Play does not wait for them.
inline constexpr std::array warningChecks{checkTacticFiles, checkReach,        checkDesignRules,
                                          checkDuelRules,   checkMoveSets,     checkAims,
                                          checkWares,       checkTriggerLoops, checkCircularFormulas};

} // namespace emberforge
