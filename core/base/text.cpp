#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

namespace emberforge {

namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char character : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(character) == lower(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<int> toInteger(std::string_view text) {
    text = trimmed(text);
    int value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? " " + std::string(conjunction) + " " : ", ";
        }
        text += items[i];
    }
    return text;
}

NearestName::NearestName(std::string_view misspelt)
    : misspelt_(misspelt.substr(0, 100)), distanceToBeat_(std::min(misspelt_.size(), 2 + misspelt_.size() / 3)) {}

void NearestName::consider(std::string_view candidate) {
    const auto [shorter, longer] = std::minmax({candidate.size(), misspelt_.size()});
    if (longer - shorter >= distanceToBeat_) {
        return;
    }
    if (const std::size_t distance = editDistance(misspelt_, candidate); distance < distanceToBeat_) {
        distanceToBeat_ = distance;
        best_ = candidate;
    }
}

std::string NearestName::advice(std::string_view otherwise) const {
    return best_.empty() ? std::string(otherwise) : "; did you mean '" + best_ + "'?";
}

} // namespace emberforge
