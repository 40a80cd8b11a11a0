#include "core/model/formula_names.h"

#include "core/base/text.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

constexpr std::string_view weaponWord = "weapon";

const Field* numericField(const NameScope& scope, TableKind table, std::string_view key) {
    const Field* field = findField(scope.project.schema().fields(table), key);
    return field != nullptr && field->isNumeric() ? field : nullptr;
}

Failure unknown(const Syntax& name, const NameScope& scope) {
    NearestName nearest(name.name());
    for (const Completion& completion : completionsIn(scope, true)) {
        nearest.consider(completion.text.substr(0, completion.text.find('(')));
    }
    return failure("'{}' names nothing here{}", name.name(), nearest.advice("; add it as a column, or correct it"));
}

Result<Meaning> withRecord(Meaning meaning, TableKind table, const Word& word, const NameScope& scope) {
    meaning.record = {table, Id(word.text)};
    meaning.recordWord = &word;
    if (scope.project.table(table).find(meaning.record->id) == nullptr) {
        return noSuchRecord(scope.project, *meaning.record);
    }
    return meaning;
}

Result<Meaning> projectFormula(const Syntax& name, const NameScope& scope) {
    Result<Meaning> meaning = withRecord({.kind = Meaning::Kind::Formula}, TableKind::Formulas, name.words[0], scope);
    return meaning && name.words.size() == 1 ? std::move(meaning) : unknown(name, scope);
}

Result<Meaning> meaningOfCall(const Syntax& call, const NameScope& scope) {
    const FightTerm* term = findTerm(call.name(), TermForm::Call);
    if (term == nullptr) {
        return projectFormula(call, scope);
    }
    const std::vector<Syntax>& values = call.operands;
    const bool fits = values.size() == (term->takesSubject ? 1U : 0U) + (term->takesId ? 1U : 0U) &&
                      std::ranges::all_of(values, &Syntax::isWord) &&
                      (!term->takesSubject || subjectFromText(values[0].name()));
    if (!fits) {
        return failure("write it as {}", term->usage);
    }
    const Meaning meaning{.kind = Meaning::Kind::FightTerm,
                          .term = term,
                          .subject = term->takesSubject ? *subjectFromText(values[0].name()) : Subject::Self};
    return term->takesId ? withRecord(meaning, *term->takesId, values.back().words[0], scope) : meaning;
}

Result<Meaning> meaningOfWord(const Syntax& name, const NameScope& scope) {
    const std::string& word = name.words[0].text;
    if (const auto found = std::ranges::find(scope.parameters, word, &Id::text); found != scope.parameters.end()) {
        return Meaning{.kind = Meaning::Kind::Parameter,
                       .parameter = static_cast<std::size_t>(found - scope.parameters.begin())};
    }
    if (const Field* field = scope.table ? numericField(scope, *scope.table, word) : nullptr) {
        return Meaning{.kind = Meaning::Kind::OwnField, .table = *scope.table, .field = field};
    }
    if (const FightTerm* term = findTerm(word, TermForm::Word)) {
        return Meaning{.kind = Meaning::Kind::FightTerm, .term = term};
    }
    return projectFormula(name, scope);
}

Result<Meaning> meaningOfDotted(const Syntax& name, const NameScope& scope) {
    const std::vector<Word>& words = name.words;
    const std::string& key = words.back().text;
    if (const std::optional<TableKind> table = tableFromKey(words[0].text); table && words.size() == 3) {
        const Field* field = numericField(scope, *table, key);
        if (field == nullptr) {
            return failure("{} have no number '{}'", infoOf(*table).key, key);
        }
        return withRecord({.kind = Meaning::Kind::RecordField, .table = *table, .field = field}, *table, words[1],
                          scope);
    }
    const std::optional<Subject> subject = subjectFromText(words[0].text);
    const bool ofActor = subject && words.size() == 2;
    const bool ofWeapon = words.size() == (subject ? 3U : 2U) && words[words.size() - 2].text == weaponWord;
    if (const FightTerm* term = ofActor ? findTerm(key, TermForm::Member) : nullptr) {
        return Meaning{.kind = Meaning::Kind::FightTerm, .term = term, .subject = *subject};
    }
    const TableKind table = ofActor ? TableKind::Actors : TableKind::Weapons;
    const Field* field = ofActor || ofWeapon ? numericField(scope, table, key) : nullptr;
    if (field == nullptr) {
        return unknown(name, scope);
    }
    return Meaning{.kind = Meaning::Kind::FighterField,
                   .table = table,
                   .field = field,
                   .subject = subject.value_or(Subject::Self)};
}

} // namespace

