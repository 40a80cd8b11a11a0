#include "core/odds/duel_project.h"

#include "core/edit/entities.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/model/fight_terms.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

struct Stage {
    Grid grid;
    Cell player;
    Cell enemy;
    /// Those who take no side, such as something to break.
    Value::List neutrals{};
};

Value textValue(std::string_view text) {
    return Value(std::string(text));
}

std::optional<MapView> duelMapOf(const Project& project) {
    return MapView::find(project, RecordView(project.settings()).id(fields::project::duelMap));
}

bool isOpen(const Legend::Entry* terrain) {
    return terrain != nullptr && terrain->isOpen();
}

Result<Stage> openGround(const Project& project) {
    const Legend legend(project);
    const auto isPlain = [&](const Legend::Entry& terrain) {
        return isOpen(&terrain) && legend.find(terrain.glyph) == &terrain &&
               RecordView::find(project, {TableKind::Terrain, terrain.id})->ids(fields::abilities).empty();
    };
    const std::vector<Legend::Entry>& all = legend.entries();
    const auto plain = std::ranges::find_if(all, isPlain);
    const auto ground =
        plain != all.end() ? plain : std::ranges::find_if(all, isOpen, [](const auto& t) { return &t; });
    if (ground == all.end()) {
        return failure("a duel needs ground to stand on; add a terrain that blocks nobody");
    }
    const Glyph glyph = isPlain(*legend.defaultTerrain()) ? legend.defaultTerrain()->glyph : ground->glyph;
    return Stage{Grid(22, 15, glyph), {10, 7}, {11, 7}};
}

/// They start where the map has its player and its first enemy, or else near its middle.
Result<Stage> stageOn(const Project& project, const MapView& map) {
    std::optional<Cell> player;
    std::optional<Cell> enemy;
    Value::List neutrals;
    std::vector<Cell> taken;
    for (const Entity& entity : map.entities()) {
        const std::optional<RecordView> actor = entity.isActor() ? entity.view(project) : std::nullopt;
        if (!actor || !map.grid().contains(entity.cell)) {
            continue;
        }
        taken.push_back(entity.cell);
        if (actor->flag(fields::actor::neutral)) {
            neutrals.push_back(*entity.fields);
        } else if (std::optional<Cell>& side = entity.isPlayer(project) ? player : enemy; !side) {
            side = entity.cell;
        }
    }
    const Legend legend(project);
    const Grid& grid = map.grid();
    for (std::optional<Cell>* side : {&player, &enemy}) {
        *side =
            *side ? *side : nearestCell(player.value_or(Cell{grid.width() / 2, grid.height() / 2}), 64, [&](Cell cell) {
                return grid.contains(cell) && isOpen(legend.find(grid.at(cell))) &&
                       std::ranges::count(taken, cell) == 0;
            });
        if (!*side) {
            return Failure({"the duel map has no room for two; place a player and an enemy on it", mapPath(map.id())});
        }
        taken.push_back(**side);
    }
    return Stage{grid, *player, *enemy, std::move(neutrals)};
}

Value entityOf(const Project& project, const Id& actor, Cell cell, std::string_view behaviour, const Id& handicap) {
    Value::List abilities;
    for (const Id& ability : RecordView::find(project, {TableKind::Actors, actor})->ids(fields::abilities)) {
        if (!isItem(project, ability)) {
            abilities.push_back(textValue(ability.text()));
        }
    }
    if (!handicap.empty()) {
        abilities.push_back(textValue(handicap.text()));
    }
    Value entity = newEntity({TableKind::Actors, actor}, cell);
    entity.set(fields::abilities.key, Value(std::move(abilities)));
    entity.set(fields::actor::behaviour.key, textValue(behaviour));
    entity.set(fields::actor::neutral.key, textValue("false"));
    return entity;
}

AddedRecord withBanOnWalking(Project project) {
    Value ban;
    ban.set(fields::modifier::forbid.key, textValue("walking"));
    Value ability;
    ability.set(fields::ability::trigger.key, textValue("always"));
    ability.set(fields::modifiers.key, Value(Value::List{ban}));
    return addRecord(std::move(project), TableKind::Abilities, "The duel", std::move(ability));
}

