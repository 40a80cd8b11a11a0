#include "core/storage/sameness.h"

#include "core/base/grid_text.h"
#include "core/storage/yaml_scan.h"
#include "core/storage/yaml_writer.h"

#include <algorithm>

namespace emberforge {

bool saysTheSame(const Value& a, const Value& b) {
    if (a.isGrid() && b.isGrid() && a != b) {
        const YamlWriter writer;
        const auto rowsOf = [&](const Value& rows) {
            const std::string block = writer.afterKey(rows, 0);
            return block.substr(lineEnd(block, 0));
        };
        return rowLines(rowsOf(a)) == rowLines(rowsOf(b));
    }
    if (a == b || a.isList() != b.isList() || a.members().size() != b.members().size() ||
        !(a.isList() || a.isMembers())) {
        return a == b;
    }
    for (std::size_t index = 0; index < a.members().size(); ++index) {
        const Member& member = a.members()[index];
        const Value* other = b.members()[index].key == member.key ? &b.members()[index].value : b.find(member.key);
        if (other == nullptr || !saysTheSame(member.value, *other)) {
            return false;
        }
    }
    return std::ranges::equal(a.list(), b.list(), saysTheSame);
}

} // namespace emberforge
