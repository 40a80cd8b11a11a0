// The fields of each table's records.
#pragma once

#include "core/model/field.h"

namespace emberforge::fields {

// A field reads best as one short paragraph.
// clang-format off

inline constexpr Field name{
    .key = "name", .label = "Name", .help = "What designers and players see it called.", .personal = true};
inline constexpr Field glyph{
    .key = "glyph", .label = "Glyph", .kind = FieldKind::Glyph, .help = "The character that shows it in text.",
    .group = "Look"};
inline constexpr Field sprite{
    .key = "sprite", .label = "Picture", .kind = FieldKind::Picture,
    .help = "A built-in sprite, or a PNG or SVG in the art folder.", .group = "Look"};
inline constexpr Field notes{
    .key = "notes", .label = "Notes", .help = "For the team; the game ignores it.", .group = "Organising",
    .personal = true};
inline constexpr Field inherits{
    .key = "inherits", .label = "Based on", .kind = FieldKind::Reference,
    .help = "Takes every field that it does not set from this record.", .group = "Organising", .personal = true};
inline constexpr Field isTemplate{
    .key = "template", .label = "Template", .kind = FieldKind::Flag,
    .help = "Only for others to be based on: it is not offered for placing.", .group = "Organising",
    .fallback = "false", .personal = true};
inline constexpr Field abilities{
    .key = "abilities", .label = "Abilities", .kind = FieldKind::References,
    .help = "What it can do, and what happens by itself.", .group = "Abilities", .refersTo = TableKind::Abilities};
inline constexpr Field moves{
    .key = "move_set", .label = "Move set", .kind = FieldKind::Reference, .help = "Binds inputs to abilities.",
    .group = "Abilities", .refersTo = TableKind::MoveSets};
inline constexpr Field modifiers{
    .key = "modifiers", .label = "Modifiers", .kind = FieldKind::Steps,
    .help = "Changes that hold for as long as an actor has this.", .group = "Modifiers",
    .steps = StepFamily::Modifiers};

namespace terrain {
inline constexpr Field glyph{
    .key = "glyph", .label = "Glyph", .kind = FieldKind::Glyph,
    .help = "The character that stands for it in a map's rows.", .group = "Look", .required = true, .personal = true};
inline constexpr Field blocks{
    .key = "blocks", .label = "Blocks", .kind = FieldKind::Choice,
    .help = "Who cannot step on it. What blocks everyone also stops shots and launches.", .group = "Walking",
    .fallback = "nobody", .choices = "nobody|enemies|everyone"};
inline constexpr Field danger{
    .key = "danger", .label = "Danger", .kind = FieldKind::Choice,
    .help = "Enemies keep off unsafe ground, and leave it if pushed there. Deadly ground kills whoever enters.",
    .group = "Walking", .fallback = "none", .choices = "none|unsafe|deadly"};
inline constexpr std::array all{&name, &blocks, &danger, &abilities, &glyph, &sprite, &inherits, &isTemplate, &notes};
} // namespace terrain

namespace weapon {
inline constexpr Field kind{.key = "kind", .label = "Kind", .help = "Sword, axe: for sorting and filtering."};
inline constexpr Field price{
    .key = "price", .label = "Price", .kind = FieldKind::Number, .help = "What a vendor asks. N/A: it cannot be sold.",
    .fallback = "N/A", .least = 0, .most = 1'000'000'000, .optional = true};
inline constexpr Field damage{
    .key = "damage", .label = "Damage", .kind = FieldKind::Number, .help = "Of a normal attack that hits.",
    .group = "Attack", .fallback = "0", .least = 0, .most = 1'000'000, .live = true};
inline constexpr Field hit{
    .key = "hit", .label = "Hit", .kind = FieldKind::Chance, .help = "The chance that a normal attack hits.",
    .group = "Attack", .fallback = "100%", .live = true};
inline constexpr Field delay{
    .key = "delay", .label = "Delay", .kind = FieldKind::Number, .help = "How long a normal attack takes.",
    .group = "Attack", .fallback = "1", .unit = "rounds", .least = 0, .most = 100, .live = true};
inline constexpr Field type{
    .key = "type", .label = "Type", .kind = FieldKind::Reference,
    .help = "The type of its damage, which actors may resist.", .group = "Attack", .refersTo = TableKind::DamageTypes};
inline constexpr Field skills{
    .key = "skills", .label = "Skills", .kind = FieldKind::References, .help = "Abilities that its holder has.",
    .group = "Abilities", .refersTo = TableKind::Abilities};
inline constexpr Field holders{
    .key = "holders", .label = "Only for", .kind = FieldKind::References,
    .help = "The actors who may hold it. Empty: anyone.", .group = "Who may hold it", .refersTo = TableKind::Actors};
inline constexpr Field playerOnly{
    .key = "player_only", .label = "Player only", .kind = FieldKind::Flag, .help = "No enemy may hold it.",
    .group = "Who may hold it", .fallback = "false"};
inline constexpr std::array all{
    &name, &kind, &price, &damage, &hit, &delay, &type, &skills, &moves, &holders, &playerOnly, &glyph, &sprite,
    &inherits, &isTemplate, &notes};
} // namespace weapon

namespace ability {
inline constexpr Field trigger{
    .key = "trigger", .label = "Trigger", .kind = FieldKind::Choice,
    .help = "Used: an action to choose. Always: only its modifiers count. The others set it off by themselves.",
    .group = "When", .fallback = "used",
    .choices = "used|always|hitting|hurt|dying|death|turn|round_end|entering|taken|waking"};
inline constexpr Field when{
    .key = "when", .label = "Condition", .kind = FieldKind::Condition,
    .help = "It is legal, or goes off, only while this holds.", .group = "When", .fallback = "true", .live = true};
inline constexpr Field hint{
    .key = "hint", .label = "Hint", .help = "Tells the player why, while the condition does not hold.", .group = "When",
    .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field chance{
    .key = "chance", .label = "Chance", .kind = FieldKind::Chance, .help = "How often the trigger sets it off.",
    .group = "When", .fallback = "100%", .shownWith = &trigger,
    .shownFor = "always|hitting|hurt|dying|death|turn|round_end|entering|taken|waking", .live = true};
inline constexpr Field once{
    .key = "once", .label = "Once", .kind = FieldKind::Flag, .help = "Only once, until the actor is reset.",
    .group = "When", .fallback = "false", .shownWith = &trigger,
    .shownFor = "used|hitting|hurt|dying|death|turn|round_end|entering|taken|waking"};
inline constexpr Field urgent{
    .key = "urgent", .label = "Urgent", .kind = FieldKind::Flag, .help = "An enemy uses it as soon as it is legal.",
    .group = "When", .fallback = "false", .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field price{
    .key = "price", .label = "Price", .kind = FieldKind::Number, .help = "What a use costs, in the project's currency.",
    .group = "When", .fallback = "0", .least = 0, .most = 1'000'000'000, .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field aim{
    .key = "aim", .label = "Aim", .kind = FieldKind::Choice, .help = "What the user points it at.",
    .group = "Aim and area", .fallback = "self", .choices = "self|actor|direction|cell|path", .shownWith = &trigger,
    .shownFor = "used"};
inline constexpr Field range{
    .key = "range", .label = "Range", .kind = FieldKind::Number,
    .help = "How far it can be aimed. A path has at most 16 steps.", .group = "Aim and area", .fallback = "1",
    .unit = "cells", .least = 1, .most = 32, .shownWith = &aim, .shownFor = "actor|direction|cell|path"};
inline constexpr Field area{
    .key = "area", .label = "Area", .kind = FieldKind::Choice,
    .help = "One: whoever is aimed at, or first in the way. Burst: around that cell. Line: every cell on the way. "
            "Map: every actor, and the ground within 32 cells.", .group = "Aim and area", .fallback = "one",
    .choices = "one|burst|line|map",
    .shownWith = &trigger, .shownFor = "used|hitting|hurt|dying|death|turn|round_end|entering|taken|waking"};
inline constexpr Field radius{
    .key = "radius", .label = "Radius", .kind = FieldKind::Number, .help = "How far a burst spreads.",
    .group = "Aim and area", .fallback = "1", .unit = "cells", .least = 0, .most = 32, .shownWith = &area,
    .shownFor = "burst"};
inline constexpr Field affects{
    .key = "affects", .label = "Affects", .kind = FieldKind::Choice, .help = "Who in the area becomes a target.",
    .group = "Aim and area", .fallback = "foes", .choices = "foes|others|everyone", .shownWith = &trigger,
    .shownFor = "used|hitting|hurt|dying|death|turn|round_end|entering|taken|waking"};
inline constexpr Field delay{
    .key = "delay", .label = "Delay", .kind = FieldKind::Number, .help = "How long a use takes.", .group = "Timing",
    .fallback = "1", .unit = "rounds", .least = 0, .most = 100, .shownWith = &trigger, .shownFor = "used",
    .live = true};
inline constexpr Field maxHold{
    .key = "max_hold", .label = "Hold", .kind = FieldKind::Number,
    .help = "The most turns for which it can be charged first. Formulas read them as hold.", .group = "Timing",
    .fallback = "0", .unit = "turns", .least = 0, .most = 9, .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field windup{
    .key = "windup", .label = "Wind-up", .kind = FieldKind::Number,
    .help = "Turns that always pass before it takes effect.", .group = "Timing", .fallback = "0", .unit = "turns",
    .least = 0, .most = 9, .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field interruptible{
    .key = "interruptible", .label = "Interruptible", .kind = FieldKind::Flag,
    .help = "A hit on the user cancels it while it is held or winding up.", .group = "Timing", .fallback = "false",
    .shownWith = &trigger, .shownFor = "used"};
inline constexpr Field effects{
    .key = "effects", .label = "Effects", .kind = FieldKind::Steps, .help = "What it does, in order.",
    .group = "Effects", .shownWith = &trigger,
    .shownFor = "used|hitting|hurt|dying|death|turn|round_end|entering|taken|waking"};
inline constexpr Field slot{
    .key = "slot", .label = "Slot", .help = "A weapon holds at most one skill of each slot.", .group = "Organising"};
inline constexpr std::array all{
    &name, &trigger, &when, &hint, &chance, &once, &urgent, &price, &aim, &range, &area, &radius, &affects, &delay,
    &maxHold, &windup, &interruptible, &effects, &modifiers, &sprite, &slot, &inherits, &isTemplate, &notes};
} // namespace ability

namespace status {
inline constexpr Field eachRound{
    .key = "each_round", .label = "Each round", .kind = FieldKind::Steps,
    .help = "At the end of each round after its first. The target has the status or stands on it, and self caused it.",
    .group = "Effects"};
inline constexpr Field flees{
    .key = "flees", .label = "Flees", .kind = FieldKind::Flag, .help = "An enemy who has it runs from the player.",
    .fallback = "false"};
inline constexpr std::array all{
    &name, &flees, &eachRound, &modifiers, &abilities, &glyph, &sprite, &inherits, &isTemplate, &notes};
} // namespace status

namespace actor {
inline constexpr Field hp{
    .key = "hp", .label = "Hit points", .kind = FieldKind::Number,
    .help = "The maximum, and what it starts with. N/A: damage adds to its percent instead.", .group = "Fighting",
    .fallback = "100", .least = 1, .most = 1'000'000, .optional = true};
inline constexpr Field weapon{
    .key = "weapon", .label = "Weapon", .kind = FieldKind::Reference, .help = "What it starts with.",
    .group = "Fighting", .refersTo = TableKind::Weapons};
inline constexpr Field damage{
    .key = "damage", .label = "Unarmed damage", .kind = FieldKind::Number, .help = "Of a normal attack with no weapon.",
    .group = "Fighting", .fallback = "0", .least = 0, .most = 1'000'000, .live = true};
inline constexpr Field hit{
    .key = "hit", .label = "Unarmed hit", .kind = FieldKind::Chance,
    .help = "The chance that a normal attack with no weapon hits.", .group = "Fighting", .fallback = "100%",
    .live = true};
inline constexpr Field behaviour{
    .key = "behaviour", .label = "Behaviour", .kind = FieldKind::Choice,
    .help = "Until it notices the player, an enemy wanders or stands guard. An idle one never does anything.",
    .group = "Behaviour", .fallback = "wander", .choices = "wander|guard|idle|player"};
inline constexpr Field notice{
    .key = "notice", .label = "Notices within", .kind = FieldKind::Number,
    .help = "How near the player comes before it gives chase.", .group = "Behaviour", .fallback = "5", .unit = "cells",
    .least = 0, .most = 8192, .shownWith = &behaviour, .shownFor = "wander|guard"};
inline constexpr Field tactic{
    .key = "tactic", .label = "Tactic", .kind = FieldKind::Word,
    .help = "The tactic that it follows once it has noticed the player. Empty: it chooses by chance.",
    .group = "Behaviour", .shownWith = &behaviour, .shownFor = "wander|guard"};
inline constexpr Field walkDelay{
    .key = "walk_delay", .label = "Walk delay", .kind = FieldKind::Number, .help = "How long a step takes.",
    .group = "Behaviour", .fallback = "1", .unit = "rounds", .least = 0, .most = 100, .live = true};
inline constexpr Field neutral{
    .key = "neutral", .label = "Neutral", .kind = FieldKind::Flag,
    .help = "Anyone may hit it, and it counts as no foe.", .group = "Behaviour", .fallback = "false"};
inline constexpr Field boss{
    .key = "boss", .label = "Boss", .kind = FieldKind::Flag,
    .help = "Shows its health across the screen, and must be within reach of the player.", .group = "Behaviour",
    .fallback = "false"};
inline constexpr Field staysDead{
    .key = "stays_dead", .label = "Stays dead", .kind = FieldKind::Flag,
    .help = "Resetting the enemies does not bring it back.", .group = "Behaviour", .fallback = "false"};
inline constexpr Field weakTo{
    .key = "weak_to", .label = "Weak to", .kind = FieldKind::References,
    .help = "The weapons for which weak(target) holds.", .group = "Weaknesses", .refersTo = TableKind::Weapons};
inline constexpr Field resists{
    .key = "resists", .label = "Resists", .kind = FieldKind::References, .help = "Damage types that do it less harm.",
    .group = "Weaknesses", .refersTo = TableKind::DamageTypes};
inline constexpr Field vulnerableTo{
    .key = "vulnerable_to", .label = "Vulnerable to", .kind = FieldKind::References,
    .help = "Damage types that do it more harm.", .group = "Weaknesses", .refersTo = TableKind::DamageTypes};
inline constexpr Field size{
    .key = "size", .label = "Drawn size", .kind = FieldKind::Number,
    .help = "How large its picture is. It always stands on one cell.", .group = "Look", .fallback = "1",
    .unit = "cells", .least = 0, .most = 3};
inline constexpr std::array all{
    &name, &hp, &weapon, &damage, &hit, &behaviour, &notice, &tactic, &walkDelay,
    &neutral, &boss, &staysDead, &abilities,
    &moves, &weakTo, &resists, &vulnerableTo, &glyph, &sprite, &size, &inherits, &isTemplate, &notes};
} // namespace actor

namespace object {
inline constexpr Field solid{
    .key = "solid", .label = "Solid", .kind = FieldKind::Flag, .help = "Nobody can step on its cell.",
    .fallback = "false"};
inline constexpr Field portable{
    .key = "portable", .label = "Can be taken", .kind = FieldKind::Flag,
    .help = "The player can take it, which sets off its abilities with the trigger Taken.", .fallback = "false"};
inline constexpr Field sells{
    .key = "sells", .label = "Sells", .kind = FieldKind::References,
    .help = "Weapons that the player can buy from beside it, at their prices.", .group = "Abilities",
    .refersTo = TableKind::Weapons};
inline constexpr Field door{
    .key = "door", .label = "Door", .kind = FieldKind::Flag, .help = "Stepping on it takes the player elsewhere.",
    .group = "Door", .fallback = "false"};
inline constexpr Field toMap{
    .key = "to_map", .label = "Leads to", .kind = FieldKind::Reference, .help = "The map behind the door.",
    .group = "Door", .refersTo = TableKind::Maps, .shownWith = &door, .shownFor = "true"};
inline constexpr Field toCell{
    .key = "to_cell", .label = "Arrives at", .kind = FieldKind::Cell, .help = "The cell behind the door.",
    .group = "Door", .shownWith = &door, .shownFor = "true"};
inline constexpr std::array all{
    &name, &solid, &portable, &abilities, &sells, &door, &toMap, &toCell, &glyph, &sprite, &inherits, &isTemplate,
    &notes};
} // namespace object

namespace moveSet {
inline constexpr Field moves{
    .key = "moves", .label = "Moves", .kind = FieldKind::Steps,
    .help = "Where two share an input, the first legal one is used.", .group = "Moves", .steps = StepFamily::Moves};
inline constexpr std::array all{&name, &moves, &inherits, &isTemplate, &notes};
} // namespace moveSet

namespace damageType {
inline constexpr Field resisted{
    .key = "resisted", .label = "When resisted", .kind = FieldKind::Number,
    .help = "Multiplies the damage to an actor who resists it.", .fallback = "0.5", .unit = "times", .least = 0,
    .most = 100};
inline constexpr Field exploited{
    .key = "exploited", .label = "When vulnerable", .kind = FieldKind::Number,
    .help = "Multiplies the damage to an actor who is vulnerable to it.", .fallback = "1.5", .unit = "times",
    .least = 0, .most = 100};
inline constexpr std::array all{&name, &resisted, &exploited, &sprite, &inherits, &isTemplate, &notes};
} // namespace damageType

namespace formula {
inline constexpr Field parameters{
    .key = "parameters", .label = "Parameters", .kind = FieldKind::Words,
    .help = "The names of the values that it is called with."};
inline constexpr Field value{
    .key = "value", .label = "Formula", .kind = FieldKind::Number,
    .help = "What it gives. Other formulas call it by its id.", .fallback = "0", .live = true};
inline constexpr std::array all{&name, &parameters, &value, &notes};
} // namespace formula

namespace map {
inline constexpr Field goal{
    .key = "goal", .label = "Goal", .kind = FieldKind::Condition,
    .help = "Wins the game on this map, in place of the project's goal.", .optional = true, .live = true};
inline constexpr Field rows{
    .key = "rows", .label = "Rows", .kind = FieldKind::Rows, .help = "One glyph to a cell, one line to a row.",
    .required = true};
inline constexpr Field entities{
    .key = "entities", .label = "Entities", .kind = FieldKind::Steps, .help = "The actors, weapons and objects on it.",
    .steps = StepFamily::Entities};
inline constexpr std::array all{&name, &goal, &notes, &rows, &entities};
inline constexpr std::array ofStamps{&name, &rows, &entities};
} // namespace map

namespace playtest {
inline constexpr Field map{
    .key = "map", .label = "Map", .kind = FieldKind::Reference, .help = "Where it starts. Empty: the start map.",
    .group = "Start", .refersTo = TableKind::Maps};
inline constexpr Field from{
    .key = "from", .label = "Cell", .kind = FieldKind::Cell, .help = "Where the player starts. Empty: as placed.",
    .group = "Start"};
inline constexpr Field actor{
    .key = "actor", .label = "Character", .kind = FieldKind::Reference, .help = "Who is played. Empty: the player.",
    .group = "Start", .refersTo = TableKind::Actors};
inline constexpr Field weapon{
    .key = "weapon", .label = "Weapon", .kind = FieldKind::Reference,
    .help = "What the player starts with. Empty: the player's own.", .group = "Start", .refersTo = TableKind::Weapons};
inline constexpr Field seed{
    .key = "seed", .label = "Seed", .kind = FieldKind::Number, .help = "Settles how the dice fall.", .group = "Start",
    .fallback = "1", .least = 0, .most = INT64_MAX};
inline constexpr Field outcome{
    .key = "outcome", .label = "Outcome", .kind = FieldKind::Choice, .help = "How the game must stand at the end.",
    .group = "Must end in", .fallback = "any", .choices = "playing|won|lost|draw|any"};
inline constexpr Field expect{
    .key = "expect", .label = "Condition", .kind = FieldKind::Condition,
    .help = "What must hold at the end. Self is the player.", .group = "Must end in", .fallback = "true",
    .live = true};
inline constexpr Field tactic{
    .key = "tactic", .label = "Tactic", .kind = FieldKind::Word, .help = "Plays on after the actions, if it is set.",
    .group = "Recording"};
inline constexpr Field actions{
    .key = "actions", .label = "Actions", .help = "The player's, as the command line spells them.",
    .group = "Recording"};
inline constexpr Field trace{
    .key = "trace", .label = "Trace", .help = "Four characters for each action, which sum up how it went then.",
    .group = "Recording"};
inline constexpr std::array all{
    &name, &notes, &map, &from, &actor, &weapon, &seed, &outcome, &expect, &tactic, &actions, &trace};
} // namespace playtest

// clang-format on

} // namespace emberforge::fields
