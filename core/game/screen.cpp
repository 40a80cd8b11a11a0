#include "core/game/screen.h"

namespace emberforge {

Grid screenOf(const Rules& rules, const State& state) {
    Grid screen = rules.maps[state.level.map].grid;
    for (const Patch& patch : state.level.patches) {
        screen.set(patch.cell, rules.statuses[patch.spell.status].glyph);
    }
    for (const Item& item : state.level.items) {
        screen.set(item.cell, item.weapon ? rules.weapons[item.weapon].glyph : rules.objects[item.object].glyph);
    }
    for (const Actor& actor : state.level.actors) {
        if (actor.alive) {
            screen.set(actor.cell, rules.actors[actor.kind].glyph);
        }
    }
    return screen;
}

} // namespace emberforge
