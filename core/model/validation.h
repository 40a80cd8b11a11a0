// Whether a field's value fits its declaration.
#pragma once

#include "core/model/formulas.h"

namespace emberforge {

/// Fails with what is wrong and what to do, but no path. Of a list of steps it judges only the shape.
Result<void> validate(Formulas& formulas, const Owner& owner, const Field& field);

/// A Picture field's text, taken apart.
struct Picture {
    /// A built-in sprite's name, or the asset's path.
    std::string_view source;
    bool isAsset = false;
    /// In pixels, for one sprite of a sheet.
    std::optional<CellRect> part;

    static constexpr std::string_view folder = "art/";
    static std::optional<Picture> fromText(std::string_view text);
};

} // namespace emberforge
