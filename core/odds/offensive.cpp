#include "core/odds/offensive.h"

#include "core/base/outcomes.h"
#include "core/game/abilities.h"
#include "core/game/actors.h"
#include "core/game/options.h"
#include "core/odds/duel.h"

#include <fmt/format.h>

#include <set>

namespace emberforge {

namespace {

/// Sets the move off on an enemy beside the player, with every die at its lowest, which is also a hit.
std::int64_t leastDamageOf(const Rules& rules, State state, Move move) {
    state[theEnemy].cell = state[thePlayer].cell + Direction::East;
    state.level.occupancy.rebuild(state.level.actors);
    const Aiming aiming = aimAt(rules, state, thePlayer, rules.abilities[move.ability], theEnemy).value_or(Aiming());
    FixedDice dice;
    Events events;
    Fight fight{rules, state, dice, &events, thePlayer};
    release(fight, thePlayer, Action::use(move.ability, aiming, move.hold));
    const auto first = std::ranges::find_if(
        events, [](const Event& event) { return event.type == EventType::Damage && event.targetIndex == theEnemy; });
    return first != events.end() ? first->amount : 0;
}

std::string recoveryOn(const Rules& rules, const State& opening) {
    std::set<std::string> tests;
    rules.maps[opening.level.map].grid.bounds().forEach([&](Cell cell) {
        if (const TerrainRules& terrain = rules.terrainAt(opening.level.map, cell); terrain.danger == Danger::Unsafe) {
            tests.insert(fmt::format("on(self, {})", terrain.id.text()));
        }
    });
    const Cell sum = opening[thePlayer].cell + opening[theEnemy].cell;
    const Cell middle{sum.x / 2, sum.y / 2};
    const TerrainRules& ground = rules.terrainAt(opening.level.map, middle);
    const Cell home =
        ground.danger == Danger::None && ground.blocks == Blocks::Nobody ? middle : opening[thePlayer].cell;
    return tests.empty() ? "" : fmt::format("{}\nMOVE TOWARD {}, {}", fmt::join(tests, " OR "), home.x, home.y);
}

/// A name may hold line breaks, which would end a comment.
std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
}

} // namespace

std::vector<AbilityIndex> Offensive::abilities() const {
    std::vector<AbilityIndex> all;
    std::ranges::transform(stages, std::back_inserter(all), [](const Stage& stage) { return stage.move.ability; });
    for (const Follow& follow : follows) {
        if (std::ranges::count(all, follow.move.ability) == 0) {
            all.push_back(follow.move.ability);
        }
    }
    return all;
}

OffensiveWriter::OffensiveWriter(const Rules& rules, const State& opening)
    : rules_(rules), title_(onOneLine(fmt::format("A finishing offensive for {} against {}.",
                                                  rules.actors[opening[thePlayer].kind].name,
                                                  rules.actors[opening[theEnemy].kind].name))),
      recovery_(recoveryOn(rules, opening)) {
    if (opening.level.actors.size() > 2) {
        neutral_ = &rules.actors[opening[ActorIndex(2)].kind];
    }
    for (const Move move : playerMoves(rules, opening)) {
        const std::optional<Refusal> refusal = refusalOfAbility(rules, opening, thePlayer, move.ability);
        known_[{move.ability, move.hold}] = {leastDamageOf(rules, opening, move),
                                             !refusal || refusal->reason == Refusal::Reason::NoTarget};
    }
}

std::string OffensiveWriter::useOf(Move move) const {
    const std::string& id = rules_.abilities[move.ability].id.text();
    return move.hold > 0 ? fmt::format("USE {} HOLD {}", id, move.hold) : "USE " + id;
}

/// Each of `branches` is a condition and an action, on two lines.
std::string OffensiveWriter::approach(const Offensive& offensive, const std::vector<std::string>& branches,
                                      std::string_view indent) const {
    std::vector<std::string> all = branches;
    all.insert(all.begin(), recovery_.empty() ? 0 : 1, recovery_);
    if (offensive.patience > 1) {
        all.push_back(fmt::format("distance <= {}\nWAIT", offensive.patience));
    }
    std::string text;
    for (const std::string_view branch : all) {
        const std::size_t end = branch.find('\n');
        text += fmt::format("{0}{1}IF {2} THEN\n{0}  {3}\n", indent, text.empty() ? "" : "ELSE ", branch.substr(0, end),
                            branch.substr(end + 1));
    }
    return all.empty() ? fmt::format("{}MOVE TOWARD target\n", indent)
                       : text + fmt::format("{0}ELSE\n{0}  MOVE TOWARD target\n{0}ENDIF\n", indent);
}

