// Makes a map's draft into a map of the project, with any terrain that it needs.
#pragma once

#include "core/exchange/import.h"

namespace emberforge {

std::vector<Mapping> mapSymbols(const Project& project, const MapDraft& draft, const ImportChoices& choices);
Result<Imported> importMap(const Project& project, const Draft& draft, const ImportChoices& choices);

} // namespace emberforge
