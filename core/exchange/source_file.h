// Someone else's file as text, which knows the line and column of each byte.
#pragma once

#include "core/base/problem.h"

#include <filesystem>

namespace emberforge {

/// In Problem::missing, when naming the file's encoding would mend it. Each front end says how that is done.
inline const Path encodingChoice("encoding");

class SourceFile {
public:
    static Result<SourceFile> read(const std::filesystem::path& file, const std::string& encoding);

    const std::filesystem::path& path() const { return path_; }
    const std::string& encoding() const { return encoding_; }
    /// UTF-8, with no byte order mark, and with \n for every kind of line end.
    std::string_view text() const { return text_; }

    int lineAt(std::size_t offset) const;
    Place placeAt(std::size_t offset) const;
    /// `part` lies in text().
    Place placeOf(std::string_view part) const { return placeAt(static_cast<std::size_t>(part.data() - text_.data())); }
    Place place(int line = 0) const { return {path_.string(), line}; }

private:
    std::filesystem::path path_;
    std::string encoding_;
    std::string text_;
    /// Offsets of the starts of lines, found when the first is asked for.
    mutable std::vector<std::size_t> lines_;
};

Failure failureIn(Place place, std::string message);
Problem warningIn(Place place, std::string message);
/// \r\n and \r become \n.
std::string withPlainLineEnds(std::string text);
/// A user's text for a message: in quotes, and cut short if it is long.
std::string quote(std::string_view text);

} // namespace emberforge
