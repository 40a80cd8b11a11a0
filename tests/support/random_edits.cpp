#include "tests/support/random_edits.h"

#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "core/edit/typed.h"
#include "core/edit/values.h"

namespace emberforge::test {

namespace {

template <typename Range>
auto oneOf(const Range& range, Dice& dice) {
    return range[dice.below(range.size())];
}

Result<Project> editField(const Project& project, Dice& dice) {
    std::vector<Owner> owners;
    forEachOwner(project, [&](const Owner& owner) { owners.push_back(owner); });
    const Owner owner = oneOf(owners, dice);
    const Field& field = *oneOf(owner.fields, dice);
    const Path path = owner.path / field.key;
    if (owner.kind != nullptr && dice.below(4) == 0) {
        return dice.below(2) == 0 ? removeStep(project, owner.path)
                                  : moveStep(project, owner.path, owner.path.parent(), dice.below(4));
    }
    if (field.kind == FieldKind::Steps && field.steps != StepFamily::Entities) {
        return insertStep(project, path, dice.below(4), newStep(project, oneOf(stepKinds(field.steps), dice)));
    }
    if (field.kind == FieldKind::Reference || field.kind == FieldKind::References) {
        const Table& table = project.table(owner.tableOf(field));
        return setTyped(project, path, table.empty() || dice.below(4) == 0 ? "" : oneOf(table, dice).id.text());
    }
    constexpr std::array<std::string_view, 8> values{"", "1", "2", "true", "max(1, 2)", "35%", "N/A", "é"};
    return setTyped(project, path,
                    field.kind == FieldKind::Text     ? oneOf(awkwardNames(), dice)
                    : field.kind == FieldKind::Choice ? oneOf(split(field.choices, '|'), dice)
                                                      : oneOf(values, dice));
}

Result<Project> editRecords(const Project& project, Dice& dice) {
    const TableKind table = oneOf(allTables, dice);
    if (project.table(table).empty() || dice.below(4) == 0) {
        return infoOf(table).filePerRecord ? project : addRecord(project, table, oneOf(awkwardNames(), dice)).project;
    }
    const RecordKey key{table, oneOf(project.table(table), dice).id};
    switch (dice.below(3)) {
    case 0:
        return duplicateRecord(project, key).project;
    case 1:
        return renameRecord(project, key, Id(fmt::format("id_{}", dice.below(100))));
    default:
        return removeRecord(project, key);
    }
}

Result<Project> editMap(const Project& project, Dice& dice) {
    const Id map = oneOf(project.table(TableKind::Maps), dice).id;
    const MapView view = *MapView::find(project, map);
    const Cell cell{static_cast<int>(dice.below(static_cast<std::uint64_t>(view.grid().width()))),
                    static_cast<int>(dice.below(static_cast<std::uint64_t>(view.grid().height())))};
    const Glyph terrain = oneOf(Legend(project).entries(), dice).glyph;
    switch (dice.below(4)) {
    case 0:
        return paintCells(project, map, std::array{cell, cell + Direction::East, cell + Direction::South}, terrain);
    case 1:
        return floodFill(project, map, cell, terrain);
    case 2:
        return moveEntities(project, map, {dice.below(4)}, {1, 0});
    default:
        const Table& actors = project.table(TableKind::Actors);
        return actors.empty() ? project : placeEntity(project, map, {TableKind::Actors, oneOf(actors, dice).id}, cell);
    }
}

} // namespace

std::span<const std::string_view> awkwardNames() {
    static constexpr auto all = std::to_array<std::string_view>(
        {"No",    "~",    "030",  "null",         "#1: \"best\"",    "- dash",     "a, b",    "[x]",
         "{y}",   "it's", "=1+2", "<b>&amp;</b>", " padded ",        "two\nlines", "巨人 🔥", "back\\slash",
         "*star", "key:", "|",    "---",          "\uFFFF\u0085\x01"});
    return all;
}

Project randomEdit(const Project& project, Dice& dice) {
    constexpr std::array kinds{editField, editField, editRecords, editMap};
    return oneOf(kinds, dice)(project, dice).value_or(project);
}

} // namespace emberforge::test
