// The kinds of step that records hold in lists: effects, modifiers, moves and entities.
#pragma once

#include "core/model/field.h"

namespace emberforge::fields {

// A field reads best as one short paragraph.
// clang-format off

namespace effect {
inline constexpr Field to{
    .key = "to", .label = "To", .kind = FieldKind::Choice, .help = "Whom it acts on.", .fallback = "target",
    .choices = "self|target"};
inline constexpr Field then{.key = "then", .label = "Then", .kind = FieldKind::Steps, .help = "What follows."};
inline constexpr Field otherwise{
    .key = "else", .label = "Otherwise", .kind = FieldKind::Steps, .help = "What happens if not."};
inline constexpr Field rounds{
    .key = "rounds", .label = "Rounds", .kind = FieldKind::Number,
    .help = "It lasts through this many rounds after this one. N/A: no limit.", .fallback = "N/A", .least = 0,
    .most = 10'000, .optional = true, .live = true};
inline constexpr Field attack{
    .key = "attack", .label = "Attack", .kind = FieldKind::Number,
    .help = "A blow for this much: it can miss, both sides' modifiers count, and it sets off their triggers.",
    .fallback = "weapon.damage", .least = 0, .most = 1'000'000, .required = true, .live = true};
inline constexpr Field hit{
    .key = "hit", .label = "Hit", .kind = FieldKind::Chance, .help = "The chance to hit, before modifiers.",
    .fallback = "100%", .live = true};
inline constexpr Field alwaysHits{
    .key = "always_hits", .label = "Always hits", .kind = FieldKind::Flag, .help = "No modifier makes it miss.",
    .fallback = "false"};
inline constexpr Field onHit{
    .key = "then", .label = "On a hit", .kind = FieldKind::Steps,
    .help = "What follows a hit. Formulas read its damage as dealt."};
inline constexpr Field damage{
    .key = "damage", .label = "Damage", .kind = FieldKind::Number,
    .help = "Plain harm, changed only by its damage type.", .fallback = "10", .least = 0, .most = 1'000'000,
    .required = true, .live = true};
inline constexpr Field type{
    .key = "type", .label = "Type", .kind = FieldKind::Reference, .help = "Which actors may resist.",
    .refersTo = TableKind::DamageTypes};
inline constexpr Field heal{
    .key = "heal", .label = "Heal", .kind = FieldKind::Number, .help = "Restores hit points, or lowers percent.",
    .fallback = "10", .least = 0, .most = 1'000'000, .required = true, .live = true};
inline constexpr Field grow{
    .key = "grow", .label = "Raise hit points", .kind = FieldKind::Number,
    .help = "Adds to maximum and present hit points, for good.", .fallback = "10", .least = 0, .most = 1'000'000,
    .required = true, .live = true};
inline constexpr Field kill{
    .key = "kill", .label = "Kill", .kind = FieldKind::Choice, .help = "Kills or knocks out, whatever the health.",
    .fallback = "target", .choices = "self|target", .required = true};
inline constexpr Field status{
    .key = "status", .label = "Give status", .kind = FieldKind::Reference, .help = "Gives a status, or renews it.",
    .refersTo = TableKind::Statuses, .required = true};
inline constexpr Field turns{
    .key = "turns", .label = "Turns", .kind = FieldKind::Number,
    .help = "It lasts through this many of its bearer's actions. N/A: no limit.", .fallback = "N/A", .least = 1,
    .most = 10'000, .optional = true, .live = true};
inline constexpr Field cure{
    .key = "cure", .label = "Cure", .kind = FieldKind::Reference, .help = "Takes a status away.",
    .refersTo = TableKind::Statuses, .required = true};
inline constexpr Field counter{
    .key = "counter", .label = "Change counter", .kind = FieldKind::Counter,
    .help = "Sets a counter or adds to it. It stays between 0 and its maximum.", .required = true};
inline constexpr Field set{
    .key = "set", .label = "Set to", .kind = FieldKind::Number, .help = "Its new value.", .fallback = "N/A",
    .optional = true, .live = true};
inline constexpr Field add{
    .key = "add", .label = "Add", .kind = FieldKind::Number, .help = "What to add; negative takes away.",
    .fallback = "0", .live = true};
inline constexpr Field push{
    .key = "push", .label = "Push", .kind = FieldKind::Number,
    .help = "Launches the target away from the hit, until a wall or an actor stops it.", .fallback = "1",
    .unit = "cells", .least = 0, .most = 8192, .required = true, .live = true};
inline constexpr Field teleport{
    .key = "teleport", .label = "Teleport", .kind = FieldKind::Choice,
    .help = "Moves the user to the cell aimed at, or to the last checkpoint, or as near as is free.", .fallback = "aim",
    .choices = "aim|checkpoint", .required = true};
inline constexpr Field checkpoint{
    .key = "checkpoint", .label = "Set checkpoint", .kind = FieldKind::Choice,
    .help = "Remembers the player's cell for a later teleport.", .fallback = "here", .choices = "here",
    .required = true};
inline constexpr Field field{
    .key = "field", .label = "Cover ground", .kind = FieldKind::Reference,
    .help = "Lays a status on the area's cells. Its effects for each round strike whoever stands there.",
    .refersTo = TableKind::Statuses, .required = true};
inline constexpr Field onlyOn{
    .key = "only_on", .label = "Only on", .kind = FieldKind::References,
    .help = "The terrain that it takes on. Empty: any that is open.", .refersTo = TableKind::Terrain};
inline constexpr Field strikes{
    .key = "affects", .label = "Affects", .kind = FieldKind::Choice, .help = "Whom the ground strikes.",
    .fallback = "others", .choices = "foes|others|everyone"};
inline constexpr Field spawn{
    .key = "spawn", .label = "Spawn", .kind = FieldKind::Reference,
    .help = "Raises an actor on each free cell of the area.", .refersTo = TableKind::Actors, .required = true};
inline constexpr Field leave{
    .key = "leave", .label = "Leave object", .kind = FieldKind::Reference, .help = "Puts an object on the user's cell.",
    .refersTo = TableKind::Objects, .required = true};
inline constexpr Field carrying{
    .key = "carrying", .label = "Carrying", .kind = FieldKind::Number,
    .help = "An amount that the object's abilities read as carried.", .fallback = "0", .live = true};
inline constexpr Field give{
    .key = "give", .label = "Give weapon", .kind = FieldKind::Reference,
    .help = "Replaces the weapon of one who may hold this one.", .refersTo = TableKind::Weapons, .required = true};
inline constexpr Field copy{
    .key = "copy", .label = "Copy move", .kind = FieldKind::Choice,
    .help = "The target's neutral move on this button takes the place of this ability.", .fallback = "special",
    .choices = "attack|special", .required = true};
inline constexpr Field reset{
    .key = "reset", .label = "Reset", .kind = FieldKind::Choice,
    .help = "Self: full health, no statuses, counters refilled. Enemies: as their maps place them.", .fallback = "self",
    .choices = "self|enemies", .required = true};
inline constexpr Field condition{
    .key = "if", .label = "If", .kind = FieldKind::Condition, .help = "Chooses by a condition.", .fallback = "true",
    .required = true, .live = true};
inline constexpr Field chance{
    .key = "chance", .label = "By chance", .kind = FieldKind::Chance, .help = "Chooses by chance.", .fallback = "50%",
    .required = true, .live = true};
inline constexpr Field oneOf{
    .key = "one_of", .label = "One of", .kind = FieldKind::Steps, .help = "One of these, with equal chance.",
    .required = true};
inline constexpr Field repeat{
    .key = "repeat", .label = "Repeat", .kind = FieldKind::Number, .help = "Does the same several times.",
    .fallback = "2", .unit = "times", .least = 0, .most = 100, .required = true, .live = true};
inline constexpr std::array ofAttack{&attack, &hit, &alwaysHits, &onHit};
inline constexpr std::array ofDamage{&damage, &type, &to};
inline constexpr std::array ofHeal{&heal, &to};
inline constexpr std::array ofGrow{&grow, &to};
inline constexpr std::array ofKill{&kill};
inline constexpr std::array ofStatus{&status, &rounds, &turns, &to};
inline constexpr std::array ofCure{&cure, &to};
inline constexpr std::array ofCounter{&counter, &set, &add};
inline constexpr std::array ofPush{&push};
inline constexpr std::array ofTeleport{&teleport};
inline constexpr std::array ofCheckpoint{&checkpoint};
inline constexpr std::array ofField{&field, &rounds, &onlyOn, &strikes};
inline constexpr std::array ofSpawn{&spawn};
inline constexpr std::array ofLeave{&leave, &carrying};
inline constexpr std::array ofGive{&give, &to};
inline constexpr std::array ofCopy{&copy, &rounds};
inline constexpr std::array ofReset{&reset};
inline constexpr std::array ofIf{&condition, &then, &otherwise};
inline constexpr std::array ofChance{&chance, &then, &otherwise};
inline constexpr std::array ofOneOf{&oneOf};
inline constexpr std::array ofRepeat{&repeat, &then};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofAttack, "attack the target for {attack}[ at {hit} to hit][, never missing{always_hits}][, and on a hit {then}]"},
    {ofDamage, "deal {damage}[ {type}] damage to {to}"},
    {ofHeal, "heal {to} by {heal}"},
    {ofGrow, "raise the hit points of {to} by {grow}"},
    {ofKill, "kill {kill}"},
    {ofStatus, "make {to} {status}[ for {rounds} round(s)][ for {turns} turn(s)]"},
    {ofCure, "cure {to} of {cure}"},
    {ofCounter, "change {counter}[ to {set}][ by {add}]"},
    {ofPush, "push the target {push} cell(s)"},
    {ofTeleport, "teleport to the {teleport}"},
    {ofCheckpoint, "set the checkpoint here"},
    {ofField, "cover the area['s {only_on}] with {field}[ for {rounds} round(s)][, which strikes {affects}]"},
    {ofSpawn, "raise {spawn}"},
    {ofLeave, "leave {leave}[ carrying {carrying}]"},
    {ofGive, "give {give} to {to}"},
    {ofCopy, "copy the target's neutral {copy}[ for {rounds} round(s)]"},
    {ofReset, "reset {reset}"},
    {ofIf, "if {if}, {then}[, otherwise {else}]"},
    {ofChance, "{chance} of the time, {then}[, otherwise {else}]"},
    {ofOneOf, "do one of: {one_of}"},
    {ofRepeat, "{repeat} time(s), {then}"},
});
} // namespace effect

