#include "core/game/statuses.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"

namespace emberforge {

namespace {

std::int16_t countOf(Fight& fight, const Scene& scene, const std::optional<Expression>& count, int more) {
    return count ? static_cast<std::int16_t>(std::min(fight.amount(scene, *count), Spell::endless - 3) + more)
                 : Spell::endless;
}

/// It keeps acting each round, for as long as the longer of the two.
void renew(Spell& present, const Spell& fresh) {
    present.source = fresh.source;
    present.roundsLeft = std::max(present.roundsLeft, fresh.roundsLeft);
    present.turnsLeft = std::max(present.turnsLeft, fresh.turnsLeft);
}

/// Whether it has run out.
bool countDown(std::int16_t& left) {
    return left != Spell::endless && --left <= 0;
}

template <typename Ends>
void age(Fight& fight, ActorIndex bearer, Ends ends) {
    std::vector<Spell>& spells = fight.state[bearer].statuses;
    for (std::size_t position = spells.size(); position-- > 0;) {
        if (ends(spells[position])) {
            cureStatus(fight, bearer, spells[position].status);
        }
    }
}

void act(Fight& fight, const Spell& spell, ActorIndex target) {
    const StatusRules& status = fight.rules.statuses[spell.status];
    if (!spell.isNew && !status.eachRound.empty() && fight.state[target].alive) {
        fight.effectsLeft = Fight::maxEffectsPerCause;
        ++fight.depth;
        runEffects(fight, {.self = spell.source, .target = target, .cause = &status}, status.eachRound);
        --fight.depth;
    }
}

} // namespace

Spell newSpell(Fight& fight, const Scene& scene, StatusIndex status, const std::optional<Expression>& rounds,
               const std::optional<Expression>& turns) {
    if (scene.self) {
        fight.state[scene.self].hasCast = true;
    }
    return {status, scene.self, countOf(fight, scene, rounds, 1), countOf(fight, scene, turns, 0)};
}

void giveStatus(Fight& fight, ActorIndex bearer, Spell spell) {
    if (!bearer || !fight.state[bearer].alive) {
        return;
    }
    if (bearer == fight.acting && spell.turnsLeft != Spell::endless) {
        ++spell.turnsLeft; // The action under way does not count.
    }
    std::vector<Spell>& spells = fight.state[bearer].statuses;
    if (const auto present = std::ranges::find(spells, spell.status, &Spell::status); present != spells.end()) {
        renew(*present, spell);
    } else {
        spells.push_back(spell);
        gatherMarks(fight.rules, fight.state[bearer]);
    }
    fight.tell(EventType::Status, spell.source, bearer, &fight.rules.statuses[spell.status]);
}

void cureStatus(Fight& fight, ActorIndex bearer, StatusIndex status) {
    if (bearer &&
        std::erase_if(fight.state[bearer].statuses, [&](const Spell& spell) { return spell.status == status; }) > 0) {
        gatherMarks(fight.rules, fight.state[bearer]);
        fight.tell(EventType::StatusEnd, {}, bearer, &fight.rules.statuses[status]);
    }
}

void coverCell(Level& level, const Patch& patch) {
    const auto keyOf = [](const Patch& each) { return std::pair(each.cell, each.spell.status); };
    const auto place = std::ranges::lower_bound(level.patches, keyOf(patch), {}, keyOf);
    if (place != level.patches.end() && keyOf(*place) == keyOf(patch)) {
        renew(place->spell, patch.spell);
    } else {
        level.patches.insert(place, patch);
    }
}

void ageByTurn(Fight& fight, ActorIndex bearer) {
    age(fight, bearer, [](Spell& spell) { return countDown(spell.turnsLeft); });
}

// By position, since effects may add to these lists.
void runStatuses(Fight& fight) {
    const Level& level = fight.state.level;
    for (std::size_t position = 0; position < level.patches.size(); ++position) {
        const Patch patch = level.patches[position];
        const ActorIndex standing = level.actorAt(patch.cell);
        if (standing && isAffected(fight.rules, fight.state, patch.affects, patch.spell.source, standing)) {
            act(fight, patch.spell, standing);
            // Patches that it laid may have moved this one along.
            while (level.patches[position].cell != patch.cell ||
                   level.patches[position].spell.status != patch.spell.status) {
                ++position;
            }
        }
    }
    for (std::size_t actor = 0; actor < level.actors.size(); ++actor) {
        const ActorIndex bearer(actor);
        for (std::size_t position = 0; position < level.actors[bearer].statuses.size(); ++position) {
            act(fight, Spell(level.actors[bearer].statuses[position]), bearer);
        }
    }
}

void ageByRound(Fight& fight) {
    Level& level = fight.state.level;
    const auto ends = [](Spell& spell) {
        spell.isNew = false;
        return countDown(spell.roundsLeft);
    };
    std::ranges::for_each(level.patches, ends, &Patch::spell);
    std::erase_if(level.patches, [](const Patch& patch) { return patch.spell.roundsLeft <= 0; });
    for (std::size_t position = 0; position < level.actors.size(); ++position) {
        Actor& actor = level.actors[ActorIndex(position)];
        if (actor.alive && !actor.statuses.empty()) {
            age(fight, ActorIndex(position), ends);
        }
        if (actor.copy.ability && countDown(actor.copy.roundsLeft)) {
            actor.copy = {};
        }
    }
}

} // namespace emberforge
