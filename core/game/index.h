// Positions in the game's lists, typed by what they point at.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace emberforge {

/// May be none.
template <typename T>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(std::size_t position) : position_(static_cast<std::uint32_t>(position)) {}

    constexpr explicit operator bool() const { return position_ != none; }
    constexpr std::uint32_t position() const { return position_; }
    friend constexpr auto operator<=>(Index, Index) = default;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    std::uint32_t position_ = none;
};

template <typename T>
struct Catalogue : std::vector<T> {
    const T& operator[](Index<T> index) const { return this->data()[index.position()]; }
    T& operator[](Index<T> index) { return this->data()[index.position()]; }
    Index<T> add(T entry) {
        this->push_back(std::move(entry));
        return Index<T>(this->size() - 1);
    }
};

using TerrainIndex = Index<struct TerrainRules>;
using WeaponIndex = Index<struct WeaponRules>;
using AbilityIndex = Index<struct AbilityRules>;
using StatusIndex = Index<struct StatusRules>;
using ActorKind = Index<struct ActorRules>;
using ObjectIndex = Index<struct ObjectRules>;
using DamageTypeIndex = Index<struct DamageTypeRules>;
using MapIndex = Index<struct MapRules>;
/// One of the actors on the present map.
using ActorIndex = Index<struct Actor>;

inline constexpr ActorIndex thePlayer{0};

} // namespace emberforge
