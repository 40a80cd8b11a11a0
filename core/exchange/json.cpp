#include "core/exchange/json.h"

#include "core/base/grid_text.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"

#include <nlohmann/json.hpp>

namespace emberforge {

namespace {

Json jsonOfOwner(Formulas& formulas, const Owner& owner);

Json jsonOfFormula(Formulas& formulas, const Owner& owner, const Field& field) {
    const Result<std::optional<Expression>> bound = formulas.field(owner, field);
    if (bound && !*bound) {
        return nullptr;
    }
    if (!bound || !(*bound)->isConstant()) {
        return owner.view.text(field);
    }
    const Number number = (*bound)->constant();
    if (field.kind == FieldKind::Condition) {
        return number.holds();
    }
    return number.isWhole() ? Json(number.floor()) : Json(number.toDouble());
}

Json jsonOfField(Formulas& formulas, const Owner& owner, const Field& field) {
    const RecordView& view = owner.view;
    Json list = Json::array();
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Chance:
    case FieldKind::Condition:
        return jsonOfFormula(formulas, owner, field);
    case FieldKind::Flag:
        return view.flag(field);
    case FieldKind::Choice: {
        const std::optional<std::size_t> index = choiceIndex(field, view.text(field));
        return index ? split(field.choices, '|')[*index] : view.text(field);
    }
    case FieldKind::Reference:
    case FieldKind::Counter:
        return view.id(field).empty() ? Json() : Json(view.id(field).text());
    case FieldKind::References:
    case FieldKind::Words:
        std::ranges::for_each(view.ids(field), [&](const Id& id) { list.push_back(id.text()); });
        return list;
    case FieldKind::Cell:
        return view.cell(field) ? Json::array({view.cell(field)->x, view.cell(field)->y}) : Json();
    case FieldKind::Rows:
        for (int y = 0; y < view.grid(field).height(); ++y) {
            list.push_back(rowText(view.grid(field), y));
        }
        return list;
    case FieldKind::Steps:
        for (std::size_t index = 0; index < view.steps(field).size(); ++index) {
            list.push_back(jsonOfOwner(formulas, stepOwner(formulas.project(), owner, field, index)));
        }
        return list;
    default:
        return &field == &fields::name ? view.name() : std::string(view.text(field));
    }
}

/// An entity has only what is written on it; its record has the rest.
Json jsonOfOwner(Formulas& formulas, const Owner& owner) {
    Json object = Json::object();
    for (const Field* field : owner.fields) {
        if (owner.kind == nullptr || owner.fields.data() == owner.kind->fields.data() ||
            owner.view.origin(*field) == Origin::Own) {
            object.emplace(field->key, jsonOfField(formulas, owner, *field));
        }
    }
    return object;
}

Json jsonOfTable(Formulas& formulas, TableKind table) {
    // Appended directly: looking each new key up would take time in proportion to the table.
    Json::object_t records;
    records.reserve(formulas.project().table(table).size());
    for (const Record& record : formulas.project().table(table).records()) {
        records.emplace_back(record.id.text(), jsonOfOwner(formulas, recordOwner(formulas.project(), table, record)));
    }
    return Json(std::move(records));
}

} // namespace

Result<Json> jsonAt(const Project& project, const Path& path) {
    Formulas formulas(project);
    if (const std::optional<TableKind> table = path.size() == 1 ? tableFromKey(path[0]) : std::nullopt) {
        return Result<Json>(tl::in_place, jsonOfTable(formulas, *table));
    }
    const Result<FieldAt> at = findFieldAt(project, path);
    if (!at) {
        const Result<Owner> owner = findOwner(project, path);
        return owner ? Result<Json>(tl::in_place, jsonOfOwner(formulas, *owner)) : failureAt(path, owner);
    }
    if (const auto bound =
            at->field->holdsFormula() ? formulas.field(at->owner, *at->field) : std::optional<Expression>();
        !bound) {
        return failureAt(path, bound);
    }
    return Result<Json>(tl::in_place, jsonOfField(formulas, at->owner, *at->field));
}

std::string dataAsJson(const Project& project) {
    Formulas formulas(project);
    Json data = Json::object();
    data.emplace(Project::settingsKey, jsonOfOwner(formulas, settingsOwner(project)));
    for (const TableKind table : allTables) {
        data.emplace(infoOf(table).key, jsonOfTable(formulas, table));
    }
    Json& tactics = data[tacticsKey] = Json::object();
    for (const Id& tactic : tacticIds(project)) {
        tactics[tactic.text()] = tacticSource(project, tactic).value_or("");
    }
    return jsonText(data, 2) + '\n';
}

std::string jsonText(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace emberforge
