#include "tests/bench/inputs.h"

#include "core/base/cell_set.h"
#include "core/edit/entities.h"
#include "core/edit/generator.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/storage/project_store.h"

namespace emberforge::bench {

namespace {

int below(Dice& dice, int count) {
    return static_cast<int>(dice.below(static_cast<std::uint64_t>(count)));
}

/// A room in each block, joined to the rooms on its right and below.
Grid dungeon(int width, int height, Dice& dice) {
    constexpr int block = 16;
    CellSet open(width, height);
    CellSet paved(width, height);
    for (int y = 0; y < height; y += block) {
        for (int x = 0; x < width; x += block) {
            const Cell hub{x + 6 + below(dice, 4), y + 6 + below(dice, 4)};
            open.add(CellRect::spanning(hub - Cell{2 + below(dice, 4), 2 + below(dice, 4)},
                                        hub + Cell{2 + below(dice, 4), 2 + below(dice, 4)}));
            open.add({hub.x, hub.y, block, 1});
            open.add({hub.x, hub.y, 1, block});
            paved.add(hub + Cell{-1, -1});
        }
    }
    open.remove({width - 1, 0, 1, height});
    open.remove({0, height - 1, width, 1});
    paved.keepOnly(open);
    Grid grid(width, height, Glyph{'#'});
    open.paint(grid, Glyph{'.'});
    paved.paint(grid, Glyph{'_'});
    return grid;
}

/// Fills the weapon table up with what `fieldsOfOne` gives.
template <typename Fields>
Project withWeapons(Project project, int count, Dice& dice, Fields fieldsOfOne) {
    for (Table& weapons = project.editTable(TableKind::Weapons); std::ssize(weapons) < count;) {
        Value::Members fields = fieldsOfOne();
        fields.insert(fields.begin(), {"name", Value(fmt::format("Blade {}", below(dice, 1'000'000)))});
        weapons.append({Id(fmt::format("blade_{}", weapons.size())), Value(std::move(fields))});
    }
    return project;
}

} // namespace

Project sample(std::string_view name) {
    return must(ProjectStore::builtIn(name)).project();
}

Project generatedGame(const Size& size, Seed seed) {
    SeededDice dice(seed);
    const Grid grid = size.terrain == Terrain::Dungeon
                          ? dungeon(size.width, size.height, dice)
                          : generateTerrain({size.width, size.height, Layout::Caves, seed, Glyph{'.'}, Glyph{'#'}});
    const std::array<RecordKey, 4> kinds{{{TableKind::Actors, Id("skeleton")},
                                          {TableKind::Actors, Id("undead")},
                                          {TableKind::Weapons, Id("giant_axe")},
                                          {TableKind::Objects, Id("bonfire")}}};
    CellSet free = CellSet::matching(grid, std::array{Glyph{'.'}});
    Value::List placed;
    while (std::ssize(placed) < size.entities) {
        if (const Cell cell{below(dice, grid.width()), below(dice, grid.height())}; free.contains(cell)) {
            free.remove({cell.x, cell.y, 1, 1});
            placed.push_back(newEntity(placed.empty() ? RecordKey{TableKind::Actors, Id("unkindled")}
                                                      : kinds[dice.below(kinds.size())],
                                       cell));
        }
    }
    placed.front().set("hp", Value(std::string("1000000")));
    Value map(Value::Members{{"rows", Value(grid)}, {"entities", Value(std::move(placed))}});
    Project project = addRecord(sample("profane-capital"), TableKind::Maps, "Generated", std::move(map)).project;
    project = setValue(std::move(project), Path("project/start_map"), Value(generatedMap.text()));
    return withWeapons(std::move(project), size.weapons, dice, [&] {
        return Value::Members{{"price", Value(std::to_string(100 + below(dice, 2000)))},
                              {"damage", Value(std::string("price / 20"))},
                              {"inherits", Value(std::string("broadsword"))}};
    });
}

Project generatedArmoury(const Size& size, Seed seed) {
    SeededDice dice(seed);
    return withWeapons(sample("tiered-dungeon"), size.weapons, dice, [&] {
        return Value::Members{{"tier", Value(std::to_string(1 + below(dice, 7)))},
                              {"acu", Value(Number::fraction(8 + below(dice, 5), 10).toText())},
                              {"dly", Value(Number::fraction(10 + below(dice, 21), 20).toText())},
                              {"inherits", Value(std::string("melee_weapon"))}};
    });
}

} // namespace emberforge::bench
