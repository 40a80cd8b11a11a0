// Importing and exporting through real files, for the tests of each format.
#pragma once

#include "core/exchange/export.h"
#include "core/exchange/import.h"
#include "tests/support/projects.h"

namespace emberforge::test {

/// Writes the file into `folder`, and imports it. A map gets the id "in".
Result<Imported> importInto(const Project& project, const Folder& folder, const std::string& name,
                            std::string_view bytes, ImportChoices choices = {});
/// The same for a file that names no other.
Result<Imported> importText(const Project& project, const std::string& name, std::string_view bytes,
                            const ImportChoices& choices = {});
/// Exports a map or a table into `folder`, and gives the file's bytes.
std::string exportTo(const Project& project, std::string_view subject, const Folder& folder, const std::string& name);

/// Each as the YAML between its braces, with | between them.
std::string entitiesOf(const Project& project, std::string_view map = "in");
/// One to a line, each after its line number.
QString warningsOf(const std::vector<Problem>& warnings);
/// "line: message" of an import that must fail.
QString faultOf(const Result<Imported>& result);

} // namespace emberforge::test
