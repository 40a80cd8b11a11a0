#include "core/model/description.h"

#include "core/base/text.h"
#include "core/model/choices.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string spoken(std::string_view choice) {
    std::string text(choice);
    std::ranges::replace(text, '_', ' ');
    return text;
}

/// Settles each "(s)" by the number two words before it.
std::string withPlurals(std::string text) {
    for (std::size_t mark = text.find("(s)"); mark != std::string::npos; mark = text.find("(s)", mark)) {
        const std::vector<std::string_view> words = split(std::string_view(text).substr(0, mark), ' ');
        const bool one = words.size() >= 2 && words[words.size() - 2] == "1";
        text.replace(mark, 3, one ? "" : "s");
    }
    return text;
}

std::string inPhrase(const Project& project, const RecordView& view, const Field& field) {
    if (field.kind == FieldKind::Flag) {
        return {};
    }
    if (field.kind == FieldKind::Choice) {
        const std::string choice = lowered(view.text(field));
        return choice == "self" ? "oneself" : choice == "target" ? "the target" : spoken(choice);
    }
    const std::string text = describeValue(project, view, field);
    if (field.kind == FieldKind::Steps && view.steps(field).size() != 1) {
        // An ability's effects end its sentence, so they need no brackets.
        return text.empty() ? "do nothing" : &field == &fields::ability::effects ? text : "(" + text + ")";
    }
    return text.empty() ? "…" : text;
}

/// Fills in a phrase as StepKind::phrase describes.
std::string filled(const Project& project, const RecordView& view, FieldList fields, std::string_view phrase) {
    std::string text;
    std::size_t optionalStart = 0;
    bool isSet = false;
    for (std::size_t i = 0; i < phrase.size(); ++i) {
        if (phrase[i] == '[') {
            optionalStart = text.size();
        } else if (phrase[i] == ']') {
            text.resize(isSet ? text.size() : optionalStart);
        } else if (phrase[i] == '{') {
            const std::size_t close = phrase.find('}', i);
            const Field& field = *findField(fields, phrase.substr(i + 1, close - i - 1));
            isSet = view.written(field) != nullptr && view.value(field) != RecordView().value(field);
            text += inPhrase(project, view, field);
            i = close;
        } else {
            text += phrase[i];
        }
    }
    return withPlurals(std::move(text));
}

std::string abilityPhrase(const RecordView& ability) {
    constexpr std::array<std::string_view, 11> triggers{"used",
                                                        "always",
                                                        "on hitting",
                                                        "on being hit",
                                                        "when about to die",
                                                        "on dying",
                                                        "as a turn comes",
                                                        "at a round's end",
                                                        "on stepping onto a cell",
                                                        "on being taken",
                                                        "on waking after death"};
    constexpr std::array<std::string_view, 5> aims{
        "", " on an actor within {range}", " in a direction, up to {range} cell(s)", " on a cell within {range}",
        " along a steered path of up to {range} cell(s)"};
    constexpr std::array<std::string_view, 4> areas{"", ", on {affects} within {radius} cell(s)",
                                                    ", on {affects} all along the way",
                                                    ", on {affects} all over the map"};
    const auto trigger = ability.choice<Trigger>(fields::ability::trigger);
    const bool used = trigger == Trigger::Used;
    if (trigger == Trigger::Always) {
        return "always[, while {when}][, {chance} of the time]: {modifiers}.";
    }
    return fmt::format("{}{}{}[, if {{when}}][, once{{once}}]{}: {{effects}}.{}[ Also: {{modifiers}}.]",
                       triggers[static_cast<std::size_t>(trigger)],
                       used ? aims[ability.choice<std::size_t>(fields::ability::aim)] : "",
                       areas[ability.choice<std::size_t>(fields::ability::area)],
                       used ? "" : "[, {chance} of the time]",
                       used ? "[ Costs {price}.][ Takes {delay} round(s).][ Can be held for up to {max_hold} turn(s).]"
                              "[ Winds up for {windup} turn(s).][ A hit cancels it{interruptible}.]"
                              "[ An enemy uses it as soon as it can{urgent}.]"
                            : "");
}

} // namespace

std::string choiceLabel(std::string_view choice) {
    return capitalised(spoken(choice));
}

std::string describeValue(const Project& project, const RecordView& view, const Field& field) {
    std::vector<std::string> parts;
    switch (field.kind) {
    case FieldKind::Reference:
    case FieldKind::References:
    case FieldKind::Words:
        for (const Id& id : view.ids(field)) {
            const std::optional<TableKind> table = field.refersTo ? field.refersTo : view.table();
            parts.push_back(field.kind == FieldKind::Words || !table ? id.text() : nameOf(project, {*table, id}));
        }
        return fmt::to_string(fmt::join(parts, ", "));
    case FieldKind::Steps:
        for (const Value& step : view.steps(field)) {
            parts.push_back(describeStep(project, field.steps, step));
        }
        return fmt::to_string(fmt::join(parts, "; "));
    case FieldKind::Choice:
        return choiceLabel(view.text(field));
    case FieldKind::Cell:
        return view.cell(field) ? toText(*view.cell(field)) : "";
    case FieldKind::Rows:
        return fmt::format("{} × {}", view.grid(field).width(), view.grid(field).height());
    default:
        return std::string(view.text(field));
    }
}

std::string describeStep(const Project& project, StepFamily family, const Value& step) {
    const StepKind* kind = kindOfStep(family, step);
    if (kind == nullptr) {
        return "…";
    }
    const RecordView view(step);
    if (family == StepFamily::Columns) {
        const std::string_view name = view.text(fields::column::name);
        return fmt::format("{}, of {}", name.empty() ? view.id(kind->lead()).toName() : std::string(name),
                           describeValue(project, view, fields::column::table));
    }
    return kind->phrase.empty() ? describeValue(project, view, kind->lead())
                                : filled(project, view, kind->fields, kind->phrase);
}

std::string describeRecord(const Project& project, const RecordView& record) {
    std::string phrase;
    if (record.table() == TableKind::Abilities) {
        phrase = abilityPhrase(record);
    } else if (record.table() == TableKind::Statuses) {
        phrase =
            "[Each round: {each_round}. ][While it lasts: {modifiers}. ][Gives {abilities}. ][An enemy flees{flees}.]";
    } else {
        return {};
    }
    return capitalised(std::string(trimmed(filled(project, record, infoOf(*record.table()).fields, phrase))));
}

} // namespace emberforge
