// The address of anything in a project: weapons/dagger/damage, maps/hall/entities/3/hp, project/goal.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace emberforge {

class Path {
public:
    Path() = default;
    /// Splits at each slash.
    explicit Path(std::string_view text);

    std::size_t size() const { return parts_.size(); }
    bool empty() const { return parts_.empty(); }
    const std::string& operator[](std::size_t index) const { return parts_[index]; }
    const std::string& last() const { return parts_.back(); }
    /// The part as a position in a list, if it is one.
    std::optional<std::size_t> indexAt(std::size_t part) const;
    Path first(std::size_t count) const;
    Path parent() const { return first(empty() ? 0 : size() - 1); }
    bool startsWith(const Path& prefix) const;
    std::string text() const;

    friend Path operator/(Path path, std::string_view part);
    friend Path operator/(Path path, std::size_t index);
    friend auto operator<=>(const Path&, const Path&) = default;

private:
    std::vector<std::string> parts_;
};

} // namespace emberforge
