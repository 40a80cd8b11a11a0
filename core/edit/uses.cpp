#include "core/edit/uses.h"

#include "core/edit/tactics.h"
#include "core/edit/values.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

#include <set>

namespace emberforge {

namespace {

std::string withNewId(std::string text, const std::vector<Mention>& mentions, const Id& id) {
    for (const Mention& mention : mentions | std::views::reverse) {
        text.replace(mention.word.offset, mention.word.length, id.text());
    }
    return text;
}

std::string withoutMentions(const Project& project, std::string text, const std::vector<Mention>& mentions) {
    std::vector<Mention> outermost;
    for (const Mention& mention : mentions) {
        if (outermost.empty() ||
            mention.whole.offset >= outermost.back().whole.offset + outermost.back().whole.length) {
            outermost.push_back(mention);
        }
    }
    for (const auto& [word, whole, standIn] : outermost | std::views::reverse) {
        const Result<Expression> value = Formulas(project).formula(text.substr(whole.offset, whole.length));
        const std::string number = value && value->isConstant() ? value->constant().toExactText() : "0";
        text.replace(whole.offset, whole.length,
                     !standIn.empty()                                  ? std::string(standIn)
                     : number.find_first_of("/-") == std::string::npos ? number
                                                                       : "(" + number + ")");
    }
    return text;
}

/// Bases the record on its parent's parent, with the values that it had.
Project skipParent(Project project, const Path& record, const RecordKey& parent) {
    const Project before = project;
    const Owner heir = *findOwner(before, record);
    project = setValue(std::move(project), record / fields::inherits.key,
                       RecordView::find(before, parent)->value(fields::inherits));
    for (const Field* field : heir.fields) {
        if (heir.view.origin(*field) == Origin::Inherited) {
            project = setValue(std::move(project), record / field->key, heir.view.value(*field));
        }
    }
    return project;
}

/// Whether the step that the field lies in makes no sense without what the field names.
bool stepNeeds(const FieldAt& at) {
    const bool names = at.field->kind == FieldKind::Reference || at.field->kind == FieldKind::Counter;
    return at.owner.kind != nullptr && names &&
           (at.field->required || at.owner.kind->fields.data() == fields::designRule::ofBeside.data());
}

Value withoutReferent(const Project& project, const FieldAt& at, const Use& use, const Id& id) {
    if (at.field->kind == FieldKind::References) {
        std::vector<Id> ids = at.owner.view.ids(*at.field);
        std::erase(ids, id);
        return listOf(ids);
    }
    return Value(at.field->holdsFormula()
                     ? withoutMentions(project, std::string(at.owner.view.text(*at.field)), use.mentions)
                     : std::string(noneText));
}

} // namespace

Project redirectUses(Project project, const Referent& referent, const Id& newId) {
    const Project before = project;
    // Heirs first would lose sight of what they inherit, so the references to templates change last.
    std::vector<Use> uses = usesOf(before, referent);
    std::ranges::stable_partition(uses, [](const Use& use) { return use.path.last() != fields::inherits.key; });
    for (const Use& use : uses) {
        if (const std::optional<Id> tactic = tacticOf(use.path)) {
            project = writeTactic(std::move(project), *tactic,
                                  withNewId(*tacticSource(before, *tactic), use.mentions, newId));
            continue;
        }
        const FieldAt at = *findFieldAt(before, use.path);
        Value value = at.owner.view.value(*at.field);
        if (at.field->kind == FieldKind::Reference) {
            value = Value(newId.text());
        } else if (at.field->kind == FieldKind::References) {
            std::vector<Id> ids = idsIn(value);
            std::ranges::replace(ids, referent.id, newId);
            value = listOf(ids);
        } else if (!use.mentions.empty()) {
            value = Value(withNewId(value.text(), use.mentions, newId));
        }
        project = setValue(std::move(project), use.path, std::move(value));
    }
    return project;
}

Project dropUses(Project project, const Referent& referent) {
    for (const Use& use : usesOf(project, referent)) {
        if (use.path.size() == 3 && use.path.last() == fields::inherits.key) {
            project = skipParent(std::move(project), use.path.parent(), {referent.table, referent.id});
        }
    }
    const Project before = project;
    std::map<Path, std::set<std::size_t>> doomedSteps;
    for (const Use& use : usesOf(before, referent)) {
        if (const std::optional<Id> tactic = tacticOf(use.path)) {
            project = writeTactic(std::move(project), *tactic,
                                  withoutMentions(before, *tacticSource(before, *tactic), use.mentions));
            continue;
        }
        const FieldAt at = *findFieldAt(before, use.path);
        if (stepNeeds(at)) {
            doomedSteps[at.owner.path.parent()].insert(*at.owner.path.indexAt(at.owner.path.size() - 1));
        } else if (at.field->kind != FieldKind::Rows && at.field != &fields::playtest::actions) {
            project = setValue(std::move(project), use.path, withoutReferent(before, at, use, referent.id));
        }
    }
    // In reverse a list comes before the one that it lies in, whose indices therefore still hold.
    for (const auto& [list, indices] : doomedSteps | std::views::reverse) {
        project = removeSteps(std::move(project), list, {indices.begin(), indices.end()});
    }
    return project;
}

} // namespace emberforge