Result<void> checkDuellists(const Project& project, const Id& player, const Duellist& enemy) {
    for (const Id* actor : {&player, &enemy.actor}) {
        if (project.table(TableKind::Actors).find(*actor) == nullptr) {
            return noSuchRecord(project, {TableKind::Actors, *actor});
        }
    }
    if (enemy.weapon.empty()) {
        return {};
    }
    const RecordKey key{TableKind::Weapons, enemy.weapon};
    const std::optional<RecordView> weapon = RecordView::find(project, key);
    if (!weapon) {
        return noSuchRecord(project, key);
    }
    if (!allowsHolder(weapon->ids(fields::weapon::holders), enemy.actor, weapon->flag(fields::weapon::playerOnly),
                      false)) {
        return failure("{} may not hold {} as an enemy", nameOf(project, RecordKey{TableKind::Actors, enemy.actor}),
                       weapon->name());
    }
    return {};
}

} // namespace

bool isItem(const Project& project, const Id& id) {
    const Record* record = project.table(TableKind::Abilities).find(id);
    if (record == nullptr) {
        return false;
    }
    const Owner ability = recordOwner(project, TableKind::Abilities, *record);
    Formulas formulas(project);
    const std::function<bool(const Owner&, const Field&)> usesUpCounter = [&](const Owner& owner, const Field& list) {
        for (std::size_t index = 0; index < owner.view.steps(list).size(); ++index) {
            const Owner effect = stepOwner(project, owner, list, index);
            const Result<Variable> counter = formulas.counter(effect.view.text(fields::effect::counter));
            const auto added = formulas.field(effect, fields::effect::add).value_or(std::nullopt);
            if ((counter && termOf(*counter) == Term::ActorCounter && subjectOf(*counter) == Subject::Self && added &&
                 added->isConstant() && added->constant() < 0) ||
                std::ranges::any_of(effect.fields, [&](const Field* field) {
                    return field->kind == FieldKind::Steps && usesUpCounter(effect, *field);
                })) {
                return true;
            }
        }
        return false;
    };
    return ability.view.choice<Trigger>(fields::ability::trigger) == Trigger::Used &&
           (formulas.number(ability.view, fields::ability::price).value_or(0) > 0 ||
            usesUpCounter(ability, fields::ability::effects));
}

bool countsPercent(const Project& project, const Duellist& duellist) {
    const std::optional<RecordView> actor = RecordView::find(project, {TableKind::Actors, duellist.actor});
    return actor && meansNone(actor->text(fields::actor::hp));
}

Duellist duellistFromText(std::string_view text) {
    const std::size_t colon = text.find(':');
    return {Id(text.substr(0, colon)), colon == std::string_view::npos ? Id() : Id(text.substr(colon + 1))};
}

std::string nameOf(const Project& project, const Duellist& duellist) {
    return nameOf(project, RecordKey{TableKind::Actors, duellist.actor}) +
           (duellist.weapon.empty() ? "" : " with " + nameOf(project, RecordKey{TableKind::Weapons, duellist.weapon}));
}

bool hasDuelMap(const Project& project) {
    return duelMapOf(project).has_value();
}

Result<Project> duelProject(Project project, const Id& player, const Duellist& enemy, Footwork footwork) {
    const std::optional<MapView> named = duelMapOf(project);
    Result<Stage> stage = checkDuellists(project, player, enemy).and_then([&] {
        return named ? stageOn(project, *named) : openGround(project);
    });
    if (!stage) {
        return failure(stage);
    }
    const Id map = named ? named->id() : Id("duel");
    Id handicap;
    if (footwork == Footwork::Standing) {
        AddedRecord added = withBanOnWalking(std::move(project));
        project = std::move(added.project);
        handicap = added.key.id;
    }
    Value::List entities{entityOf(project, player, stage->player, "player", handicap),
                         entityOf(project, enemy.actor, stage->enemy, "guard", handicap)};
    entities[1].set(fields::actor::notice.key, textValue(std::to_string(Grid::maxSide)));
    if (!enemy.weapon.empty()) {
        entities[1].set(fields::actor::weapon.key, textValue(enemy.weapon.text()));
    }
    entities.insert(entities.end(), stage->neutrals.begin(), stage->neutrals.end());

    Value fields;
    fields.set(fields::name.key, textValue("Duel"));
    fields.set(fields::map::goal.key, textValue("foes = 0"));
    fields.set(fields::map::rows.key, Value(std::move(stage->grid)));
    fields.set(fields::map::entities.key, Value(std::move(entities)));
    project.editTable(TableKind::Maps) = {};
    project.editTable(TableKind::Maps).append({map, std::move(fields)});
    project =
        setValue(std::move(project), settingsPath() / fields::project::description.key, textValue("Win the duel."));
    return setValue(std::move(project), settingsPath() / fields::project::startMap.key, textValue(map.text()));
}

} // namespace emberforge
