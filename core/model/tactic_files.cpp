#include "core/model/tactic_files.h"

#include "core/base/encoding.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {
constexpr std::array tacticFields{&fields::project::defaultTactic, &fields::actor::tactic, &fields::playtest::tactic,
                                  &fields::designRule::tactic};
}

std::string tacticFile(const Id& tactic) {
    return fmt::format("{}/{}.txt", tacticsKey, tactic.text());
}

Path tacticPath(const Id& tactic) {
    return Path(tacticsKey) / tactic.text();
}

std::optional<Id> tacticOf(const Path& path) {
    return path.size() == 2 && path[0] == tacticsKey ? std::optional(Id(path[1])) : std::nullopt;
}

std::vector<Id> tacticIds(const Project& project) {
    std::vector<Id> ids;
    for (const auto& [name, bytes] : project.assets()) {
        if (const std::optional<Id> id = tacticOf(Path(name.substr(0, name.rfind('.'))));
            id && tacticFile(*id) == name) {
            ids.push_back(*id);
        }
    }
    return ids;
}

Result<std::string> tacticSource(const Project& project, const Id& tactic) {
    const auto file = project.assets().find(tacticFile(tactic));
    if (file != project.assets().end()) {
        return decodeText(*file->second);
    }
    NearestName nearest(tactic.text());
    std::ranges::for_each(tacticIds(project), [&](const Id& id) { nearest.consider(id.text()); });
    return failure("there is no tactic '{}'{}", tactic.text(), nearest.advice("; write one in " + tacticFile(tactic)));
}

bool isTacticName(const Id& id) {
    return id.isWellFormed() && id.text() != attackTactic && id.text() != bestTactic;
}

bool namesTactic(const Field& field) {
    return std::ranges::count(tacticFields, &field) > 0;
}

std::vector<FieldAt> fieldsNamingTactics(const Project& project) {
    std::vector<FieldAt> found;
    forEachOwner(project, [&](const Owner& owner) {
        for (const Field* field : tacticFields) {
            if (owner.view.own().find(field->key) != nullptr && findField(owner.fields, field->key) == field &&
                !owner.view.id(*field).empty() &&
                (field != &fields::designRule::tactic || isTacticName(owner.view.id(*field)))) {
                found.push_back({owner, field});
            }
        }
    });
    return found;
}

std::optional<RecordKey> thingNamed(const Project& project, std::string_view word) {
    for (const TableKind table : {TableKind::Actors, TableKind::Weapons, TableKind::Objects}) {
        if (project.table(table).find(Id(word)) != nullptr) {
            return RecordKey{table, Id(word)};
        }
    }
    return std::nullopt;
}

std::span<const TacticQuestion> tacticQuestions() {
    using enum TacticQuestion::Kind;
    static constexpr auto all = std::to_array<TacticQuestion>({
        {"distance", Distance, "distance(ID)",
         "Steps to the nearest such actor, weapon or object on this map; 9999 if there is none."},
        {"count", Count, "count(ID)", "How many such actors, weapons or objects are on this map."},
        {"reaches", Reaches, "reaches(ABILITY)", "Whether that ability is legal now, and would strike the target."},
    });
    return all;
}

const TacticQuestion* questionOf(const Syntax& call) {
    const std::span<const TacticQuestion> all = tacticQuestions();
    const bool fits = call.kind == Syntax::Kind::Call && call.operands.size() == 1 && call.operands[0].isWord();
    const auto found = fits ? std::ranges::find(all, call.name(), &TacticQuestion::name) : all.end();
    return found == all.end() ? nullptr : &*found;
}

} // namespace emberforge
