#include "core/storage/merge.h"

#include "core/base/text.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"
#include "core/storage/alignment.h"
#include "core/storage/layout.h"
#include "core/storage/yaml_writer.h"

#include <fmt/format.h>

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

/// Whether both have changed it, and not alike.
bool differ(const Versions& of) {
    return !same(of.mine, of.base) && !same(of.theirs, of.base) && !same(of.mine, of.theirs);
}

const Value::List& listOf(const Value* value) {
    static const Value::List none;
    return value != nullptr ? value->list() : none;
}

/// What one side has made of a list of entities or lines. They have no ids, so they are lined up as a diff would.
struct Revision {
    /// By position in the base. Null where it was removed.
    std::vector<const Value*> now;
    /// The last is what was added at the end.
    std::vector<Value::List> addedBefore;

    Revision(const Value::List& base, const Value::List& side) : now(base.size()), addedBefore(base.size() + 1) {
        const Origins origins = alignItems(base, side);
        std::size_t next = 0;
        for (std::size_t index = 0; index < side.size(); ++index) {
            const std::optional<std::size_t> old = origins[index];
            if (old && std::ranges::equal(base[*old].members() | std::views::take(1),
                                          side[index].members() | std::views::take(1))) {
                now[*old] = &side[index];
                next = *old + 1;
            } else {
                addedBefore[next].push_back(side[index]);
            }
        }
    }
};

class Merger {
public:
    explicit Merger(Favour favour) : favour_(favour) {}

    std::vector<Path> takeConflicts() { return std::move(conflicts_); }

    std::optional<Value> value(const Versions& of, const Path& path) {
        if (!differ(of)) {
            return copyOf(whole(of, path));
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
        if (of.all(&Value::isText) && path.size() == 2 && path[0] == tacticsKey) {
            return lines(of, path);
        }
        return copyOf(whole(of, path));
    }

private:
    /// One side's version, unmixed.
    const Value* whole(const Versions& of, const Path& path) {
        return (differ(of) ? favoursMineAt(path) : !same(of.mine, of.base)) ? of.mine : of.theirs;
    }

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

    /// Each keeps its place in the list, which is its turn in a round.
    Value entities(const Versions& of, const Path& path) {
        const Value::List& base = listOf(of.base);
        const Revision mine(base, listOf(of.mine));
        const Revision theirs(base, listOf(of.theirs));
        std::set<std::string> addedByThem;
        for (const Value::List& added : theirs.addedBefore) {
            std::ranges::transform(added, std::inserter(addedByThem, addedByThem.end()), YamlWriter::flow);
        }
        Value::List merged;
        for (std::size_t index = 0; index <= base.size(); ++index) {
            std::ranges::copy(theirs.addedBefore[index], std::back_inserter(merged));
            std::ranges::copy_if(mine.addedBefore[index], std::back_inserter(merged),
                                 [&](const Value& entity) { return !addedByThem.contains(YamlWriter::flow(entity)); });
            if (const Value* entity =
                    index < base.size() ? whole({&base[index], mine.now[index], theirs.now[index]}, path) : nullptr) {
                merged.push_back(*entity);
            }
        }
        return Value(std::move(merged));
    }

    Value lines(const Versions& of, const Path& path) {
        const auto linesOf = [](const Value* text) {
            Value::List all;
            for (const std::string_view line : split(text->text(), '\n')) {
                all.emplace_back(std::string(line));
            }
            return all;
        };
        const std::array texts{linesOf(of.base), linesOf(of.mine), linesOf(of.theirs)};
        const Value::List& base = texts[0];
        const Revision mine(base, texts[1]);
        const Revision theirs(base, texts[2]);
        std::vector<std::string> merged;
        for (std::size_t index = 0; index <= base.size(); ++index) {
            const std::array added{Value(Value::List()), Value(mine.addedBefore[index]),
                                   Value(theirs.addedBefore[index])};
            std::ranges::transform(whole({added.data(), &added[1], &added[2]}, path)->list(),
                                   std::back_inserter(merged), &Value::text);
            if (const Value* line =
                    index < base.size() ? whole({&base[index], mine.now[index], theirs.now[index]}, path) : nullptr) {
                merged.push_back(line->text());
            }
        }
        return Value(fmt::format("{}", fmt::join(merged, "\n")));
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
