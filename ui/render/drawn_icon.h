// An icon that is drawn when it is needed, at the size and screen scale that it is needed at.
#pragma once

#include <QIcon>

#include <functional>

namespace emberforge {

/// `draw` gives a square picture with that many pixels to a side.
QIcon drawnIcon(std::function<QImage(int side)> draw);

} // namespace emberforge
