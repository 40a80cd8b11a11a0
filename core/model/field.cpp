#include "core/model/field.h"

#include "core/base/text.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

#include <algorithm>

namespace emberforge {

const Field* findField(FieldList fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : *found;
}

std::optional<std::size_t> choiceIndex(const Field& field, std::string_view text) {
    std::string wanted = lowered(trimmed(text));
    std::ranges::replace(wanted, ' ', '_');
    std::string_view rest = field.choices;
    for (std::size_t index = 0; !rest.empty(); ++index) {
        const std::string_view choice = rest.substr(0, rest.find('|'));
        if (choice == wanted) {
            return index;
        }
        rest.remove_prefix(std::min(rest.size(), choice.size() + 1));
    }
    return std::nullopt;
}

const TableInfo& infoOf(TableKind table) {
    static constexpr std::array<TableInfo, allTables.size()> all{{
        {TableKind::Terrain, "terrain", "Terrain", "terrain", false, fields::terrain::all},
        {TableKind::Weapons, "weapons", "Weapons", "weapon", false, fields::weapon::all},
        {TableKind::Abilities, "abilities", "Abilities", "ability", false, fields::ability::all},
        {TableKind::Statuses, "statuses", "Statuses", "status", false, fields::status::all},
        {TableKind::Actors, "actors", "Actors", "actor", false, fields::actor::all},
        {TableKind::Objects, "objects", "Objects", "object", false, fields::object::all},
        {TableKind::MoveSets, "move_sets", "Move sets", "move set", false, fields::moveSet::all},
        {TableKind::DamageTypes, "damage_types", "Damage types", "damage type", false, fields::damageType::all},
        {TableKind::Formulas, "formulas", "Formulas", "formula", false, fields::formula::all},
        {TableKind::Maps, "maps", "Maps", "map", true, fields::map::all},
        {TableKind::Stamps, "stamps", "Stamps", "stamp", true, fields::map::ofStamps},
        {TableKind::Playtests, "playtests", "Playtests", "playtest", true, fields::playtest::all},
    }};
    return all[static_cast<std::size_t>(table)];
}

std::optional<TableKind> tableFromKey(std::string_view key) {
    const auto* found = std::ranges::find(allTables, key, [](TableKind table) { return infoOf(table).key; });
    return found == allTables.end() ? std::nullopt : std::optional(*found);
}

std::span<const StepKind> stepKinds(StepFamily family) {
    switch (family) {
    case StepFamily::Effects:
        return fields::effect::kinds;
    case StepFamily::Modifiers:
        return fields::modifier::kinds;
    case StepFamily::Moves:
        return fields::move::kinds;
    case StepFamily::Columns:
        return fields::column::kinds;
    case StepFamily::DesignRules:
        return fields::designRule::kinds;
    case StepFamily::Entities:
        return fields::entity::kinds;
    }
    return {};
}

} // namespace emberforge
