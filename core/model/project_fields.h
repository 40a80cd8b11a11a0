// The fields of the project itself, of its own columns and of its design rules.
#pragma once

#include "core/model/field.h"

namespace emberforge::fields {

// A field reads best as one short paragraph.
// clang-format off

namespace project {
inline constexpr Field format{
    .key = "format", .label = "Format", .kind = FieldKind::Number, .help = "The version of the file format.",
    .fallback = "1", .least = 1, .most = 1, .required = true};
inline constexpr Field name{.key = "name", .label = "Name", .help = "The game's title."};
inline constexpr Field description{
    .key = "description", .label = "Description", .help = "What the player is to do, in a line."};
inline constexpr Field startMap{
    .key = "start_map", .label = "Start map", .kind = FieldKind::Reference, .help = "Where the game begins.",
    .refersTo = TableKind::Maps, .required = true};
inline constexpr Field defaultTerrain{
    .key = "default_terrain", .label = "Default terrain", .kind = FieldKind::Reference,
    .help = "What the eraser leaves and new maps are made of. If not set, the first terrain.",
    .refersTo = TableKind::Terrain};
inline constexpr Field defaultTactic{
    .key = "default_tactic", .label = "Default tactic", .kind = FieldKind::Word,
    .help = "The tactic that plays the game when levels are simulated."};
inline constexpr Field goal{
    .key = "goal", .label = "Goal", .kind = FieldKind::Condition,
    .help = "The game is won when this holds. Self is the player.", .group = "Rules", .fallback = "false",
    .live = true};
inline constexpr Field currency{
    .key = "currency", .label = "Currency", .kind = FieldKind::Counter,
    .help = "The player's counter that prices are paid from.", .group = "Rules"};
inline constexpr Field ringOut{
    .key = "ring_out", .label = "Ring out", .kind = FieldKind::Flag,
    .help = "Whoever is pushed past a map's edge is out. Otherwise the edge is a wall.", .group = "Rules",
    .fallback = "false"};
inline constexpr Field duelMap{
    .key = "duel_map", .label = "Duel map", .kind = FieldKind::Reference,
    .help = "Where the Lab holds its duels, in which both may then move. If not set, side by side on open ground.",
    .group = "Rules", .refersTo = TableKind::Maps};
inline constexpr Field columns{
    .key = "columns", .label = "Columns", .kind = FieldKind::Steps, .help = "The project's own fields.",
    .group = "Columns", .steps = StepFamily::Columns};
inline constexpr Field designRules{
    .key = "design_rules", .label = "Design rules", .kind = FieldKind::Steps,
    .help = "What the checks warn of in this project.", .group = "Design rules", .steps = StepFamily::DesignRules};
inline constexpr std::array all{
    &format, &name, &description, &startMap, &defaultTerrain, &defaultTactic,
    &goal, &currency, &ringOut, &duelMap, &columns,
    &designRules};
} // namespace project

namespace column {
inline constexpr Field key{
    .key = "column", .label = "Column", .kind = FieldKind::Word, .help = "Its key in files and formulas.",
    .required = true};
inline constexpr Field table{
    .key = "table", .label = "Table", .kind = FieldKind::Choice, .help = "The table that has it.",
    .fallback = "weapons", .choices = "terrain|weapons|abilities|statuses|actors|objects", .required = true};
inline constexpr Field name{.key = "name", .label = "Name", .help = "Its heading."};
inline constexpr Field kind{
    .key = "kind", .label = "Kind", .kind = FieldKind::Choice, .help = "What it holds.", .fallback = "number",
    .choices = "number|chance|flag|text"};
inline constexpr Field fallback{.key = "default", .label = "Default", .help = "Its value where a record sets none."};
inline constexpr Field unit{.key = "unit", .label = "Unit", .help = "Shown after its value."};
inline constexpr Field help{.key = "help", .label = "Help", .help = "What it is for."};
inline constexpr Field counter{
    .key = "counter", .label = "Counter", .kind = FieldKind::Flag,
    .help = "A whole number of an actor or weapon that effects change in play. The record's value is what it starts "
            "at.", .fallback = "false"};
inline constexpr Field most{
    .key = "max", .label = "Maximum", .kind = FieldKind::Number, .help = "The highest that it goes.", .fallback = "N/A",
    .least = 0, .most = 1'000'000'000, .shownWith = &counter, .shownFor = "true", .optional = true};
inline constexpr Field kept{
    .key = "kept", .label = "Kept on reset", .kind = FieldKind::Flag, .help = "A reset leaves it as it is.",
    .fallback = "false", .shownWith = &counter, .shownFor = "true"};
inline constexpr Field shown{
    .key = "shown", .label = "Shown in play", .kind = FieldKind::Flag, .help = "The player sees it.",
    .fallback = "false", .shownWith = &counter, .shownFor = "true"};
inline constexpr Field sprite{
    .key = "sprite", .label = "Picture", .kind = FieldKind::Picture, .help = "Shown beside it in play.",
    .shownWith = &counter, .shownFor = "true"};
inline constexpr std::array ofColumn{
    &key, &table, &name, &kind, &fallback, &unit, &help, &counter, &most, &kept, &shown, &sprite};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofColumn, ""},
});
} // namespace column

