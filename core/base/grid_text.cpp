#include "core/base/grid_text.h"

#include "core/base/encoding.h"

#include <cstring>

namespace emberforge {

namespace {

// Widening goes in blocks of a fixed size because the compiler vectorises those at -O2.
constexpr std::size_t block = 16;

void decode(std::string_view line, std::vector<Glyph>& row) {
    if (!isAscii(line)) {
        for (row.clear(); !line.empty();) {
            row.push_back(takeGlyph(line));
        }
        return;
    }
    row.resize(line.size());
    const auto widen = [](char byte) { return static_cast<Glyph>(static_cast<unsigned char>(byte)); };
    std::size_t i = 0;
    for (std::array<char, block> bytes{}; i + block <= line.size(); i += block) {
        std::memcpy(bytes.data(), &line[i], block);
        std::ranges::transform(bytes, &row[i], widen);
    }
    std::ranges::transform(line.substr(i), row.begin() + static_cast<std::ptrdiff_t>(i), widen);
}

} // namespace

std::vector<std::string_view> rowLines(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t indentation = std::string_view::npos;
    while (!text.empty() && lines.size() <= Grid::maxSide) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        if (!line.empty()) {
            indentation = std::min(indentation, line.find_first_not_of(' '));
            lines.push_back(line);
        }
    }
    for (std::string_view& line : lines) {
        line.remove_prefix(indentation);
    }
    return lines;
}

Result<Grid> gridFromLines(std::span<const std::string_view> lines) {
    std::size_t width = 0;
    for (const std::string_view line : lines) {
        if (line.size() > width) {
            width = std::max(width, isAscii(line) ? line.size() : characterCount(line));
        }
    }
    if (std::max(width, lines.size()) > Grid::maxSide) {
        return failure("a map has at most {0} by {0} cells; split this one", Grid::maxSide);
    }
    Grid grid(static_cast<int>(width), static_cast<int>(lines.size()), Glyph::Missing);
    std::vector<Glyph> row;
    for (int y = 0; y < grid.height(); ++y) {
        decode(lines[static_cast<std::size_t>(y)], row);
        row.resize(width, Glyph::Missing);
        grid.writeRow(y, row);
    }
    return grid;
}

std::string rowText(const Grid& grid, int y) {
    std::vector<Glyph> row(static_cast<std::size_t>(grid.width()));
    grid.readRow(y, row);
    std::string text;
    text.reserve(row.size());
    for (const Glyph glyph : row) {
        if (glyph < static_cast<Glyph>(0x80)) {
            text += static_cast<char>(glyph);
        } else {
            text += toText(glyph);
        }
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

} // namespace emberforge
