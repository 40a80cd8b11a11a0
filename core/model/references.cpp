#include "core/model/references.h"

#include "core/base/cell_set.h"
#include "core/base/text.h"
#include "core/model/formula_names.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

const Word* wordFor(const Syntax& name, const Meaning& meaning, const Referent& referent) {
    if (referent.isColumn) {
        const bool names =
            meaning.field != nullptr && meaning.table == referent.table && meaning.field->key == referent.id.text();
        return names ? &name.words.back() : nullptr;
    }
    return meaning.record == RecordKey{referent.table, referent.id} ? meaning.recordWord : nullptr;
}

using VisitName = std::function<void(const Syntax&, const Meaning&)>;

void forEachName(const Syntax& syntax, const NameScope& scope, const VisitName& visit) {
    const bool isBuiltIn = syntax.kind == Syntax::Kind::Call &&
                           std::ranges::find(functions(), syntax.name(), &Function::name) != functions().end();
    if (const Result<Meaning> meaning =
            syntax.words.empty() || isBuiltIn ? Failure(Problem{}) : meaningOf(syntax, scope)) {
        visit(syntax, *meaning);
        if (meaning->kind == Meaning::Kind::FightTerm) {
            return; // Its values are ids, not formulas.
        }
    }
    for (const Syntax& operand : syntax.operands) {
        forEachName(operand, scope, visit);
    }
}

void forEachName(const Project& project, const Owner& owner, std::string_view text, const VisitName& visit) {
    if (const Result<Syntax> syntax = parseFormula(text)) {
        std::vector<Id> parameters;
        forEachName(*syntax, NameScope::of(project, owner.scope, parameters), visit);
    }
}

std::vector<Mention> mentionsIn(const Project& project, const Owner& owner, std::string_view text,
                                const Referent& referent) {
    std::vector<Mention> found;
    if (lowered(text).find(referent.id.text()) == std::string::npos) {
        return found;
    }
    forEachName(project, owner, text, [&](const Syntax& name, const Meaning& meaning) {
        if (const Word* word = wordFor(name, meaning, referent)) {
            const std::size_t start = name.words[0].offset;
            found.push_back({{word->offset, word->text.size()}, {start, name.end - start}});
        }
    });
    return found;
}

bool refersTo(const Project& project, const Owner& owner, const Field& field, const Referent& referent) {
    if (field.kind == FieldKind::Rows && referent.table == TableKind::Terrain) {
        const std::optional<RecordView> terrain = RecordView::find(project, {referent.table, referent.id});
        const std::optional<Glyph> glyph = terrain ? terrain->glyph(fields::terrain::glyph) : std::nullopt;
        return glyph && !CellSet::matching(owner.view.grid(field), std::array{*glyph}).empty();
    }
    if ((field.kind != FieldKind::Reference && field.kind != FieldKind::References) ||
        owner.tableOf(field) != referent.table) {
        return false;
    }
    const std::vector<Id> ids = owner.view.ids(field);
    return std::ranges::find(ids, referent.id) != ids.end();
}

} // namespace

std::vector<Use> usesOf(const Project& project, const Referent& referent) {
    std::vector<Use> uses;
    forEachOwner(project, [&](const Owner& owner) {
        for (const Member& member : owner.view.own().members()) {
            const Field* field = findField(owner.fields, member.key);
            if (field == nullptr || member.value.isBlank()) {
                continue;
            }
            if (field->holdsFormula() || field->kind == FieldKind::Counter) {
                if (auto mentions = mentionsIn(project, owner, member.value.text(), referent); !mentions.empty()) {
                    uses.push_back({owner.path / field->key, std::move(mentions)});
                }
            } else if (!referent.isColumn && refersTo(project, owner, *field, referent)) {
                uses.push_back({owner.path / field->key});
            }
        }
    });
    return uses;
}

std::set<RecordKey> thoseInUse(const Project& project, const std::vector<RecordKey>& records) {
    std::set<RecordKey> named;
    forEachOwner(project, [&](const Owner& owner) {
        for (const Member& member : owner.view.own().members()) {
            const Field* field = findField(owner.fields, member.key);
            if (field != nullptr && field->holdsFormula() && !parseLiteral(member.value.text())) {
                forEachName(project, owner, member.value.text(), [&](const Syntax& /*name*/, const Meaning& meaning) {
                    if (meaning.record) {
                        named.insert(*meaning.record);
                    }
                });
            } else if (field != nullptr &&
                       (field->kind == FieldKind::Reference || field->kind == FieldKind::References)) {
                for (Id& id : idsIn(member.value)) {
                    named.insert({owner.tableOf(*field), std::move(id)});
                }
            }
        }
    });
    std::set<RecordKey> used;
    std::ranges::copy_if(records, std::inserter(used, used.end()), [&](const RecordKey& record) {
        return record.table == TableKind::Terrain || named.contains(record);
    });
    return used;
}

} // namespace emberforge
