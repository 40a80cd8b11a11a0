// What the editor remembers between runs, apart from its layout.
#pragma once

#include "ui/render/theme.h"

#include <QStringList>

namespace emberforge {

/// The latest first, and only those that are still there.
QStringList recentProjects();
void noteRecentProject(const QString& folder);

Shade preferredShade();
void preferShade(Shade shade);

} // namespace emberforge
