#include "core/model/project.h"

#include "core/base/shared.h"
#include "core/model/project_fields.h"

namespace emberforge {

void Project::setSettings(Value settings) {
    settings_ = std::move(settings);
    const Value* written = settings_.find(fields::project::columns.key);
    if (Value columns = written != nullptr ? *written : Value(); columns != schema_->columns()) {
        schema_ = std::make_shared<Schema>(std::move(columns));
    }
}

Assets& Project::editAssets() {
    return unshared(assets_);
}

bool sameAssets(const Assets& a, const Assets& b) {
    return &a == &b || std::ranges::equal(a, b, [](const auto& x, const auto& y) {
        return x.first == y.first && (x.second == y.second || *x.second == *y.second);
    });
}

bool operator==(const Project& a, const Project& b) {
    return a.settings_ == b.settings_ && a.tables_ == b.tables_ && sameAssets(a.assets(), b.assets());
}

std::optional<RecordKey> RecordKey::of(const Path& path) {
    const std::optional<TableKind> table = path.size() >= 2 ? tableFromKey(path[0]) : std::nullopt;
    return table ? std::optional(RecordKey{*table, Id(path[1])}) : std::nullopt;
}

} // namespace emberforge
