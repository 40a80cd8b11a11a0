#include "core/storage/alignment.h"

#include "core/storage/yaml_writer.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace emberforge {

namespace {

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

std::vector<std::string> spellingsOf(std::span<const Value> items) {
    std::vector<std::string> spellings;
    std::ranges::transform(items, std::back_inserter(spellings), YamlWriter::flow);
    return spellings;
}

/// A step that the other version has too is labelled with all it says, and any other with its first member alone.
std::vector<std::string> labelsOf(std::span<const Value> items, std::vector<std::string> spellings,
                                  const std::vector<std::string>& others) {
    const std::unordered_set<std::string_view> known(others.begin(), others.end());
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const Value::Members& members = items[index].members();
            !members.empty() && !known.contains(spellings[index])) {
            spellings[index] = members.front().key + ": " + members.front().value.text();
        }
    }
    return spellings;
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

Origins alignItems(const Value::List& before, const Value::List& after) {
    // Spelling out is slow, and most edits leave both ends of a long list alone.
    const std::size_t shorter = std::min(before.size(), after.size());
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    std::size_t tail = 0;
    while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    const std::span old = std::span(before).subspan(head, before.size() - head - tail);
    const std::span fresh = std::span(after).subspan(head, after.size() - head - tail);
    const std::vector<std::string> oldSpellings = spellingsOf(old);
    const std::vector<std::string> freshSpellings = spellingsOf(fresh);
    const Origins middle =
        align(labelsOf(old, oldSpellings, freshSpellings), labelsOf(fresh, freshSpellings, oldSpellings));
    Origins origins(after.size());
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (index < head || index >= head + fresh.size()) {
            origins[index] = index < head ? index : index + before.size() - after.size();
        } else if (const std::optional<std::size_t> origin = middle[index - head]) {
            origins[index] = head + *origin;
        }
    }
    return origins;
}

} // namespace emberforge
