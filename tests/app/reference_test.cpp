// docs/reference.md says what the field tables say.
#include "core/base/text.h"
#include "core/model/fight_terms.h"
#include "core/model/project_fields.h"
#include "core/model/tactic_files.h"
#include "core/storage/disk.h"
#include "tests/support/testing.h"

#include <fmt/format.h>

#include <fstream>

using namespace emberforge;

namespace {

std::string_view nameOf(StepFamily family) {
    constexpr std::array<std::string_view, 6> names{"Effects", "Modifiers",    "Moves",
                                                    "Columns", "Design rules", "Entities"};
    return names[static_cast<std::size_t>(family)];
}

std::string holdsOf(const Field& field) {
    const std::string_view table = field.refersTo ? infoOf(*field.refersTo).key : "its table";
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Chance:
        return fmt::format("{}{}{}{}", field.kind == FieldKind::Chance ? "chance" : "number",
                           field.most && *field.most < INT64_MAX ? fmt::format(", {} to {}", *field.least, *field.most)
                                                                 : "",
                           field.optional ? ", or N/A" : "", field.live ? " †" : "");
    case FieldKind::Choice:
        return fmt::format("`{}`", fmt::join(split(field.choices, '|'), "`, `"));
    case FieldKind::Reference:
        return fmt::format("an id of {}", table);
    case FieldKind::References:
        return fmt::format("ids of {}", table);
    case FieldKind::Steps:
        return lowered(nameOf(field.steps));
    default:
        const std::map<FieldKind, std::string> words{{FieldKind::Text, "text"},
                                                     {FieldKind::Word, "a word"},
                                                     {FieldKind::Words, "words"},
                                                     {FieldKind::Flag, "true or false"},
                                                     {FieldKind::Condition, "condition †"},
                                                     {FieldKind::Counter, "a counter"},
                                                     {FieldKind::Glyph, "one character"},
                                                     {FieldKind::Picture, "a picture"},
                                                     {FieldKind::Cell, "`[x, y]`"},
                                                     {FieldKind::Rows, "rows"}};
        return words.at(field.kind);
    }
}

constexpr std::string_view fieldHeader = "| key | holds | default | meaning |\n|---|---|---|---|\n";

std::string rowOf(const Field& field, std::string_view mark = "") {
    return fmt::format("| {0}`{1}`{0} | {2} | {3} | {4} |\n", mark, field.key, holdsOf(field),
                       field.fallback.empty() ? "" : fmt::format("`{}`", field.fallback), field.help);
}

std::string reference() {
    std::string text = "# Reference\n\nMade from the field tables by `tests/app/reference_test.cpp`. "
                       "[Formulas](formulas.md) explains the language.\n"
                       "A field marked † may use dice and the terms of a fight.\n\n## Functions and terms\n\n| write | "
                       "gives |\n|---|---|\n";
    const auto addUsage = [&](const auto& entry) { text += fmt::format("| `{}` | {} |\n", entry.usage, entry.help); };
    std::ranges::for_each(functions(), addUsage);
    std::ranges::for_each(fightTerms(), addUsage);
    text += "\nIn tactics only:\n\n| write | gives |\n|---|---|\n";
    std::ranges::for_each(tacticQuestions(), addUsage);
    text +=
        "\n## Steps\n\nThe key in bold says what kind of step it is; the rows under it are that kind's other fields.\n";
    for (const StepFamily family : {StepFamily::Effects, StepFamily::Modifiers, StepFamily::Moves, StepFamily::Entities,
                                    StepFamily::Columns, StepFamily::DesignRules}) {
        text += fmt::format("\n### {}\n\n{}", nameOf(family), fieldHeader);
        for (const StepKind& kind : stepKinds(family)) {
            std::ranges::for_each(
                kind.fields, [&](const Field* field) { text += rowOf(*field, field == &kind.lead() ? "**" : ""); });
        }
    }
    const auto addRecord = [&](std::string_view title, FieldList fields) {
        text += fmt::format("\n### {}\n\n{}", title, fieldHeader);
        std::ranges::for_each(fields, [&](const Field* field) { text += rowOf(*field); });
    };
    text += "\n## Records\n";
    addRecord("Project", fields::project::all);
    std::ranges::for_each(allTables, [&](TableKind table) { addRecord(infoOf(table).label, infoOf(table).fields); });
    return text;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void isUpToDate() {
        if (const std::string expected = reference();
            readFile(EMBERFORGE_SOURCE_DIR "/docs/reference.md") != expected) {
            std::ofstream(EMBERFORGE_BIN_DIR "/../reference.md") << expected;
            QFAIL("docs/reference.md is out of date; copy build/reference.md over it");
        }
    }
};

EMBERFORGE_TEST(ReferenceTest)
#include "reference_test.moc"
