#include "core/exchange/java_rows.h"

#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/exchange/text_map.h"

#include <charconv>
#include <utility>

namespace emberforge {

namespace {

constexpr std::size_t escapeLength = std::string_view("\\u0000").size();

/// A run of \uXXXX at the start of `code`. They are UTF-16, so a character may take two.
Result<std::string> takeUnicodeEscapes(std::string_view& code) {
    std::string units;
    for (; code.starts_with("\\u"); code.remove_prefix(escapeLength)) {
        const std::string_view digits = code.substr(2, 4);
        unsigned unit = 0;
        if (std::from_chars(digits.begin(), digits.end(), unit, 16).ptr != digits.begin() + 4) {
            return failure("\\u needs four hexadecimal digits");
        }
        units += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
    }
    Result<std::string> text = decodeText(std::move(units), "UTF-16BE");
    return text ? text : failure("these \\u escapes are no character");
}

/// `code` starts just past the opening quote, and ends up past the closing one.
Result<std::string> takeString(std::string_view& code) {
    std::string text;
    while (!code.empty() && code.front() != '\n' && code.front() != '"') {
        if (code.starts_with("\\u")) {
            const Result<std::string> characters = takeUnicodeEscapes(code);
            if (!characters) {
                return failure(characters);
            }
            text += *characters;
        } else if (code.front() == '\\' && code.size() > 1) {
            constexpr std::string_view escapes = "\\\"'snt";
            constexpr std::string_view meanings = "\\\"' \n\t";
            if (escapes.find(code[1]) == std::string_view::npos) {
                return failure("a backslash in a Java string must be doubled");
            }
            text += meanings[escapes.find(code[1])];
            code.remove_prefix(2);
        } else {
            text += code.front();
            code.remove_prefix(1);
        }
    }
    if (!code.starts_with('"')) {
        return failure("this row's string has no closing quote");
    }
    code.remove_prefix(1);
    if (text.ends_with('\n')) {
        text.pop_back();
    }
    return text;
}

void skipPast(std::string_view& code, std::string_view end) {
    const std::size_t found = code.find(end, 2);
    code.remove_prefix(found == std::string_view::npos ? code.size() : found + end.size());
}

/// Each list holds strings with nothing but commas or plus signs between them.
Result<std::vector<std::vector<GlyphRow>>> listsOfStrings(const SourceFile& source) {
    constexpr std::size_t mostStrings = 4 * std::size_t{Grid::maxSide};
    std::vector<std::vector<GlyphRow>> lists;
    std::size_t strings = 0;
    bool continues = false;
    for (std::string_view code = source.text(); !code.empty();) {
        if (code.starts_with("//") || code.starts_with("/*")) {
            skipPast(code, code[1] == '/' ? "\n" : "*/");
        } else if (code.starts_with("'\"'")) {
            code.remove_prefix(3);
        } else if (code.front() == '"') {
            code.remove_prefix(1);
            const Place place = source.placeOf(code);
            Result<std::string> text = takeString(code);
            if (!text || ++strings > mostStrings) {
                return failureIn(place,
                                 text ? fmt::format("a map has at most {} rows", Grid::maxSide) : text.error().message);
            }
            (continues ? lists.back() : lists.emplace_back()).push_back({std::move(*text), place});
            continues = true;
        } else {
            continues = continues && std::string_view(",+ \t\n").find(code.front()) != std::string_view::npos;
            code.remove_prefix(1);
        }
    }
    return lists;
}

bool isListedString(std::string_view line) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind('"');
    if (open == close) {
        return false;
    }
    const std::string_view before = trimmed(line.substr(0, open));
    std::string_view after = line.substr(close + 1);
    after = trimmed(after.substr(0, std::min(after.find("//"), after.find("/*"))));
    return (before.empty() || before.find_last_of("({=+,") == before.size() - 1) &&
           after.find_first_not_of(",+)}; ") == std::string_view::npos && (!after.empty() || !before.empty());
}

std::string literalOf(std::string_view row) {
    std::string text = "\"";
    for (const char character : row) {
        text.append(character == '"' || character == '\\' ? "\\" : "").push_back(character);
    }
    return text + '"';
}

/// Java wants a public class to have its file's name, which not every file name can be.
std::string declarationOf(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const bool fits = Id(lowered(stem)).isWellFormed() && stem != lowered(stem);
    std::string name = Id::fromName(stem).toName();
    std::erase(name, ' ');
    return fits ? "public final class " + stem : "final class " + name + "Map";
}

} // namespace

bool looksLikeJava(std::span<const std::string_view> lines) {
    const auto strings = std::ranges::count_if(lines, isListedString);
    const auto couldBeRows = std::ranges::count_if(lines, [](std::string_view line) {
        line = trimmed(line);
        const bool isString = line.starts_with('"') && line.ends_with('"');
        return !isString && !isListedString(line) && line.find_first_of(" ;(){}") == std::string_view::npos;
    });
    return strings > couldBeRows;
}

Result<MapDraft> readJavaRows(const SourceFile& source) {
    Result<std::vector<std::vector<GlyphRow>>> lists = listsOfStrings(source);
    if (!lists) {
        return failure(lists);
    }
    // A whole source file has other strings too: alone, or a few on one line.
    const auto isIncidental = [](const std::vector<GlyphRow>& list) {
        return list.front().place.line == list.back().place.line;
    };
    if (!std::ranges::all_of(*lists, isIncidental)) {
        std::erase_if(*lists, isIncidental);
    }
    if (lists->size() > 1) {
        return failureIn((*lists)[1].front().place,
                         fmt::format("a second list of strings starts here, after the one on line {}; put the rows of "
                                     "one map in a file of their own",
                                     lists->front().front().place.line));
    }
    return draftFromRows(source, lists->empty() ? std::vector<GlyphRow>() : lists->front());
}

Output writeJavaRows(const Project& project, const MapView& map, const ExportRequest& request) {
    Output output;
    std::string text = fmt::format("import java.util.Arrays;\nimport java.util.List;\n\n{} {{\n"
                                   "    public static final List<String> ROWS = Arrays.asList(",
                                   declarationOf(request.target));
    std::string_view separator;
    for (const std::string& row : glyphRowsOf(project, map, request, output.warnings)) {
        text.append(std::exchange(separator, ",")).append("\n            ").append(literalOf(row));
    }
    output.add(request.target.filename().string(), text + ");\n}\n");
    return output;
}

} // namespace emberforge
