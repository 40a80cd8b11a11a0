// Parts of maps on the system's clipboard.
#pragma once

#include "core/edit/clipping.h"

namespace emberforge {

/// As a clipping for any Emberforge window, and as glyph text for other programs.
void putOnClipboard(const Project& project, const Stamp& stamp);
Result<Arrival> takeFromClipboard(const Project& project);

} // namespace emberforge