namespace modifier {
inline constexpr Field change{
    .key = "change", .label = "Change", .kind = FieldKind::Choice,
    .help = "Damage and hit are of its own attacks; taken, of attacks on it. Sets come first, then additions, then "
            "multipliers.", .fallback = "damage", .choices = "damage|damage_taken|hit|hit_taken|delay",
    .required = true};
inline constexpr Field to{
    .key = "to", .label = "Set to", .kind = FieldKind::Number, .help = "Replaces the value.", .fallback = "N/A",
    .optional = true, .live = true};
inline constexpr Field plus{
    .key = "plus", .label = "Plus", .kind = FieldKind::Number, .help = "Adds to the value.", .fallback = "N/A",
    .optional = true, .live = true};
inline constexpr Field times{
    .key = "times", .label = "Times", .kind = FieldKind::Number, .help = "Multiplies the value.", .fallback = "N/A",
    .optional = true, .live = true};
inline constexpr Field chance{
    .key = "chance", .label = "Chance", .kind = FieldKind::Chance, .help = "How often it applies.", .fallback = "100%",
    .live = true};
inline constexpr Field when{
    .key = "when", .label = "Condition", .kind = FieldKind::Condition, .help = "It applies only while this holds.",
    .fallback = "true", .live = true};
inline constexpr Field forbid{
    .key = "forbid", .label = "Forbid", .kind = FieldKind::Choice,
    .help = "What the actor may not do. One who may not act loses the turn.", .fallback = "attacking",
    .choices = "walking|attacking|acting", .required = true};
inline constexpr std::array ofChange{&change, &to, &plus, &times, &chance, &when};
inline constexpr std::array ofForbid{&forbid, &when};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofChange, "{change}[ becomes {to}][ plus {plus}][ times {times}][, {chance} of the time][, when {when}]"},
    {ofForbid, "no {forbid}[ while {when}]"},
});
} // namespace modifier

