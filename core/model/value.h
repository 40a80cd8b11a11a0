// What a designer wrote, as a tree of text, lists, members and grids. The field tables give it its meaning.
#pragma once

#include "core/base/grid.h"

#include <string>
#include <variant>

namespace emberforge {

struct Member;

/// Copies share their parts. Wrong values are held as typed, so a project with mistakes still opens and saves whole.
class Value {
public:
    using List = std::vector<Value>;
    using Members = std::vector<Member>;

    Value() = default;
    explicit Value(std::string text) : content_(std::move(text)) {}
    explicit Value(List items);
    explicit Value(Members members);
    explicit Value(Grid grid);
    explicit Value(Cell cell);

    bool isText() const { return content_.index() == 0; }
    bool isList() const { return content_.index() == 1; }
    bool isMembers() const { return content_.index() == 2; }
    bool isGrid() const { return content_.index() == 3; }
    /// Empty text: what a key with nothing after it holds.
    bool isBlank() const { return isText() && text().empty(); }

    /// Each of these is empty if the value has another shape.
    const std::string& text() const;
    const List& list() const;
    const Members& members() const;
    const Grid& grid() const;
    std::optional<Cell> cell() const;
    const Value* find(std::string_view key) const;

    /// Each of these first gives the value that shape, and parts of its own.
    List& editList();
    Members& editMembers();
    /// Replaces the member, or adds it last.
    Value& set(std::string_view key, Value value);
    void erase(std::string_view key);

    /// Shared parts compare at once.
    friend bool operator==(const Value& a, const Value& b);

private:
    std::variant<std::string, std::shared_ptr<List>, std::shared_ptr<Members>, std::shared_ptr<Grid>> content_;
};

struct Member {
    std::string key;
    Value value;

    friend bool operator==(const Member&, const Member&) = default;
};

/// Blank, N/A, null or ~.
bool meansNone(std::string_view text);
/// true, yes or on, and their opposites, in any letter case.
std::optional<bool> flagFromText(std::string_view text);

inline constexpr std::string_view noneText = "N/A";

} // namespace emberforge
