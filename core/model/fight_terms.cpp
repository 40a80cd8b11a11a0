#include "core/model/fight_terms.h"

namespace emberforge {

std::span<const FightTerm> fightTerms() {
    using enum TermForm;
    static constexpr auto all = std::to_array<FightTerm>({
        {"hp", Term::Hp, Member, "self.hp", "Hit points now."},
        {"max_hp", Term::MaxHp, Member, "self.max_hp", "Hit points when unhurt."},
        {"percent", Term::Percent, Member, "self.percent", "Damage taken and not healed."},
        {"noticed", Term::Noticed, Member, "self.noticed", "Whether it has noticed the player."},
        {"is_player", Term::IsPlayer, Member, "self.is_player", "Whether it is the player."},
        {"armed", Term::Armed, Member, "self.armed", "Whether it holds a weapon."},
        {"x", Term::X, Member, "self.x", "Its column."},
        {"y", Term::Y, Member, "self.y", "Its row."},
        {"distance", Term::Distance, Word, "distance", "Steps between self and the target."},
        {"round", Term::Round, Word, "round", "The round, from 1."},
        {"foes", Term::Foes, Word, "foes", "How many foes of self live on this map."},
        {"defeated", Term::Defeated, Word, "defeated", "How many of the player's foes have died."},
        {"hold", Term::Hold, Word, "hold", "For how many turns the ability was charged."},
        {"dealt", Term::Dealt, Word, "dealt", "The damage of the hit that set this off."},
        {"carried", Term::Carried, Word, "carried", "The amount that the object was left carrying."},
        {"normal", Term::Normal, Word, "normal", "Whether the attack is a normal one, not a skill."},
        {"has", Term::Has, Call, "has(target, STATUS)", "Whether it has that status.", true, TableKind::Statuses},
        {"is", Term::Is, Call, "is(target, ACTOR)", "Whether it is that actor.", true, TableKind::Actors},
        {"on", Term::On, Call, "on(self, TERRAIN)", "Whether it stands on that terrain.", true, TableKind::Terrain},
        {"holds", Term::Holds, Call, "holds(self, WEAPON)", "Whether it holds that weapon.", true, TableKind::Weapons},
        {"weak", Term::Weak, Call, "weak(target)", "Whether it is weak to the other one's weapon.", true},
        {"killed", Term::Killed, Call, "killed(ACTOR)", "How many of that actor have died.", false, TableKind::Actors},
        {"deals", Term::Deals, Call, "deals(TYPE)", "Whether the attack has that damage type.", false,
         TableKind::DamageTypes},
        {"can", Term::Can, Call, "can(ABILITY)", "Whether self may use that ability now.", false, TableKind::Abilities},
    });
    return all;
}

const FightTerm* findTerm(std::string_view name, TermForm form) {
    for (const FightTerm& term : fightTerms()) {
        if (term.form == form && term.name == name) {
            return &term;
        }
    }
    return nullptr;
}

std::optional<Subject> subjectFromText(std::string_view text) {
    if (text == "self") {
        return Subject::Self;
    }
    return text == "target" ? std::optional(Subject::Target) : std::nullopt;
}

bool involvesTarget(const Expression& expression) {
    return expression.reads([](Variable variable) {
        return subjectOf(variable) == Subject::Target || termOf(variable) == Term::Distance ||
               termOf(variable) == Term::Weak;
    });
}

} // namespace emberforge
