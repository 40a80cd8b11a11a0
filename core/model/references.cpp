#include "core/model/references.h"

#include "core/base/cell_set.h"
#include "core/base/text.h"
#include "core/model/formula_names.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"
#include "core/script/lexer.h"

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

VisitName collector(const Referent& referent, std::vector<Mention>& found) {
    return [&referent, &found](const Syntax& name, const Meaning& meaning) {
        if (const Word* word = wordFor(name, meaning, referent)) {
            const std::size_t start = name.words[0].offset;
            found.push_back({{word->offset, word->text.size()}, {start, name.end - start}});
        }
    };
}

std::vector<Mention> mentionsIn(const Project& project, const Owner& owner, std::string_view text,
                                const Referent& referent) {
    std::vector<Mention> found;
    if (lowered(text).find(referent.id.text()) == std::string::npos) {
        return found;
    }
    forEachName(project, owner, text, collector(referent, found));
    return found;
}

Mention mentionAt(std::size_t offset, std::size_t length) {
    return {{offset, length}, {offset, length}};
}

/// In a playtest's actions an id follows "use" or "buy".
std::vector<Mention> mentionsInActions(std::string_view actions, const Referent& referent) {
    std::vector<Mention> found;
    if (referent.isColumn || (referent.table != TableKind::Abilities && referent.table != TableKind::Weapons)) {
        return found;
    }
    const std::vector<Token> tokens = tokenize(actions);
    for (std::size_t next = 1; next < tokens.size(); ++next) {
        if (tokens[next - 1].is(referent.table == TableKind::Abilities ? "use" : "buy") &&
            tokens[next].is(referent.id.text())) {
            found.push_back(mentionAt(tokens[next].offset, tokens[next].text.size()));
        }
    }
    return found;
}

struct TacticMentions {
    const Project& project;
    const Referent& referent;
    std::vector<Mention> found{};

    void addIf(const Word& word, const std::optional<RecordKey>& named) {
        if (!referent.isColumn && named == RecordKey{referent.table, referent.id}) {
            found.push_back(mentionAt(word.offset, word.text.size()));
        }
    }

    void addThing(const Word& word) { addIf(word, thingNamed(project, word.text)); }

    void addQuestions(const Syntax& formula) {
        if (const TacticQuestion* question = questionOf(formula)) {
            const Word& about = formula.operands[0].words[0];
            addIf(about, question->kind == TacticQuestion::Kind::Reaches
                             ? RecordKey{TableKind::Abilities, Id(about.text)}
                             : thingNamed(project, about.text));
        }
        std::ranges::for_each(formula.operands, [this](const Syntax& operand) { addQuestions(operand); });
    }

    void add(const std::vector<Statement>& statements) {
        using Kind = Statement::Kind;
        for (const Statement& statement : statements) {
            if (statement.kind == Kind::Use || statement.kind == Kind::Buy) {
                addIf(statement.names[0],
                      RecordKey{statement.kind == Kind::Use ? TableKind::Abilities : TableKind::Weapons,
                                Id(statement.names[0].text)});
            } else if (statement.kind == Kind::Assign && subjectFromText(statement.names[0].text) &&
                       statement.formulas[0].isWord()) {
                addThing(statement.formulas[0].words[0]);
            }
            if (statement.whither.words.size() == 1 && !statement.whither.isPath) {
                addThing(statement.whither.words[0]);
            }
            for (const std::vector<Syntax>* formulas : {&statement.formulas, &statement.whither.cell}) {
                for (const Syntax& formula : *formulas) {
                    forEachName(formula, {project, std::nullopt, {}}, collector(referent, found));
                    addQuestions(formula);
                }
            }
            add(statement.body);
            add(statement.otherwise);
        }
    }
};

std::vector<Mention> mentionsInTactic(const Project& project, const Id& tactic, const Referent& referent) {
    TacticMentions mentions{project, referent};
    mentions.add(parsePseudocode(tacticSource(project, tactic).value_or("")).value_or(std::vector<Statement>()));
    std::ranges::sort(mentions.found, {}, [](const Mention& mention) { return mention.word.offset; });
    return std::move(mentions.found);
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
            const bool isRecording = field == &fields::playtest::actions;
            if (field->holdsFormula() || field->kind == FieldKind::Counter || isRecording) {
                if (auto mentions = isRecording ? mentionsInActions(member.value.text(), referent)
                                                : mentionsIn(project, owner, member.value.text(), referent);
                    !mentions.empty()) {
                    uses.push_back({owner.path / field->key, std::move(mentions)});
                }
            } else if (!referent.isColumn && refersTo(project, owner, *field, referent)) {
                uses.push_back({owner.path / field->key});
            }
        }
    });
    for (const Id& tactic : tacticIds(project)) {
        if (std::vector<Mention> mentions = mentionsInTactic(project, tactic, referent); !mentions.empty()) {
            uses.push_back({tacticPath(tactic), std::move(mentions)});
        }
    }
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
    std::string scripts;
    for (const Id& tactic : tacticIds(project)) {
        scripts += lowered(tacticSource(project, tactic).value_or(""));
    }
    for (const Record& playtest : project.table(TableKind::Playtests).records()) {
        scripts += RecordView(playtest.fields).text(fields::playtest::actions);
    }
    std::set<RecordKey> used;
    std::ranges::copy_if(records, std::inserter(used, used.end()), [&](const RecordKey& record) {
        return record.table == TableKind::Terrain || named.contains(record) ||
               scripts.find(record.id.text()) != std::string::npos;
    });
    return used;
}

} // namespace emberforge
