// A stamp on its way to another project or program, where glyphs may mean something else.
#pragma once

#include "core/edit/stamp.h"

namespace emberforge {

/// The stamp as text and lists alone, with the id and name of each terrain that it uses.
Value clippingOf(const Project& project, const Stamp& stamp);

struct Arrival {
    Stamp stamp;
    /// What the project lacks and the stamp therefore leaves out, each once: "terrain Lava".
    std::vector<std::string> missing{};
};

/// Terrain goes by id, or else by name, and takes the glyph that it has in `project`.
Result<Arrival> stampFromClipping(const Project& project, const Value& clipping);

/// One line to a row. Entities show as their glyphs, and holes as spaces.
std::string glyphTextOf(const Project& project, const Stamp& stamp);
/// A glyph is a terrain, or else an actor, weapon or object on the default terrain. Any other fails, with its place.
Result<Stamp> stampFromGlyphText(const Project& project, std::string_view text);

} // namespace emberforge
