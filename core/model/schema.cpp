#include "core/model/schema.h"

#include "core/model/fight_terms.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/record_view.h"
#include "core/model/step_fields.h"
#include "core/script/syntax.h"

namespace emberforge {

namespace {

/// Words that a formula or an entity would take for something else.
bool isReserved(std::string_view key) {
    const Result<Syntax> asFormula = parseFormula(key);
    return !asFormula || !asFormula->isWord() || key == "id" || key == fields::entity::at.key ||
           std::ranges::any_of(fields::entity::kinds, [&](const StepKind& kind) { return kind.lead().key == key; });
}

} // namespace

Schema::Schema(Value columns) : columns_(std::move(columns)) {
    for (const TableKind table : allTables) {
        const FieldList builtIn = infoOf(table).fields;
        tables_[static_cast<std::size_t>(table)].fields.assign(builtIn.begin(), builtIn.end());
    }
    for (const Value& column : columns_.list()) {
        refusals_.push_back(addColumn(column));
    }
    for (const StepKind& kind : fields::entity::kinds) {
        TableSchema& table = tables_[static_cast<std::size_t>(*kind.lead().refersTo)];
        table.entityFields.assign(kind.fields.begin(), kind.fields.end());
        std::ranges::copy_if(table.fields, std::back_inserter(table.entityFields), [](const Field* field) {
            return field != &fields::inherits && field != &fields::isTemplate;
        });
    }
}

std::string Schema::addColumn(const Value& column) {
    namespace spec = fields::column;
    constexpr std::array kinds{FieldKind::Number, FieldKind::Chance, FieldKind::Flag, FieldKind::Text};
    constexpr std::array<std::string_view, 4> fallbacks{"0", "0%", "false", ""};

    const RecordView view(column);
    const std::string_view key = view.text(spec::key);
    const auto owner = view.choice<TableKind>(spec::table);
    const auto kind = view.choice<std::size_t>(spec::kind);
    const bool counter = view.flag(spec::counter);
    TableSchema& table = tables_[static_cast<std::size_t>(owner)];
    if (!Id(key).isWellFormed() || isReserved(key) || (owner == TableKind::Actors && findTerm(key, TermForm::Member))) {
        return fmt::format("'{}' cannot be a column's key; choose another lower_snake_case word", key);
    }
    if (findField(table.fields, key) != nullptr) {
        return fmt::format("{} already have a field '{}'; choose another key", infoOf(owner).key, key);
    }
    if (counter && (kinds[kind] != FieldKind::Number || (owner != TableKind::Actors && owner != TableKind::Weapons))) {
        return "only a number of actors or of weapons can be a counter";
    }
    if (counter && table.counters.size() == maxCounters) {
        return fmt::format("{} have at most {} counters", infoOf(owner).key, maxCounters);
    }

    const std::string_view label = view.text(spec::name);
    const std::string_view fallback = view.text(spec::fallback);
    Field& field = columnFields_.emplace_back(Field{
        .key = key,
        .label = label.empty() ? std::string_view(labels_.emplace_back(Id(key).toName())) : label,
        .kind = kinds[kind],
        .help = view.text(spec::help),
        .group = counter ? "Counters" : "Own columns",
        .fallback = fallback.empty() ? fallbacks[kind] : fallback,
        .unit = view.text(spec::unit),
        .optional = !counter,
        .live = !counter,
        .column = true,
    });
    // Before the fields that only say how a record looks or is filed.
    const auto isTrailing = [](const Field* other) { return other->group == "Look" || other->group == "Organising"; };
    table.fields.insert(std::ranges::find_if(table.fields, isTrailing), &field);
    if (counter) {
        field.least = 0;
        field.most = std::clamp<std::int64_t>(parseLiteral(view.text(spec::most)).value_or(counterCeiling).floor(), 0,
                                              counterCeiling);
        table.counters.push_back({&field, static_cast<std::int32_t>(*field.most), view.flag(spec::kept),
                                  view.flag(spec::shown), view.text(spec::sprite)});
    }
    return {};
}

std::optional<std::size_t> Schema::counterIndex(TableKind table, std::string_view key) const {
    const std::span<const CounterColumn> all = counters(table);
    const auto found = std::ranges::find(all, key, [](const CounterColumn& counter) { return counter.field->key; });
    return found == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - all.begin()));
}

} // namespace emberforge