std::string OffensiveWriter::stageText(const Offensive& offensive, const Offensive::Stage& stage) const {
    const AbilityRules& ability = rules_.abilities[stage.move.ability];
    const Known& known = known_.at({stage.move.ability, stage.move.hold});
    std::string indent = "  ";
    std::string head = fmt::format("  // {}{}.\n", onOneLine(ability.name), known.damage > 0 ? ", until it lands" : "");
    std::string tail;
    const auto open = [&](const std::string& opening, const std::string& closing) {
        head += indent + opening + "\n";
        tail.insert(0, indent + closing + "\n");
        indent += "  ";
    };
    if (stage.times > 1) {
        open(fmt::format("FOR i = 1 TO {}", stage.times), "NEXT i");
    }
    if (known.damage > 0) {
        // More than a status is likely to deal meanwhile, and less than the move, so that it can still be tuned.
        open("REPEAT", fmt::format("UNTIL target.percent > before + {}", known.damage / 2));
    }
    const bool needsNoTarget = ability.shape.aim == Aim::Self && known.damage == 0;
    std::vector<std::string> meanwhile;
    if (!known.readyAtFirst && offensive.filler.ability != stage.move.ability) {
        meanwhile.push_back(fmt::format("NOT CAN({}) AND reaches({})\n{}", ability.id.text(),
                                        rules_.abilities[offensive.filler.ability].id.text(), useOf(offensive.filler)));
    }
    if (!needsNoTarget || !known.readyAtFirst) {
        head += fmt::format("{0}WHILE NOT {1}({2})\n{3}{0}ENDWHILE\n", indent, needsNoTarget ? "CAN" : "reaches",
                            ability.id.text(), approach(offensive, meanwhile, indent + "  "));
    }
    if (known.damage > 0) {
        head += indent + "before = target.percent\n";
    }
    return head + indent + useOf(stage.move) + "\n" + tail + "\n";
}

std::string OffensiveWriter::breakingText(Offensive offensive) const {
    offensive.patience = 1;
    const std::string strike =
        fmt::format("reaches({})\n{}", rules_.abilities[offensive.filler.ability].id.text(), useOf(offensive.filler));
    return fmt::format(
        "  // Break the {0}.\n  target = {1}\n  WHILE count({1}) > 0\n{2}  ENDWHILE\n  target = nearest\n\n",
        onOneLine(neutral_->name), neutral_->id.text(), approach(offensive, {"distance = 1\nATTACK", strike}, "    "));
}

std::string OffensiveWriter::write(const Offensive& offensive) const {
    std::string text = fmt::format("// {}\nBEGIN\n", title_);
    for (std::size_t stage = 0; stage < offensive.stages.size(); ++stage) {
        text += neutral_ != nullptr && stage == offensive.breaksAfter ? breakingText(offensive) : "";
        text += stageText(offensive, offensive.stages[stage]);
    }
    std::vector<std::string> branches;
    for (const Offensive::Follow& follow : offensive.follows) {
        const AbilityRules& ability = rules_.abilities[follow.move.ability];
        const bool needsNoTarget =
            ability.shape.aim == Aim::Self && known_.at({follow.move.ability, follow.move.hold}).damage == 0;
        branches.push_back(fmt::format("{}({}){}\n{}", needsNoTarget ? "CAN" : "reaches", ability.id.text(),
                                       follow.from > 1 ? fmt::format(" AND distance >= {}", follow.from) : "",
                                       useOf(follow.move)));
    }
    branches.emplace_back("distance = 1\nATTACK");
    return text + "  // Keep at it until the knockout.\n  WHILE foes > 0\n" + approach(offensive, branches, "    ") +
           "  ENDWHILE\nEND\n";
}

} // namespace emberforge
