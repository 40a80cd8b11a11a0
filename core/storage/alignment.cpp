#include "core/storage/alignment.h"

#include <algorithm>
#include <unordered_map>

namespace emberforge {

namespace {

using Origins = std::vector<std::optional<std::size_t>>;

/// The nth new entry with a label gets the nth old one.
Origins byLabel(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> unclaimed;
    for (std::size_t index = before.size(); index-- > 0;) {
        unclaimed[before[index]].push_back(index);
    }
    Origins origins(after.size());
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (std::vector<std::size_t>& same = unclaimed[after[index]]; !same.empty()) {
            origins[index] = same.back();
            same.pop_back();
        }
    }
    return origins;
}

Origins longestRisingRun(const Origins& origins) {
    std::vector<std::size_t> tails;
    Origins previous(origins.size());
    for (std::size_t index = 0; index < origins.size(); ++index) {
        if (origins[index]) {
            const auto place =
                std::ranges::lower_bound(tails, origins[index], {}, [&](std::size_t tail) { return origins[tail]; });
            previous[index] = place == tails.begin() ? std::nullopt : std::optional(place[-1]);
            (place == tails.end() ? tails.emplace_back() : *place) = index;
        }
    }
    Origins rising(origins.size());
    for (auto index = tails.empty() ? std::nullopt : std::optional(tails.back()); index; index = previous[*index]) {
        rising[*index] = origins[*index];
    }
    return rising;
}

} // namespace

Origins align(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    Origins origins = longestRisingRun(byLabel(before, after));
    std::size_t nextOld = 0;
    std::size_t nextNew = 0;
    for (std::size_t index = 0; index <= after.size(); ++index) {
        if (index < after.size() && !origins[index]) {
            continue;
        }
        const std::size_t oldEnd = index < after.size() ? *origins[index] : before.size();
        while (nextNew < index && nextOld < oldEnd) {
            origins[nextNew++] = nextOld++;
        }
        nextOld = oldEnd + 1;
        nextNew = index + 1;
    }
    return origins;
}

} // namespace emberforge
