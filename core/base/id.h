// The name by which files, formulas and scripts refer to a record.
#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace emberforge {

class Id {
public:
    static constexpr std::size_t maxLength = 100;

    Id() = default;
    explicit Id(std::string_view text) : text_(text) {}
    /// "King's Hall" gives kings_hall. Empty if the name has no Latin letter or digit.
    static Id fromName(std::string_view name);

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }
    /// Whether it is lower_snake_case, and so safe as a file name and in a formula.
    bool isWellFormed() const;
    /// long_bow gives "Long Bow".
    std::string toName() const;
    /// This, or the first of this_2, this_3 and so on that is not taken.
    Id firstFree(const std::function<bool(const Id&)>& isTaken) const;

    friend auto operator<=>(const Id&, const Id&) = default;

private:
    std::string text_;
};

} // namespace emberforge

template <>
struct std::hash<emberforge::Id> {
    std::size_t operator()(const emberforge::Id& id) const noexcept { return std::hash<std::string>{}(id.text()); }
};
