#include "core/model/references.h"

#include "core/base/cell_set.h"
#include "core/base/text.h"
#include "core/model/formula_names.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"

namespace emberforge {

namespace {

bool isReferent(const Referent& referent, const std::optional<RecordKey>& record) {
    return !referent.isColumn && record == RecordKey{referent.table, referent.id};
}

TextSpan spanOf(const Word& word) {
    return {word.offset, word.text.size()};
}

TextSpan spanOf(const Syntax& name) {
    return {name.words[0].offset, name.end - name.words[0].offset};
}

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

VisitName noting(const Referent& referent, std::vector<Mention>& found) {
    return [&](const Syntax& name, const Meaning& meaning) {
        if (const Word* word = wordFor(name, meaning, referent)) {
            found.push_back({spanOf(*word), spanOf(name)});
        }
    };
}

std::vector<Mention> mentionsIn(const Project& project, const Owner& owner, std::string_view text,
                                const Referent& referent) {
    std::vector<Mention> found;
    if (lowered(text).find(referent.id.text()) == std::string::npos) {
        return found;
    }
    forEachName(project, owner, text, noting(referent, found));
    return found;
}

void collectQuestions(const Syntax& syntax, const Project& project, const Referent& referent,
                      std::vector<Mention>& found) {
    const TacticQuestion* question = questionOf(syntax);
    if (question == nullptr) {
        std::ranges::for_each(syntax.operands,
                              [&](const Syntax& operand) { collectQuestions(operand, project, referent, found); });
        return;
    }
    const Word& word = syntax.operands[0].words[0];
    const bool ofAbility = question->kind == TacticQuestion::Kind::Reaches;
    if (isReferent(referent,
                   ofAbility ? RecordKey{TableKind::Abilities, Id(word.text)} : thingNamed(project, word.text))) {
        found.push_back(
            {spanOf(word), spanOf(syntax), question->kind == TacticQuestion::Kind::Distance ? "9999" : "0"});
    }
}

void collectMentions(const std::vector<Statement>& statements, const NameScope& scope, const Referent& referent,
                     std::vector<Mention>& found) {
    for (const Statement& statement : statements) {
        const auto noteAction = [&](const Word& word, const std::optional<RecordKey>& record) {
            if (isReferent(referent, record)) {
                found.push_back({spanOf(word), {statement.offset, statement.end - statement.offset}, "WAIT"});
            }
        };
        if (const bool uses = statement.kind == Statement::Kind::Use; uses || statement.kind == Statement::Kind::Buy) {
            noteAction(statement.names[0],
                       RecordKey{uses ? TableKind::Abilities : TableKind::Weapons, Id(statement.names[0].text)});
        }
        std::ranges::for_each(statement.whither.words,
                              [&](const Word& word) { noteAction(word, thingNamed(scope.project, word.text)); });
        if (statement.kind == Statement::Kind::Assign && statement.names[0].text == "target" &&
            statement.formulas[0].isWord()) {
            if (const Word& word = statement.formulas[0].words[0];
                isReferent(referent, RecordKey{TableKind::Actors, Id(word.text)})) {
                found.push_back({spanOf(word), spanOf(word), "nearest"});
            }
        }
        for (const auto* formulas : {&statement.formulas, &statement.whither.cell}) {
            std::ranges::for_each(*formulas, [&](const Syntax& formula) {
                forEachName(formula, scope, noting(referent, found));
                collectQuestions(formula, scope.project, referent, found);
            });
        }
        collectMentions(statement.body, scope, referent, found);
        collectMentions(statement.otherwise, scope, referent, found);
    }
}

/// The id as a word of its own; if `verb` is given, only after that.
std::vector<Mention> wordsIn(std::string_view text, const Id& id, std::string_view verb = {}) {
    const std::vector<Token> tokens = tokenize(text);
    std::vector<Mention> found;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index].is(id.text()) && (verb.empty() || tokens[index - 1].is(verb))) {
            const TextSpan span{tokens[index].offset, id.text().size()};
            found.push_back({span, span});
        }
    }
    return found;
}

std::vector<Mention> mentionsInTactic(const Project& project, std::string_view source, const Referent& referent) {
    std::vector<Mention> found = wordsIn(source, referent.id);
    // In one that does not parse, every such word is taken for it.
    if (const auto statements = found.empty() ? Failure(Problem{}) : parsePseudocode(source)) {
        found.clear();
        collectMentions(*statements, {project, std::nullopt, {}}, referent, found);
        std::ranges::sort(found, {}, [](const Mention& mention) { return mention.word.offset; });
    }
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
            } else if (field == &fields::playtest::actions && !referent.isColumn &&
                       (referent.table == TableKind::Abilities || referent.table == TableKind::Weapons)) {
                if (auto mentions =
                        wordsIn(member.value.text(), referent.id, referent.table == TableKind::Weapons ? "buy" : "use");
                    !mentions.empty()) {
                    uses.push_back({owner.path / field->key, std::move(mentions)});
                }
            } else if (!referent.isColumn && refersTo(project, owner, *field, referent)) {
                uses.push_back({owner.path / field->key});
            }
        }
    });
    for (const Id& tactic : tacticIds(project)) {
        if (auto mentions = mentionsInTactic(project, tacticSource(project, tactic).value_or(""), referent);
            !mentions.empty()) {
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