NameScope NameScope::of(const Project& project, const RecordView& record, std::vector<Id>& parameters) {
    if (record.table() == TableKind::Formulas) {
        parameters = record.ids(fields::formula::parameters);
        return {project, std::nullopt, parameters};
    }
    return {project, record.table(), {}};
}

Result<Meaning> meaningOf(const Syntax& name, const NameScope& scope) {
    if (name.kind == Syntax::Kind::Call) {
        return meaningOfCall(name, scope);
    }
    return name.isWord() ? meaningOfWord(name, scope) : meaningOfDotted(name, scope);
}

std::string usageOf(const RecordView& formula) {
    std::string inside;
    for (const Id& parameter : formula.ids(fields::formula::parameters)) {
        inside += (inside.empty() ? "" : ", ") + parameter.text();
    }
    return formula.recordId().text() + (inside.empty() ? "" : "(" + inside + ")");
}

std::vector<Completion> completionsIn(const NameScope& scope, bool live) {
    std::vector<Completion> all;
    const auto addFields = [&](std::string_view prefix, TableKind table) {
        for (const Field* field : scope.project.schema().fields(table)) {
            const bool hidden = !prefix.empty() && table == TableKind::Actors && findTerm(field->key, TermForm::Member);
            if (field->isNumeric() && field != &fields::isTemplate && !hidden) {
                all.push_back({fmt::format("{}{}", prefix, field->key),
                               std::string(field->help.empty() ? field->label : field->help)});
            }
        }
    };
    for (const Id& parameter : scope.parameters) {
        all.push_back({parameter.text(), "A parameter."});
    }
    if (scope.table) {
        addFields("", *scope.table);
    }
    for (const Function& function : functions()) {
        if (live || function.operation != Operation::Roll) {
            all.push_back({fmt::format("{}(", function.name), fmt::format("{}: {}", function.usage, function.help)});
        }
    }
    for (const Record& record : scope.project.table(TableKind::Formulas).records()) {
        const RecordView view(scope.project, TableKind::Formulas, record);
        all.push_back({record.id.text() + (view.ids(fields::formula::parameters).empty() ? "" : "("),
                       fmt::format("{}: {}", usageOf(view), view.name())});
    }
    if (!live) {
        return all;
    }
    for (const FightTerm& term : fightTerms()) {
        if (term.form == TermForm::Member) {
            all.push_back({fmt::format("self.{}", term.name), std::string(term.help)});
            all.push_back({fmt::format("target.{}", term.name), std::string(term.help)});
        } else if (term.form == TermForm::Call) {
            all.push_back({fmt::format("{}(", term.name), fmt::format("{}: {}", term.usage, term.help)});
        } else {
            all.push_back({std::string(term.name), std::string(term.help)});
        }
    }
    addFields("self.", TableKind::Actors);
    addFields("target.", TableKind::Actors);
    addFields("weapon.", TableKind::Weapons);
    addFields("target.weapon.", TableKind::Weapons);
    return all;
}

std::vector<std::string> counterNames(const Project& project) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view prefix, TableKind table) {
        for (const CounterColumn& counter : project.schema().counters(table)) {
            names.push_back(fmt::format("{}.{}", prefix, counter.field->key));
        }
    };
    add("self", TableKind::Actors);
    add("weapon", TableKind::Weapons);
    add("target", TableKind::Actors);
    add("target.weapon", TableKind::Weapons);
    return names;
}

} // namespace emberforge
