#include "core/exchange/json_schema.h"

#include "core/base/text.h"
#include "core/exchange/json.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

#include <nlohmann/json.hpp>

namespace emberforge {

namespace {

/// Exported data has every field in one spelling. A YAML file leaves fields out, and is as lenient as its reader.
enum class Dialect : std::uint8_t { Data, Yaml };

Json typed(std::string_view types) {
    Json schema = Json::object();
    const std::vector<std::string_view> names = split(types, '|');
    schema["type"] = names.size() == 1 ? Json(names[0]) : Json(names);
    return schema;
}

/// Builds one schema, with the definitions that it comes to need.
class SchemaBuilder {
public:
    SchemaBuilder(const Project& project, Dialect dialect) : project_(project), yaml_(dialect == Dialect::Yaml) {}

    Json settings() { return record(fields::project::all, {}, !yaml_); }
    Json record(TableKind table) { return record(project_.schema().fields(table), table, !yaml_); }
    Json table(TableKind table) {
        Json schema = typed(yaml_ ? "object|null" : "object");
        schema["propertyNames"]["pattern"] = "^[a-z_][a-z0-9_]*$";
        schema["additionalProperties"] = record(table);
        return schema;
    }

    std::string document(const std::string& title, const Json& root) const {
        Json schema = Json::object();
        schema["$schema"] = "http://json-schema.org/draft-07/schema#";
        schema["title"] = "Emberforge: " + title;
        schema.update(root);
        schema["definitions"] = definitions_;
        return jsonText(schema, 2) + '\n';
    }

private:
    Json record(FieldList fields, TableKind table, bool complete) {
        Json properties = Json::object();
        Json required = Json::array();
        for (const Field* field : fields) {
            Json schema = value(*field, field->refersTo.value_or(table));
            schema["title"] = field->label;
            schema["description"] = field->help;
            properties.emplace(field->key, std::move(schema));
            if (complete || (field->required && (field->fallback.empty() || field == fields.front()))) {
                required.push_back(field->key);
            }
        }
        Json schema = typed(yaml_ && required.empty() ? "object|null" : "object");
        schema["properties"] = std::move(properties);
        schema["required"] = std::move(required);
        schema["additionalProperties"] = false;
        return schema;
    }

    Json value(const Field& field, TableKind table) {
        switch (field.kind) {
        case FieldKind::Number:
        case FieldKind::Chance:
            return number(field);
        case FieldKind::Condition:
            return typed(yaml_ ? "boolean|number|string|null" : "boolean|string|null");
        case FieldKind::Flag:
            return typed(yaml_ ? "boolean|null" : "boolean");
        case FieldKind::Choice: {
            Json schema = Json::object();
            schema["enum"] = split(field.choices, '|');
            return schema;
        }
        case FieldKind::Reference:
            return reference(table, "string|null");
        case FieldKind::Counter:
            return typed("string|null");
        case FieldKind::References:
            return list(reference(table, "string"), "array|string|null");
        case FieldKind::Words:
            return list(typed("string"), "array|string|null");
        case FieldKind::Rows:
            return list(typed("string"), "string|array");
        case FieldKind::Steps:
            return list(step(field.steps), "array|null");
        case FieldKind::Cell: {
            Json schema = typed(field.required ? "array" : yaml_ ? "array|string|null" : "array|null");
            schema["items"] = typed("integer");
            schema["minItems"] = schema["maxItems"] = 2;
            return schema;
        }
        default:
            // YAML takes an unquoted 7 for a number, and Emberforge for text.
            return typed(yaml_ ? "string|number|boolean|null" : "string");
        }
    }

    Json number(const Field& field) const {
        const bool mayBeText = yaml_ || field.live;
        Json schema =
            typed(fmt::format("number{}{}", mayBeText ? "|string" : "", yaml_ || field.optional ? "|null" : ""));
        const bool isChance = field.kind == FieldKind::Chance;
        if (isChance || field.least) {
            schema["minimum"] = field.least.value_or(0);
        }
        if (isChance || field.most) {
            schema["maximum"] = isChance ? 1 : *field.most;
        }
        return schema;
    }

    /// Ids are offered, not demanded, so that the schema still holds when a record is added.
    Json reference(TableKind table, std::string_view types) const {
        constexpr int mostOffered = 200;
        Json schema = typed(types);
        for (const Record& record : project_.table(table).records() | std::views::take(yaml_ ? mostOffered : 0)) {
            schema["examples"].push_back(record.id.text());
        }
        return schema;
    }

    Json list(Json items, std::string_view typesInYaml) const {
        Json schema = typed(yaml_ ? typesInYaml : "array");
        schema["items"] = std::move(items);
        return schema;
    }

    /// By reference, since effects hold effects.
    Json step(StepFamily family) {
        constexpr std::array names{"effect", "modifier", "move", "column", "design_rule", "entity"};
        const std::string name = names.at(static_cast<std::size_t>(family));
        if (definitions_.emplace(name, Json()).second) {
            Json kinds = Json::array();
            for (const StepKind& kind : stepKinds(family)) {
                const TableKind table = kind.lead().refersTo.value_or(TableKind{});
                kinds.push_back(family == StepFamily::Entities
                                    ? record(project_.schema().entityFields(table), table, false)
                                    : record(kind.fields, table, !yaml_));
            }
            definitions_[name]["anyOf"] = std::move(kinds);
        }
        Json schema = Json::object();
        schema["$ref"] = "#/definitions/" + name;
        return schema;
    }

    const Project& project_;
    bool yaml_;
    Json definitions_ = Json::object();
};

std::string dataSchema(const Project& project) {
    SchemaBuilder builder(project, Dialect::Data);
    Json parts = Json::object();
    parts.emplace(Project::settingsKey, builder.settings());
    for (const TableKind table : allTables) {
        parts.emplace(infoOf(table).key, builder.table(table));
    }
    parts["tactics"] = typed("object");
    parts["tactics"]["additionalProperties"] = typed("string");
    Json root = typed("object");
    for (const auto& part : parts.items()) {
        root["required"].push_back(part.key());
    }
    root["properties"] = std::move(parts);
    return builder.document("exported data", root);
}

} // namespace

Output schemaOutput(const Project& project) {
    Output output;
    output.add("data.schema.json", dataSchema(project));
    SchemaBuilder ofSettings(project, Dialect::Yaml);
    output.add("project.schema.json", ofSettings.document("project.yaml", ofSettings.settings()));
    for (const TableKind table : allTables) {
        const TableInfo& info = infoOf(table);
        SchemaBuilder builder(project, Dialect::Yaml);
        output.add(fmt::format("{}.schema.json", info.key),
                   builder.document(fmt::format("{}{}.yaml", info.key, info.filePerRecord ? "/ID" : ""),
                                    info.filePerRecord ? builder.record(table) : builder.table(table)));
    }
    return output;
}

} // namespace emberforge