namespace designRule {
inline constexpr Field beside{
    .key = "beside", .label = "Keep together", .kind = FieldKind::Reference,
    .help = "Wherever this actor stands, a weapon or object must lie near.", .refersTo = TableKind::Actors,
    .required = true};
inline constexpr Field weapon{
    .key = "weapon", .label = "Weapon", .kind = FieldKind::Reference, .help = "The weapon that must lie near.",
    .refersTo = TableKind::Weapons};
inline constexpr Field object{
    .key = "object", .label = "Object", .kind = FieldKind::Reference, .help = "The object that must be near.",
    .refersTo = TableKind::Objects};
inline constexpr Field within{
    .key = "within", .label = "Within", .kind = FieldKind::Number, .help = "How near.", .fallback = "1",
    .unit = "cells", .least = 1, .most = 8192};
inline constexpr Field duel{
    .key = "duel", .label = "Keep a duel's odds", .kind = FieldKind::Reference,
    .help = "This actor's chance to win a duel must stay between two bounds.", .refersTo = TableKind::Actors,
    .required = true};
inline constexpr Field holding{
    .key = "holding", .label = "Holding", .kind = FieldKind::Reference, .help = "Its weapon. If not set, its own.",
    .refersTo = TableKind::Weapons};
inline constexpr Field against{
    .key = "against", .label = "Against", .kind = FieldKind::Reference, .help = "The enemy.",
    .refersTo = TableKind::Actors, .required = true};
inline constexpr Field enemyHolding{
    .key = "enemy_holding", .label = "Enemy holding", .kind = FieldKind::Reference,
    .help = "The enemy's weapon. If not set, its own.", .refersTo = TableKind::Weapons};
inline constexpr Field tactic{
    .key = "tactic", .label = "Tactic", .kind = FieldKind::Word,
    .help = "How the duel is played: attack, best, or one of the project's tactics.", .fallback = "attack"};
inline constexpr Field atLeast{
    .key = "at_least", .label = "Wins at least", .kind = FieldKind::Chance, .help = "The lowest chance that is right.",
    .fallback = "0%"};
inline constexpr Field atMost{
    .key = "at_most", .label = "Wins at most", .kind = FieldKind::Chance, .help = "The highest chance that is right.",
    .fallback = "100%"};
inline constexpr std::array ofBeside{&beside, &weapon, &object, &within};
inline constexpr std::array ofDuel{&duel, &holding, &against, &enemyHolding, &tactic, &atLeast, &atMost};
inline constexpr auto kinds = std::to_array<StepKind>({
    {ofBeside, "[{weapon} ][{object} ]lies within {within} cell(s) of {beside}"},
    {ofDuel, "{duel}[ with {holding}] beats {against}[ with {enemy_holding}][ playing {tactic}][ at least {at_least}]"
             "[ at most {at_most}] of the time"},
});
} // namespace designRule

// clang-format on

} // namespace emberforge::fields
