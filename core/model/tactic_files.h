// A project's tactics, which it holds as text files, and the names that only they can use.
#pragma once

#include "core/model/references.h"
#include "core/script/pseudocode.h"

namespace emberforge {

inline constexpr std::string_view tacticsKey = "tactics";
/// The two ways to play a duel that need no written tactic.
inline constexpr std::string_view attackTactic = "attack";
inline constexpr std::string_view bestTactic = "best";

/// What attackTactic does on a whole level.
inline constexpr std::string_view attackingSource = R"(BEGIN
  WHILE foes > 0
    IF distance > 1 THEN
      MOVE TOWARD target
    ELSE
      ATTACK
    ENDIF
  ENDWHILE
END
)";

/// tactics/ID.txt
std::string tacticFile(const Id& tactic);
/// tactics/ID
Path tacticPath(const Id& tactic);
std::optional<Id> tacticOf(const Path& path);
std::vector<Id> tacticIds(const Project& project);
/// Fails if there is none of that id, or it is not text.
Result<std::string> tacticSource(const Project& project, const Id& tactic);
/// Whether a duel can ask for a written tactic by this id.
bool isTacticName(const Id& id);
/// Whether it holds the id of a tactic.
bool namesTactic(const Field& field);
/// The fields, of the settings, design rules, actors, entities and playtests, that name some tactic.
std::vector<FieldAt> fieldsNamingTactics(const Project& project);

/// The actor, or else the weapon, or else the object, that a word in a tactic names.
std::optional<RecordKey> thingNamed(const Project& project, std::string_view word);

/// A question that only a tactic can ask, with one id between brackets.
struct TacticQuestion {
    enum class Kind : std::uint8_t { Distance, Count, Reaches };

    std::string_view name;
    Kind kind;
    std::string_view usage;
    std::string_view help;
};
std::span<const TacticQuestion> tacticQuestions();
/// Null unless `call` is one, well formed.
const TacticQuestion* questionOf(const Syntax& call);

} // namespace emberforge
