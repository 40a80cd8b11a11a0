#include "core/exchange/pixels.h"

#include <png.h>

namespace emberforge {

namespace {

std::size_t offsetOf(const Pixels& pixels, Cell pixel) {
    return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(pixels.width) +
           static_cast<std::size_t>(pixel.x);
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Pixels Pixels::filled(int width, int height, Colour colour) {
    Pixels pixels{width, height};
    pixels.colours.assign(offsetOf(pixels, {0, height}), colour);
    return pixels;
}

std::optional<Pixels> Pixels::fromPng(std::string_view bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0 ||
        std::max(image.width, image.height) > maxSide) {
        png_image_free(&image);
        return std::nullopt;
    }
    image.format = PNG_FORMAT_RGBA;
    Pixels pixels = filled(static_cast<int>(image.width), static_cast<int>(image.height));
    if (png_image_finish_read(&image, nullptr, pixels.colours.data(), 0, nullptr) == 0) {
        return std::nullopt;
    }
    return pixels;
}

std::string Pixels::toPng() const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width);
    image.height = static_cast<png_uint_32>(height);
    image.format = PNG_FORMAT_RGBA;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image); // NOLINT(bugprone-*): the library's own arithmetic
    std::string bytes(size, '\0');
    const bool written = png_image_write_to_memory(&image, bytes.data(), &size, 0, colours.data(), 0, nullptr) != 0;
    bytes.resize(written ? size : 0);
    return bytes;
}

void Pixels::draw(const CellRect& target, const Pixels& source, const CellRect& part) {
    target.forEach([&](Cell pixel) {
        const Cell from{part.x + (pixel.x - target.x) * part.width / target.width,
                        part.y + (pixel.y - target.y) * part.height / target.height};
        colours[offsetOf(*this, pixel)] = source.colours[offsetOf(source, from)];
    });
}

} // namespace emberforge