namespace move {
inline constexpr Field ability{
    .key = "ability", .label = "Ability", .kind = FieldKind::Reference, .help = "What the input does.",
    .refersTo = TableKind::Abilities, .required = true};
inline constexpr Field button{
    .key = "button", .label = "Button", .kind = FieldKind::Choice, .help = "The button that is pressed.",
    .fallback = "attack", .choices = "attack|special"};
inline constexpr Field stick{
    .key = "stick", .label = "Stick", .kind = FieldKind::Choice, .help = "The direction held with it.",
    .fallback = "neutral", .choices = "neutral|side|up|down"};
inline constexpr std::array ofMove{&ability, &button, &stick};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofMove, "{ability} on {button}[ + {stick}]"},
});
} // namespace move

namespace entity {
inline constexpr Field actor{
    .key = "actor", .label = "Actor", .kind = FieldKind::Reference, .help = "The actor who stands here.",
    .refersTo = TableKind::Actors, .required = true};
inline constexpr Field weapon{
    .key = "weapon", .label = "Weapon", .kind = FieldKind::Reference, .help = "The weapon that lies here.",
    .refersTo = TableKind::Weapons, .required = true};
inline constexpr Field object{
    .key = "object", .label = "Object", .kind = FieldKind::Reference, .help = "The object that is here.",
    .refersTo = TableKind::Objects, .required = true};
inline constexpr Field at{
    .key = "at", .label = "Cell", .kind = FieldKind::Cell, .help = "Column and row, from 0 at the top left.",
    .required = true};
// The actor comes first: beside an actor, a weapon is the one that it holds.
inline constexpr std::array ofActor{&actor, &at};
inline constexpr std::array ofWeapon{&weapon, &at};
inline constexpr std::array ofObject{&object, &at};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofActor},
    {ofWeapon},
    {ofObject},
});
} // namespace entity

// clang-format on

} // namespace emberforge::fields
