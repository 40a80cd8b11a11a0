#include "core/exchange/import.h"

#include "core/exchange/formats.h"
#include "core/exchange/map_import.h"
#include "core/exchange/table_import.h"

namespace emberforge {

Result<Draft> readDraft(const std::filesystem::path& file, const std::string& encoding) {
    const Format* format = formatOf(file);
    if (format == nullptr || !format->canRead()) {
        return failureIn({file.string()},
                         fmt::format("this kind of file cannot be imported; save a spreadsheet as {}, or a map as {}",
                                     listed(extensionsThat(&Format::readsTables), "or"),
                                     listed(extensionsThat(&Format::readsMaps), "or")));
    }
    return SourceFile::read(file, encoding).and_then([&](const SourceFile& source) {
        const auto named = [&](auto content) { return Draft{file.string(), std::move(content)}; };
        return format->readMap != nullptr ? format->readMap(source).map(named) : format->readTable(source).map(named);
    });
}

std::vector<Mapping> mappingsOf(const Project& project, const Draft& draft, const ImportChoices& choices) {
    return draft.map() != nullptr ? mapSymbols(project, *draft.map(), choices)
                                  : mapColumns(project, *draft.table(), choices);
}

Result<Imported> applyImport(const Project& project, const Draft& draft, const ImportChoices& choices) {
    Result<Imported> imported =
        draft.map() != nullptr ? importMap(project, draft, choices) : importTable(project, *draft.table(), choices);
    const auto place = [&](Problem& problem) {
        problem.place.file = problem.place.file.empty() ? draft.file : problem.place.file;
    };
    if (!imported) {
        place(imported.error());
        return imported;
    }
    constexpr std::size_t mostWarnings = 200;
    if (std::vector<Problem>& warnings = imported->warnings; warnings.size() > mostWarnings) {
        warnings[mostWarnings] = warningIn({}, fmt::format("and {} more warnings", warnings.size() - mostWarnings));
        warnings.resize(mostWarnings + 1);
    }
    std::ranges::for_each(imported->warnings, place);
    return imported;
}

} // namespace emberforge
