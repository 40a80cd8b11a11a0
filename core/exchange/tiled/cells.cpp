#include "core/exchange/tiled/cells.h"

#include "core/base/text.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <bit>
#include <charconv>
#include <cstring>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace emberforge::tiled {

namespace {

static_assert(std::endian::native == std::endian::little, "Cells are copied as Tiled stores them: low byte first.");

using Bytes = std::span<std::byte>;

Failure tooMany(std::size_t count) {
    return failure("its data holds more than the {} cells that it declares", count);
}

Failure noTileNumber(std::size_t cell, std::string_view text) {
    return failure("cell {} is {}, which is no tile number", cell + 1, quote(text));
}

Result<void> readElements(Node holder, std::size_t count, std::vector<Gid>& cells) {
    for (const Node tile : holder.children("tile")) {
        const std::string_view text = trimmed(tile.attribute("gid").as_string("0"));
        if (cells.size() == count) {
            return tooMany(count);
        }
        if (const auto [end, error] = std::from_chars(text.begin(), text.end(), cells.emplace_back());
            error != std::errc{} || end != text.end()) {
            return noTileNumber(cells.size() - 1, text);
        }
    }
    return {};
}

Result<void> readNumbers(std::string_view text, std::size_t count, std::vector<Gid>& cells) {
    cells.reserve(std::min(count, text.size()));
    const auto pastBlanks = [&](const char* next) {
        while (next != text.end() && (*next == '\n' || *next == ' ' || *next == '\t')) {
            ++next;
        }
        return next;
    };
    for (const char* next = pastBlanks(text.begin()); next != text.end();) {
        Gid gid = 0;
        const auto [end, error] = std::from_chars(next, text.end(), gid);
        const char* after = pastBlanks(end);
        if (error != std::errc{} || (after != text.end() && *after != ',')) {
            return noTileNumber(cells.size(), {next, std::find(next, text.end(), ',')});
        }
        if (cells.size() == count) {
            return tooMany(count);
        }
        cells.push_back(gid);
        next = after == text.end() ? after : pastBlanks(after + 1);
    }
    return {};
}

Result<std::string> fromBase64(std::string_view text) {
    static constexpr auto allowed = [] {
        std::array<bool, 256> table{};
        for (const char c :
             std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\n")) {
            table[static_cast<unsigned char>(c)] = true;
        }
        return table;
    }();
    // The library would pass over any other character in silence.
    if (!std::ranges::all_of(text, [](unsigned char c) { return allowed[c]; })) {
        return failure("its data is not Base64");
    }
    std::string bytes(text.size() / 4 * 3 + 4, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

// Each of these gives the size of the data, or the size of `out` if it fills that.

std::optional<std::size_t> inflateInto(std::string_view packed, Bytes out) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool ended = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended || stream.avail_out == 0 ? std::optional(out.size() - stream.avail_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(std::string_view packed, Bytes out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return out.size();
    }
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::optional<std::size_t> copyInto(std::string_view bytes, Bytes out) {
    const std::size_t size = std::min(bytes.size(), out.size());
    std::memcpy(out.data(), bytes.data(), size);
    return size;
}

Result<void> readBase64(std::string_view text, std::string_view compression, std::size_t count,
                        std::vector<Gid>& cells) {
    const auto unpack = compression.empty()                              ? copyInto
                        : compression == "zlib" || compression == "gzip" ? inflateInto
                        : compression == "zstd"                          ? unzstdInto
                                                                         : nullptr;
    if (unpack == nullptr) {
        return failure("{} is no compression that Tiled has; use zlib, gzip, zstd or none", quote(compression));
    }
    const Result<std::string> packed = fromBase64(text);
    if (!packed) {
        return failure(packed);
    }
    // One cell more than is declared shows that the data outgrows its size.
    cells.resize(count + 1);
    const std::optional<std::size_t> size = unpack(*packed, std::as_writable_bytes(std::span(cells)));
    if (!size) {
        return failure("its {} data is damaged", compression);
    }
    cells.resize(*size / sizeof(Gid));
    return *size > count * sizeof(Gid) ? tooMany(count) : Result<void>();
}

} // namespace

Result<void> decodeCells(Node data, Node holder, std::size_t count, std::vector<Gid>& cells) {
    const std::string_view encoding = data.attribute("encoding").value();
    const std::string_view text = holder.child_value();
    cells.clear();
    Result<void> read = encoding.empty()    ? readElements(holder, count, cells)
                        : encoding == "csv" ? readNumbers(text, count, cells)
                        : encoding == "base64"
                            ? readBase64(text, data.attribute("compression").value(), count, cells)
                            : failure("{} is no encoding that Tiled has; use csv or base64", quote(encoding));
    if (read && cells.size() != count) {
        return failure("its data holds {} of the {} cells that it declares", cells.size(), count);
    }
    return read;
}

std::string encodeCells(std::span<const Gid> cells) {
    uLongf size = compressBound(cells.size_bytes());
    const auto packed = std::make_unique_for_overwrite<char[]>(size);
    compress2(reinterpret_cast<Bytef*>(packed.get()), &size, reinterpret_cast<const Bytef*>(cells.data()),
              cells.size_bytes(), Z_BEST_SPEED);
    std::string text(size * 2 + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    int length = base64_encode_block(packed.get(), static_cast<int>(size), text.data(), &state);
    length += base64_encode_blockend(text.data() + length, &state);
    text.resize(static_cast<std::size_t>(length));
    std::erase(text, '\n');
    return text;
}

} // namespace emberforge::tiled
