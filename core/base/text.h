// Small operations on UTF-8 text that do not depend on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace emberforge {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string_view trimmed(std::string_view text);
/// Lowers A to Z only.
std::string lowered(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::vector<std::string_view> split(std::string_view text, char separator);
/// A whole number and nothing else, spaces around it aside.
std::optional<int> toInteger(std::string_view text);
/// "a, b and c", with `conjunction` before the last.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// Finds the likely meaning of a misspelt word among candidates that are offered one by one.
class NearestName {
public:
    explicit NearestName(std::string_view misspelt);
    void consider(std::string_view candidate);
    /// Empty if none came close.
    const std::string& best() const { return best_; }
    /// "; did you mean 'x'?", or `otherwise`.
    std::string advice(std::string_view otherwise = {}) const;

private:
    std::string misspelt_;
    std::string best_;
    std::size_t distanceToBeat_;
};

} // namespace emberforge
