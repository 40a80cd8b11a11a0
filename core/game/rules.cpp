#include "core/game/rules.h"

#include "core/base/cell_set.h"
#include "core/game/compile_records.h"
#include "core/model/fight_terms.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

#include <atomic>

namespace emberforge {

namespace {

template <typename Visit>
void forEachSource(Compiler& compiler, TableKind table, Visit visit) {
    const Project& project = compiler.rules.project;
    for (const Record& record : project.table(table).records()) {
        Source source(compiler, RecordView(project, table, record));
        visit(source);
    }
}

template <typename T>
void compileTable(Compiler& compiler, TableKind table, Catalogue<T>& into, T (*compileOne)(Source&)) {
    into.reserve(compiler.rules.project.table(table).size());
    forEachSource(compiler, table, [&](Source& source) { into.add(compileOne(source)); });
}

template <typename T>
void compileInPlace(Compiler& compiler, TableKind table, Catalogue<T>& into, void (*compileOne)(Source&, T&)) {
    into.reserve(compiler.rules.project.table(table).size());
    forEachSource(compiler, table, [&](Source& source) { compileOne(source, into.emplace_back()); });
}

/// Gives each entity its rules. Those with the same overrides share one variant.
class Variants {
public:
    explicit Variants(Compiler& compiler) : compiler_(compiler) {}

    template <typename T>
    Index<T> of(const Entity& entity, Catalogue<T>& all, T (*compileOne)(Source&)) {
        const auto plain = compiler_.rules.find<T>(entity.record.table, entity.record.id);
        if (!plain || !entity.hasOverrides()) {
            return plain;
        }
        Value overrides = *entity.fields;
        overrides.erase(fields::entity::at.key);
        const auto [known, isNew] = known_.try_emplace(spelling(overrides), all.size());
        if (isNew) {
            Source source(compiler_, *entity.view(compiler_.rules.project));
            all[all.add(compileOne(source))].overrides = std::move(overrides);
        }
        return Index<T>(known->second);
    }

private:
    static std::string spelling(const Value& value) {
        std::string text = value.text() + '\0';
        for (const Value& item : value.list()) {
            text += spelling(item);
        }
        for (const Member& member : value.members()) {
            text += member.key + '\1' + spelling(member.value);
        }
        return text + '\2';
    }

    Compiler& compiler_;
    std::unordered_map<std::string, std::size_t> known_;
};

std::vector<Cell> restlessCells(const Rules& rules, const Grid& grid) {
    std::vector<Glyph> glyphs;
    for (const TerrainRules& terrain : rules.terrain) {
        if (terrain.traits.has(Trigger::RoundEnd)) {
            glyphs.push_back(terrain.glyph);
        }
    }
    std::vector<Cell> cells;
    if (!glyphs.empty()) {
        CellSet::matching(grid, glyphs).forEachRun([&](const CellRect& run) {
            run.forEach([&](Cell cell) { cells.push_back(cell); });
        });
    }
    return cells;
}

void addEntity(MapRules& map, const Entity& entity, Rules& rules, Variants& variants) {
    if (entity.isActor()) {
        const Placement placement{variants.of(entity, rules.actors, compileActor), entity.cell,
                                  static_cast<std::uint32_t>(entity.index)};
        if (placement.kind && rules.actors[placement.kind].behaviour != Behaviour::Player) {
            map.others.push_back(placement);
        } else if (placement.kind && !map.player) {
            map.player = placement;
        }
    } else if (entity.record.table == TableKind::Weapons) {
        if (const WeaponIndex weapon = variants.of(entity, rules.weapons, compileWeapon)) {
            map.items.push_back({.cell = entity.cell, .weapon = weapon});
        }
    } else if (const ObjectIndex index = variants.of(entity, rules.objects, compileObject)) {
        map.items.push_back({.cell = entity.cell, .object = index});
        if (const ObjectRules& object = rules.objects[index]; !object.portable && (object.solid || object.leadsTo)) {
            (object.solid ? map.solids : map.doors).push_back(entity.cell);
        }
    }
}

MapRules compileMap(Source& source, Variants& variants, const Expression& projectGoal) {
    Rules& rules = source.compiler().rules;
    const MapView view = *MapView::find(rules.project, source.view().recordId());
    MapRules map;
    static_cast<Named&>(map) = compileNamed(source);
    map.grid = view.grid();
    map.goal = source.optionalFormula(fields::map::goal).value_or(projectGoal);
    map.goalIsCensus = !map.goal.rolls() && !map.goal.reads([](Variable variable) {
        return termOf(variable) != Term::Foes && termOf(variable) != Term::Defeated && termOf(variable) != Term::Killed;
    });
    map.restless = restlessCells(rules, map.grid);
    if (constexpr int smallMap = 128 * 128; map.grid.width() * map.grid.height() <= smallMap) {
        map.grid.bounds().forEach([&](Cell cell) {
            map.ground.push_back(&rules.terrain[TerrainIndex(rules.legend.indexOf(map.grid.at(cell)))]);
        });
    }
    for (const Entity& entity : view.entities()) {
        if (map.grid.contains(entity.cell)) {
            addEntity(map, entity, rules, variants);
        }
    }
    std::ranges::stable_sort(map.items, {}, &Item::cell);
    std::ranges::sort(map.solids);
    std::ranges::sort(map.doors);
    return map;
}

} // namespace

Rules::Rules(Project source) : project(std::move(source)), legend(project) {
    static std::atomic<std::uint64_t> made = 0;
    serial = ++made;

    Compiler compiler(*this);
    compileInPlace(compiler, TableKind::Abilities, abilities, compileAbility);
    compileInPlace(compiler, TableKind::Statuses, statuses, compileStatus);
    compileTable(compiler, TableKind::DamageTypes, damageTypes, compileDamageType);
    compileTable(compiler, TableKind::Terrain, terrain, compileTerrain);
    terrain.emplace_back().name = "the edge of the map";
    compileTable(compiler, TableKind::Weapons, weapons, compileWeapon);
    compileTable(compiler, TableKind::Actors, actors, compileActor);
    compileTable(compiler, TableKind::Objects, objects, compileObject);

    Source settings(compiler, RecordView(project.settings()), {});
    const Expression goal = settings.formula(fields::project::goal);
    Variants variants(compiler);
    forEachSource(compiler, TableKind::Maps, [&](Source& map) { maps.add(compileMap(map, variants, goal)); });
    startMap = settings.reference<MapRules>(fields::project::startMap);
    ringOut = settings.flag(fields::project::ringOut);
    if (const std::optional<Variable> counter = settings.counter(fields::project::currency);
        counter && termOf(*counter) == Term::ActorCounter) {
        currency = counter->index;
    }
    for (const TerrainRules& ground : terrain) {
        groundMarks |= ground.traits.marks & ~markOf(Trigger::RoundEnd);
        groundMayBeUnsafe = groundMayBeUnsafe || ground.danger == Danger::Unsafe;
    }
    objectsReact =
        std::ranges::any_of(objects, [](const ObjectRules& object) { return object.traits.has(Trigger::Entering); });
}

RecordView Rules::viewOf(TableKind table, const Named& named) const {
    const RecordView record(project, table, project.table(table)[named.record]);
    return named.overrides.isMembers() ? record.overriddenBy(named.overrides) : record;
}

std::shared_ptr<const Rules> compile(Project project) {
    return std::make_shared<const Rules>(std::move(project));
}

} // namespace emberforge
