#include "core/storage/merge.h"

#include "core/model/record_fields.h"
#include "core/storage/layout.h"
#include "core/storage/yaml_writer.h"

#include <set>

namespace emberforge {

namespace {

/// Null is absent.
struct Versions {
    const Value* base = nullptr;
    const Value* mine = nullptr;
    const Value* theirs = nullptr;

    bool all(bool (Value::*is)() const) const {
        return base != nullptr && mine != nullptr && theirs != nullptr && (base->*is)() && (mine->*is)() &&
               (theirs->*is)();
    }
};

bool same(const Value* a, const Value* b) {
    return a == nullptr || b == nullptr ? a == b : *a == *b;
}

std::optional<Value> copyOf(const Value* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

class Merger {
public:
    explicit Merger(Favour favour) : favour_(favour) {}

    std::vector<Path> takeConflicts() { return std::move(conflicts_); }

    std::optional<Value> value(const Versions& of, const Path& path) {
        if (same(of.mine, of.base) || same(of.mine, of.theirs) || same(of.theirs, of.base)) {
            return copyOf(same(of.mine, of.base) ? of.theirs : of.mine);
        }
        if (of.all(&Value::isMembers)) {
            return members(of, path);
        }
        if (of.all(&Value::isGrid) && of.base->grid().bounds() == of.mine->grid().bounds() &&
            of.base->grid().bounds() == of.theirs->grid().bounds()) {
            return rows(of, path);
        }
        if (path.last() == fields::map::entities.key && isFilePerRecord(path)) {
            return entities(of, path);
        }
        return copyOf(favoursMineAt(path) ? of.mine : of.theirs);
    }

private:
    bool favoursMineAt(const Path& path) {
        if (conflicts_.empty() || conflicts_.back() != path) {
            conflicts_.push_back(path);
        }
        return favour_ == Favour::Mine;
    }

    /// In their order, which is the file's; what only I have comes after what it followed.
    Value members(const Versions& of, const Path& path) {
        std::unordered_map<std::string_view, Versions> byKey;
        for (const auto side : {&Versions::base, &Versions::mine, &Versions::theirs}) {
            std::ranges::for_each((of.*side)->members(),
                                  [&](const Member& member) { byKey[member.key].*side = &member.value; });
        }
        std::unordered_map<std::string_view, std::vector<std::string_view>> followers;
        std::string_view anchor;
        for (const Member& member : of.mine->members()) {
            if (byKey[member.key].theirs != nullptr) {
                anchor = member.key;
            } else {
                followers[anchor].emplace_back(member.key);
            }
        }
        Value::Members merged;
        const auto add = [&](std::string_view key) {
            if (std::optional<Value> result = value(byKey[key], path / key)) {
                merged.push_back({std::string(key), std::move(*result)});
            }
        };
        std::ranges::for_each(followers[{}], add);
        for (const Member& member : of.theirs->members()) {
            add(member.key);
            std::ranges::for_each(followers[member.key], add);
        }
        return Value(std::move(merged));
    }

    Value rows(const Versions& of, const Path& path) {
        const Grid& base = of.base->grid();
        Grid merged = of.theirs->grid();
        of.mine->grid().differenceFrom(base).forEach([&](Cell cell) {
            const Glyph mine = of.mine->grid().at(cell);
            if (mine != base.at(cell) && mine != merged.at(cell) &&
                (merged.at(cell) == base.at(cell) || favoursMineAt(path))) {
                merged.set(cell, mine);
            }
        });
        return Value(std::move(merged));
    }

    /// An entity has no id, so a changed one counts as removed and added. If both removed the same one, and added
    /// different things, both have changed it.
    std::optional<Value> entities(const Versions& of, const Path& path) {
        const auto listOf = [](const Value* side) {
            return side != nullptr ? std::span<const Value>(side->list()) : std::span<const Value>();
        };
        const auto spellings = [&](const Value* side) {
            std::set<std::string> all;
            std::ranges::transform(listOf(side), std::inserter(all, all.end()), YamlWriter::flow);
            return all;
        };
        const std::set<std::string> base = spellings(of.base);
        const std::set<std::string> mine = spellings(of.mine);
        const std::set<std::string> theirs = spellings(of.theirs);
        if (std::ranges::any_of(
                base, [&](const std::string& entity) { return !mine.contains(entity) && !theirs.contains(entity); }) &&
            !(std::ranges::includes(base, mine) && std::ranges::includes(base, theirs))) {
            return copyOf(favoursMineAt(path) ? of.mine : of.theirs);
        }
        Value::List merged;
        std::ranges::copy_if(
            listOf(of.theirs), std::back_inserter(merged),
            [&](const std::string& entity) { return mine.contains(entity) || !base.contains(entity); },
            YamlWriter::flow);
        std::ranges::copy_if(
            listOf(of.mine), std::back_inserter(merged),
            [&](const std::string& entity) { return !theirs.contains(entity) && !base.contains(entity); },
            YamlWriter::flow);
        return Value(std::move(merged));
    }

    Favour favour_;
    std::vector<Path> conflicts_;
};

/// Its parts, and its other files as text.
std::map<Path, Value> contentsOf(const Project& project) {
    std::map<Path, Value> contents = partsOf(project);
    for (const auto& [name, bytes] : project.assets()) {
        contents.emplace(Path(name), Value(*bytes));
    }
    return contents;
}

} // namespace

Merged merge(const Project& base, const Project& mine, const Project& theirs, Favour favour) {
    if (mine == base || theirs == base) {
        return {mine == base ? theirs : mine, {}};
    }
    const std::array contents{contentsOf(base), contentsOf(mine), contentsOf(theirs)};
    constexpr std::array sides{&Versions::base, &Versions::mine, &Versions::theirs};
    std::map<Path, Versions> parts;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const auto& [path, value] : contents[side]) {
            parts[path].*sides[side] = &value;
        }
    }
    Merger merger(favour);
    Merged merged;
    for (const auto& [path, versions] : parts) {
        if (const std::optional<Value> value = merger.value(versions, path); value && isAsset(path.text())) {
            merged.project.editAssets().emplace(path.text(), std::make_shared<const std::string>(value->text()));
        } else if (value) {
            addPart(merged.project, path, *value);
        }
    }
    merged.conflicts = merger.takeConflicts();
    return merged;
}

} // namespace emberforge
