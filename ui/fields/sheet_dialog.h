// Asks which cell of a sprite sheet is meant, or whether all of the picture is.
#pragma once

#include <QImage>

#include <functional>
#include <optional>

class QWidget;

namespace emberforge {

struct SpriteSheet {
    QImage image;
    /// In the file's own units, which for an SVG are not those of the image.
    QRect bounds;

    /// None unless the bytes are a PNG, or an SVG that needs no other file.
    static std::optional<SpriteSheet> from(const std::string& bytes);
};

/// `choose` is given the cell that was clicked, or none for the whole picture.
void promptPartOf(const SpriteSheet& sheet, QWidget* parent,
                  const std::function<void(const std::optional<QRect>&)>& choose);

} // namespace emberforge
