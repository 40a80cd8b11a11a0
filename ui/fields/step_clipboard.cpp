#include "ui/fields/step_clipboard.h"

#include "core/exchange/spreadsheet_text.h"
#include "core/model/owner.h"
#include "core/storage/yaml_writer.h"
#include "ui/render/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace emberforge {

void copySteps(Value::List steps) {
    QGuiApplication::clipboard()->setText(toQString(YamlWriter::flow(Value(std::move(steps)))));
}

std::optional<Value> stepsFromText(const QString& text, StepFamily family) {
    constexpr qsizetype longest = 1'000'000;
    if (text.size() > longest) {
        return std::nullopt;
    }
    const Result<Value> steps = stepsIn(text.trimmed().toStdString());
    const auto fits = [family](const Value& step) { return kindOfStep(family, step) != nullptr; };
    return steps && std::ranges::all_of(steps->list(), fits) ? std::optional(*steps) : std::nullopt;
}

Value::List copiedSteps(StepFamily family) {
    // Two columns cannot share a key.
    return family == StepFamily::Columns
               ? Value::List()
               : stepsFromText(QGuiApplication::clipboard()->text(), family).value_or(Value()).list();
}

} // namespace emberforge
