#include "tests/core/exchange/exchanging.h"

#include "core/storage/yaml_writer.h"

namespace emberforge::test {

Result<Imported> importInto(const Project& project, const Folder& folder, const std::string& name,
                            std::string_view bytes, ImportChoices choices) {
    folder.write(name, bytes);
    choices.map = choices.map.empty() ? Id("in") : choices.map;
    return readDraft(folder.path() / name).and_then([&](const Draft& draft) {
        return applyImport(project, draft, choices);
    });
}

Result<Imported> importText(const Project& project, const std::string& name, std::string_view bytes,
                            const ImportChoices& choices) {
    return importInto(project, Folder(), name, bytes, choices);
}

std::string exportTo(const Project& project, std::string_view subject, const Folder& folder, const std::string& name) {
    const Path path(subject);
    must(exportProject(project, ProjectStore(),
                       {path.size() == 1 ? ExportKind::Table : ExportKind::Map, folder.path() / name, path}));
    return folder.read(name);
}

std::string entitiesOf(const Project& project, std::string_view map) {
    std::string text;
    for (const Value& entity : MapView::find(project, Id(map)).value().entityValues()) {
        const std::string braced = YamlWriter::flow(entity);
        text.append(text.empty() ? "" : "|").append(braced, 1, braced.size() - 2);
    }
    return text;
}

QString warningsOf(const std::vector<Problem>& warnings) {
    std::string text;
    for (const Problem& warning : warnings) {
        text += fmt::format("{}: {}\n", warning.place.line, warning.message);
    }
    return QString::fromStdString(text);
}

QString faultOf(const Result<Imported>& result) {
    return result ? QString("it was imported") : warningsOf({result.error()});
}

} // namespace emberforge::test
