#include "core/base/problem.h"

namespace emberforge {

std::string Problem::text() const {
    std::string where = place.file;
    if (place.line > 0) {
        where += fmt::format(":{}:{}", place.line, std::max(place.column, 1));
    }
    return fmt::format("{}{}{}: {}{}{}", where, where.empty() ? "" : ": ",
                       severity == Severity::Error ? "error" : "warning", path.text(), path.empty() ? "" : ": ",
                       message);
}

} // namespace emberforge
