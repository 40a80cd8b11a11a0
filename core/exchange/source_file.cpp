#include "core/exchange/source_file.h"

#include "core/base/encoding.h"
#include "core/storage/disk.h"

namespace emberforge {

namespace {

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

} // namespace

Result<SourceFile> SourceFile::read(const std::filesystem::path& file, const std::string& encoding) {
    SourceFile source;
    source.path_ = file;
    source.encoding_ = encoding;
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return failureIn(source.place(), bytes.error().message);
    }
    Result<std::string> text = decodeText(std::move(*bytes), encoding);
    if (text && text->find('\0') != std::string::npos) {
        text = Failure({.message = "it holds zero bytes, so it is not text in this encoding; save the file as UTF-8"});
    }
    if (!text) {
        return Failure({.message = text.error().message + ", or name its encoding",
                        .missing = encodingChoice,
                        .place = source.place(text.error().place.line)});
    }
    source.text_ = withPlainLineEnds(std::move(*text));
    if (source.text_.starts_with(utf8Mark)) {
        source.text_.erase(0, utf8Mark.size());
    }
    return source;
}

int SourceFile::lineAt(std::size_t offset) const {
    if (lines_.empty()) {
        lines_.push_back(0);
        for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
            lines_.push_back(end + 1);
        }
    }
    return static_cast<int>(std::ranges::upper_bound(lines_, offset) - lines_.begin());
}

Place SourceFile::placeAt(std::size_t offset) const {
    const int line = lineAt(offset);
    const std::size_t start = lines_[static_cast<std::size_t>(line - 1)];
    return {path_.string(), line, static_cast<int>(characterCount(text().substr(start, offset - start))) + 1};
}

Failure failureIn(Place place, std::string message) {
    return Failure({.message = std::move(message), .place = std::move(place)});
}

Problem warningIn(Place place, std::string message) {
    return {.message = std::move(message), .severity = Severity::Warning, .place = std::move(place)};
}

std::string withPlainLineEnds(std::string text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t next = kept; next < text.size(); ++next) {
        if (text[next] != '\r' || text[next + 1] != '\n') {
            text[kept++] = text[next] == '\r' ? '\n' : text[next];
        }
    }
    text.resize(kept);
    return text;
}

std::string quote(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length < text.size() && !startsCharacter(text[length])) {
        ++length;
    }
    return fmt::format("'{}{}'", text.substr(0, length), length < text.size() ? "…" : "");
}

} // namespace emberforge
