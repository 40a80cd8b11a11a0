#include "core/odds/idle_weapons.h"

#include "core/base/text.h"
#include "core/model/tactic_files.h"
#include "core/script/lexer.h"

#include <set>

namespace emberforge {

namespace {

/// Goes by the words alone. That may keep one too many, but needs no look at those that are left out.
class MentionedWeapons {
public:
    explicit MentionedWeapons(const Table& weapons) : weapons_(weapons) {}

    void add(const Id& id) {
        if (const std::optional<std::size_t> index = weapons_.indexOf(id); index && found_.insert(*index).second) {
            unread_.push_back(*index);
        }
    }

    void read(std::string_view text) {
        add(Id(trimmed(text)));
        for (const Token& token : tokenize(text)) {
            add(Id(lowered(token.text)));
        }
    }

    void read(const Value& value) {
        read(value.text());
        std::ranges::for_each(value.list(), [&](const Value& item) { read(item); });
        std::ranges::for_each(value.members(), [&](const Member& member) { read(member.value); });
    }

    /// With those that they mention in turn, in the table's order.
    Table table() {
        while (!unread_.empty()) {
            const std::size_t index = unread_.back();
            unread_.pop_back();
            read(weapons_[index].fields);
        }
        Table kept;
        for (const std::size_t index : found_) {
            kept.append(weapons_[index]);
        }
        return kept;
    }

private:
    const Table& weapons_;
    std::set<std::size_t> found_;
    std::vector<std::size_t> unread_;
};

} // namespace

Project withoutIdleWeapons(Project project, std::span<const Id> wanted, std::string_view script) {
    const Table& weapons = project.table(TableKind::Weapons);
    MentionedWeapons mentioned(weapons);
    for (const Id& id : wanted) {
        if (!id.empty() && weapons.find(id) == nullptr) {
            return project;
        }
        mentioned.add(id);
    }
    mentioned.read(script);
    mentioned.read(project.settings());
    for (const Id& tactic : tacticIds(project)) {
        mentioned.read(tacticSource(project, tactic).value_or(""));
    }
    for (const TableKind table : allTables) {
        if (table != TableKind::Weapons && table != TableKind::Playtests) {
            std::ranges::for_each(project.table(table).records(),
                                  [&](const Record& record) { mentioned.read(record.fields); });
        }
    }

    Table kept = mentioned.table();
    project.editTable(TableKind::Weapons) = std::move(kept);
    return project;
}

} // namespace emberforge
