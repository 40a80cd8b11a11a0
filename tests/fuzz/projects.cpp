// A project's file is named as broken and left alone, or can be checked, played, changed and saved.
#include "core/base/dice.h"
#include "core/storage/built_in.h"
#include "core/storage/sameness.h"
#include "core/storage/yaml_splice.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

namespace emberforge::fuzz {

namespace {

/// Replaces, adds, removes or renames one thing somewhere in it.
void change(Value& value, Dice& dice) {
    constexpr std::array texts{"7", "a, b", "#", "", "two\nlines", "null"};
    const Value text{std::string(texts[dice.below(texts.size())])};
    const std::size_t size = value.list().size() + value.members().size();
    if (value.isGrid()) {
        if (Grid grid = value.grid(); grid.contains({0, 0})) {
            grid.set({0, static_cast<int>(dice.below(static_cast<std::uint64_t>(grid.height())))}, Glyph{'#'});
            value = Value(std::move(grid));
        }
        return;
    }
    if (size == 0) {
        value = dice.below(2) == 0 ? text : Value(Value::Members{{"added", text}});
        return;
    }
    const auto index = static_cast<std::ptrdiff_t>(dice.below(size));
    const std::uint64_t way = dice.below(8);
    if (value.isList()) {
        Value::List& items = value.editList();
        const auto item = items.begin() + index;
        way == 0 ? void(items.erase(item)) : way == 1 ? void(items.insert(item + 1, text)) : change(*item, dice);
        return;
    }
    const std::string key = fmt::format("key_{}", dice.below(1'000'000'000));
    Value::Members& members = value.editMembers();
    const auto member = members.begin() + index;
    if (way == 0) {
        members.erase(member);
    } else if (way == 1) {
        members.insert(member + 1, {key, text});
    } else if (way == 2 && !member->value.isGrid()) {
        member->key = key;
    } else if (member->key != "rows" || member->value.isGrid()) {
        // Text in the place of rows would rightly read back as a grid.
        change(member->value, dice);
    }
}

void requireChangesSplice(const YamlFile& file) {
    SeededDice dice{Seed{std::hash<std::string_view>()(file.text())}};
    Value value = file.root().value;
    for (int round = 0; round < 3 && !value.members().empty(); ++round) {
        change(value, dice);
        const Result<std::string> text = spliced(file, value);
        if (!text) {
            return;
        }
        const Result<YamlFile> back = YamlFile::decode(std::make_shared<const std::string>(*text), file.rows());
        require(back && saysTheSame(Value(back->root().value.members()), value), "a changed file reads as changed");
    }
}

void run(std::string_view input) {
    const auto [path, text] = splitOffFirstLine(input);
    const auto sample = samples().find(path.substr(0, path.find('/')));
    const std::string name(path.substr(path.find('/') + 1));
    const std::optional<Path> part = partOfFile(name);
    if (sample == samples().end() || !part) {
        return;
    }
    const auto bytes = std::make_shared<const std::string>(text);
    const ProjectStore store = ProjectStore::fromFiles({{{name, bytes}}, {}});
    require(*store.filesOf(store.project()).value().at(name) == text, "saving with no change changes no byte");
    if (!store.problems().empty()) {
        require(store.problems().front().place.file == name && store.isUnread(*part), "a broken file is named");
        return;
    }
    if (!isSmall(store.project())) {
        return;
    }
    if (const Result<YamlFile> file =
            YamlFile::decode(bytes, isFilePerRecord(*part) ? YamlFile::Rows::AsGrid : YamlFile::Rows::None)) {
        requireChangesSplice(*file);
    }
    // Checking a whole sample takes as long as reading dozens of files, so only some inputs get that far.
    if (text.size() % 16 != 0) {
        return;
    }
    std::map<Path, Value> parts = partsOf(sample->second.project());
    parts[*part] = partsOf(store.project()).at(*part);
    Project project;
    project.editAssets() = sample->second.project().assets();
    std::ranges::for_each(parts, [&](const auto& each) { addPart(project, each.first, each.second); });
    checkAndPlay(project, store);
}

std::vector<std::string> seeds() {
    std::vector<std::string> inputs{"starter/weapons.yml\n\xEF\xBB\xBF%YAML 1.2\r\n---\r\nclub: &c # a\r\n  name: "
                                    ">-\r\n    Big\r\n    club\r\n  hit:\r\n"
                                    "  skills:\r\n  - !!str a\r\n  - &b 'b'\r\n? sword\r\n: {<<: *c, damage: \"1\", "
                                    "kind: *b, price: , }\r\n...\r\n",
                                    "starter/maps/m.yaml\nrows:\n  - '#.'\n  - é~\nentities:\n  - actor: rat\n    at: "
                                    "[0,\n      1] # b\n  -\n  - [a: b]\n"};
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.name.ends_with(".yaml")) {
            inputs.push_back(fmt::format("{}\n{}", file.name, file.bytes));
        }
    }
    return inputs;
}

} // namespace

const Target projects{"projects", run, seeds};

} // namespace emberforge::fuzz
