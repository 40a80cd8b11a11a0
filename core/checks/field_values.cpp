// Every value fits its field, and every key is one that a field has.
#include "core/checks/fixes.h"
#include "core/edit/columns.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "core/model/validation.h"

namespace emberforge {

namespace {

QuickFix clearing(std::string label, const Path& field) {
    return {std::move(label), [field](Project project) { return clearValue(std::move(project), field); }};
}

std::optional<QuickFix> fixFor(const Project& project, const Owner& owner, const Field& field, const Problem& problem) {
    const Path path = owner.path / field.key;
    const std::optional<RecordKey> missing = RecordKey::of(problem.missing);
    if (missing && (field.kind == FieldKind::Reference || field.kind == FieldKind::References)) {
        const std::string nearest = nearestRecord(project, *missing).best();
        Value::List ids;
        for (const Id& id : owner.view.ids(field)) {
            if (id != missing->id || !nearest.empty()) {
                ids.emplace_back(id == missing->id ? nearest : id.text());
            }
        }
        if (!nearest.empty() || field.kind == FieldKind::References) {
            return settingValue(nearest.empty() ? fmt::format("Remove '{}'", missing->id.text())
                                                : fmt::format("Use {}", nameOf(project, {missing->table, Id(nearest)})),
                                path, field.kind == FieldKind::References ? Value(std::move(ids)) : Value(nearest));
        }
    }
    if (const auto percent = toInteger(owner.view.text(field));
        field.kind == FieldKind::Chance && percent > 1 && percent <= 100) {
        return settingValue(fmt::format("Use {}%", *percent), path, Value(fmt::format("{}%", *percent)));
    }
    if (field.required) {
        return owner.kind != nullptr ? std::optional(removingStep("Remove it", owner.path)) : std::nullopt;
    }
    return owner.view.origin(field) == Origin::Own ? std::optional(clearing("Reset the field", path)) : std::nullopt;
}

/// Whether the owner is where a fault in this field would be new, rather than one that its template has too.
bool needsJudging(const Owner& owner, const Field& field) {
    if (field.required || owner.view.origin(field) == Origin::Own) {
        return true;
    }
    // A formula that it takes over reads its own numbers, and may divide by zero only here.
    const std::size_t ownNumbers = owner.view.own().members().size() - (owner.kind != nullptr ? 2 : 0);
    return field.holdsFormula() && owner.view.table() && ownNumbers > 0 &&
           owner.view.origin(field) == Origin::Inherited && !parseLiteral(owner.view.text(field));
}

/// Whether what the owner takes this field from has the same fault, and so is the one to report it.
bool inheritsFault(Formulas& formulas, const Owner& owner, const Field& field, const Problem& problem) {
    const std::optional<TableKind> table = owner.view.table();
    if (!table || owner.view.origin(field) != Origin::Inherited) {
        return false;
    }
    const Id sourceId = owner.kind != nullptr ? owner.view.recordId() : owner.view.id(fields::inherits);
    const Record* source = formulas.project().table(*table).find(sourceId);
    const Result<void> verdict = source != nullptr
                                     ? validate(formulas, recordOwner(formulas.project(), *table, *source), field)
                                     : Result<void>();
    return !verdict && verdict.error().message == problem.message;
}

void checkKeys(Survey& survey, const Owner& owner, std::optional<Cell> cell) {
    for (const Member& member : owner.view.own().members()) {
        if (findField(owner.fields, member.key) != nullptr) {
            continue;
        }
        const Path path = owner.path / member.key;
        const std::string nearest = nearestField(owner.fields, member.key).best();
        const bool canRename = !nearest.empty() && owner.view.own().find(nearest) == nullptr;
        survey.report({.message = noSuchField(owner.fields, member.key).value().message,
                       .path = path,
                       .severity = Severity::Warning,
                       .cell = cell},
                      canRename ? QuickFix{fmt::format("Rename it to {}", nearest),
                                           [path, nearest](Project project) {
                                               return renameKey(std::move(project), path, nearest);
                                           }}
                                : clearing("Remove it", path));
    }
}

/// Whether it is a record, or a step of a known kind.
bool checkShape(Survey& survey, const Owner& owner) {
    const Value& own = owner.view.own();
    if (owner.fields.empty()) {
        const Field& list = *findFieldAt(survey.project(), owner.path.parent())->field;
        std::vector<std::string> keys;
        NearestName nearest(own.members().empty() ? own.text() : own.members().front().key);
        for (const StepKind& kind : stepKinds(list.steps)) {
            nearest.consider(keys.emplace_back(kind.lead().key));
        }
        survey.report(
            {.message = "this entry does not say what it is" + nearest.advice("; start it with " + listed(keys, "or")),
             .path = owner.path},
            removingStep("Remove it", owner.path));
        return false;
    }
    if (const std::optional<RecordKey> key = owner.path.size() == 2 ? RecordKey::of(owner.path) : std::nullopt;
        key && !key->id.isWellFormed()) {
        const Id better = unusedId(survey.project(), key->table, key->id.text());
        survey.report(
            {.message = fmt::format("an id is lower_snake_case; rename it to {}", better.text()), .path = owner.path},
            QuickFix{fmt::format("Rename it to {}", better.text()), [key, better](const Project& project) {
                         return renameRecord(project, *key, better).value_or(project);
                     }});
    }
    if (!own.isMembers() && !own.isBlank()) {
        survey.report(
            {.message = "a record holds fields, as in 'name: Club', indented under its id", .path = owner.path});
        return false;
    }
    return true;
}

} // namespace

void checkFieldValues(Survey& survey) {
    const Project& project = survey.project();
    Formulas formulas(project);
    forEachOwner(project, [&](const Owner& owner) {
        // A stamp's entities are judged once they are on a map.
        if (survey.isCancelled() || (owner.kind != nullptr && owner.path[0] == infoOf(TableKind::Stamps).key) ||
            !checkShape(survey, owner)) {
            return;
        }
        const std::optional<Cell> cell = entityIndexOf(owner.path) ? owner.view.cell(fields::entity::at) : std::nullopt;
        const bool isEntity = owner.kind != nullptr && owner.kind->fields.back() == &fields::entity::at;
        // Most entities say only what and where they are.
        const FieldList judged = isEntity && owner.view.own().members().size() <= 2 ? owner.kind->fields : owner.fields;
        for (const Field* field : judged) {
            Result<void> verdict = needsJudging(owner, *field) ? validate(formulas, owner, *field) : Result<void>();
            if (!verdict && !inheritsFault(formulas, owner, *field, verdict.error())) {
                verdict.error().path = owner.path / field->key;
                verdict.error().cell = cell;
                survey.report(verdict.error(), fixFor(project, owner, *field, verdict.error()));
            }
        }
        checkKeys(survey, owner, cell);
    });
    for (std::size_t column = 0; column < project.schema().columns().list().size(); ++column) {
        if (const std::string& refusal = project.schema().refusalOf(column); !refusal.empty()) {
            survey.report({.message = refusal, .path = columnPath(column)},
                          removingStep("Remove the column", columnPath(column)));
        }
    }
}

} // namespace emberforge
