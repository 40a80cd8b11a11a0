#include "core/model/value.h"

#include "core/base/shared.h"
#include "core/base/text.h"

namespace emberforge {

namespace {

template <typename T, typename Variant>
const T& sharedOrEmpty(const Variant& content) {
    static const T empty;
    const auto* pointer = std::get_if<std::shared_ptr<T>>(&content);
    return pointer != nullptr && *pointer ? **pointer : empty;
}

template <typename T, typename Variant>
T& ownedAs(Variant& content) {
    if (!std::holds_alternative<std::shared_ptr<T>>(content)) {
        content = std::make_shared<T>();
    }
    return unshared(std::get<std::shared_ptr<T>>(content));
}

template <typename T>
bool same(const T& a, const T& b) {
    return &a == &b || a == b;
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> spellings) {
    return std::ranges::any_of(spellings,
                               [&](std::string_view word) { return equalsIgnoringCase(trimmed(text), word); });
}

} // namespace

Value::Value(List items) : content_(std::make_shared<List>(std::move(items))) {}
Value::Value(Members members) : content_(std::make_shared<Members>(std::move(members))) {}
Value::Value(Grid grid) : content_(std::make_shared<Grid>(std::move(grid))) {}
Value::Value(Cell cell) : Value(List{Value(std::to_string(cell.x)), Value(std::to_string(cell.y))}) {}

const std::string& Value::text() const {
    static const std::string empty;
    return isText() ? std::get<std::string>(content_) : empty;
}

const Value::List& Value::list() const {
    return sharedOrEmpty<List>(content_);
}

const Value::Members& Value::members() const {
    return sharedOrEmpty<Members>(content_);
}

const Grid& Value::grid() const {
    return sharedOrEmpty<Grid>(content_);
}

std::optional<Cell> Value::cell() const {
    if (list().size() != 2) {
        return std::nullopt;
    }
    // Far beyond any map, yet near enough that differences of cells cannot overflow.
    constexpr int farthest = 1'000'000'000;
    const auto sensible = [](std::optional<int> n) { return n && *n > -farthest && *n < farthest; };
    const std::optional<int> x = toInteger(list()[0].text());
    const std::optional<int> y = toInteger(list()[1].text());
    return sensible(x) && sensible(y) ? std::optional(Cell{*x, *y}) : std::nullopt;
}

const Value* Value::find(std::string_view key) const {
    const Members& all = members();
    const auto found = std::ranges::find(all, key, &Member::key);
    return found == all.end() ? nullptr : &found->value;
}

Value::List& Value::editList() {
    return ownedAs<List>(content_);
}

Value::Members& Value::editMembers() {
    return ownedAs<Members>(content_);
}

Value& Value::set(std::string_view key, Value value) {
    Members& all = editMembers();
    const auto found = std::ranges::find(all, key, &Member::key);
    Member& member = found == all.end() ? all.emplace_back(Member{std::string(key), {}}) : *found;
    member.value = std::move(value);
    return member.value;
}

void Value::erase(std::string_view key) {
    if (find(key) != nullptr) {
        std::erase_if(editMembers(), [&](const Member& member) { return member.key == key; });
    }
}

bool operator==(const Value& a, const Value& b) {
    if (a.content_.index() != b.content_.index()) {
        return false;
    }
    if (a.isText()) {
        return a.text() == b.text();
    }
    return same(a.list(), b.list()) && same(a.members(), b.members()) && same(a.grid(), b.grid());
}

bool meansNone(std::string_view text) {
    return isOneOf(text, {"", noneText, "null", "~"});
}

std::optional<bool> flagFromText(std::string_view text) {
    if (isOneOf(text, {"true", "yes", "on", "1"})) {
        return true;
    }
    return isOneOf(text, {"false", "no", "off", "0"}) ? std::optional(false) : std::nullopt;
}

} // namespace emberforge
