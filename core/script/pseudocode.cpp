#include "core/script/pseudocode.h"

#include "core/base/encoding.h"
#include "core/base/merge_marker.h"
#include "core/base/text.h"

namespace emberforge {

namespace {

using Kind = Statement::Kind;
using Block = std::vector<Statement>;

/// Throws the first Problem, with an offset + 1 as its column; parsePseudocode turns that into a value.
class BlockParser {
public:
    explicit BlockParser(std::string_view source)
        : source_(source), tokens_(tokenize(source)), position_(source.starts_with(utf8Mark) ? 1 : 0) {}

    Block program() {
        skipLineEnds();
        if (accept("begin")) {
            acceptName();
        }
        Block statements = block(0);
        if (!closes("") && accept("end")) {
            acceptName();
            skipLineEnds();
        }
        if (next().kind != TokenKind::End) {
            fail("a statement, or END");
        }
        return statements;
    }

private:
    const Token& next(std::size_t ahead = 0) const { return tokens_[std::min(position_ + ahead, tokens_.size() - 1)]; }
    bool atLineEnd() const { return next().kind == TokenKind::LineEnd || next().kind == TokenKind::End; }
    [[noreturn]] void fail(std::string_view what) const { throw Problem(expectedAt(next(), what).value()); }

    bool accept(std::string_view spelling) {
        const bool found = next().is(spelling);
        position_ += found ? 1 : 0;
        return found;
    }

    void require(std::string_view spelling, std::string_view what) {
        if (!accept(spelling)) {
            fail(what);
        }
    }

    void skipLineEnds() {
        while (next().kind == TokenKind::LineEnd || next().is(";")) {
            ++position_;
        }
    }

    bool atName() const {
        return next().kind == TokenKind::Word &&
               std::ranges::none_of(pseudocodeKeywords(), [&](std::string_view keyword) { return next().is(keyword); });
    }
    void acceptName() { position_ += atName() ? 1 : 0; }

    /// Any word: an id may well be spelt like a keyword.
    Word word(std::string_view what) {
        if (next().kind != TokenKind::Word) {
            fail(what);
        }
        ++position_;
        return {lowered(tokens_[position_ - 1].text), tokens_[position_ - 1].offset};
    }

    Syntax formula() {
        Result<Syntax> syntax = parseExpression(tokens_, position_);
        if (!syntax) {
            throw Problem(syntax.error());
        }
        return std::move(*syntax);
    }

    /// How many tokens ENDIF or END IF takes here, for "if"; 0 if it is not here. Any of the closers, for "".
    std::size_t closes(std::string_view opener) const {
        for (const std::string_view each : {"if", "while", "for"}) {
            if ((opener.empty() || opener == each) &&
                (next().is("end" + std::string(each)) || (next().is("end") && next(1).is(each)))) {
                return next().is("end") ? 2 : 1;
            }
        }
        return opener == "for" && next().is("next") ? 1 : 0;
    }

    void close(std::string_view opener, std::string_view closer, const Statement& statement) {
        if (closes(opener) == 0) {
            fail(fmt::format("{} to close the block of line {}", closer, placeIn(source_, statement.offset).line));
        }
        position_ += closes(opener);
    }

    bool atBlockEnd() const {
        constexpr std::array<std::string_view, 6> closers{"end", "else", "elseif", "elif", "next", "until"};
        return next().kind == TokenKind::End || closes("") != 0 ||
               std::ranges::any_of(closers, [&](std::string_view each) { return next().is(each); });
    }

    Block block(int depth) {
        Block statements;
        for (skipLineEnds(); !atBlockEnd(); skipLineEnds()) {
            statements.push_back(statement(depth));
            if (!atLineEnd() && !atBlockEnd() && !next().is(";")) {
                fail("the end of the line");
            }
        }
        return statements;
    }

    bool acceptAssignment() {
        if ((next().is("<") && next(1).is("-")) || (next().is(":") && next(1).is("="))) {
            position_ += 2;
            return true;
        }
        return accept("=") || accept("←");
    }

    Statement statement(int depth) {
        if (depth > maxTacticDepth) {
            fail(fmt::format("no more than {} blocks inside each other", maxTacticDepth));
        }
        Statement made{.offset = next().offset};
        if (accept("if")) {
            selection(made, depth, 0);
        } else if (accept("while")) {
            made.kind = Kind::While;
            made.formulas.push_back(formula());
            accept("do");
            made.body = block(depth + 1);
            close("while", "ENDWHILE", made);
        } else if (accept("for")) {
            counting(made, depth);
        } else if (accept("repeat")) {
            made.kind = Kind::Repeat;
            made.body = block(depth + 1);
            require("until", fmt::format("UNTIL to close the block of line {}", placeIn(source_, made.offset).line));
            made.formulas.push_back(formula());
        } else if (atName() || accept("set")) {
            assignment(made);
        } else {
            action(made);
        }
        made.end = tokens_[position_ - 1].offset + tokens_[position_ - 1].text.size();
        return made;
    }

    void selection(Statement& made, int depth, int branches) {
        constexpr int mostBranches = 200;
        made.kind = Kind::If;
        made.formulas.push_back(formula());
        const bool hasThen = accept("then");
        if (!atLineEnd() && !hasThen) {
            fail("THEN");
        }
        if (!atLineEnd() && branches == 0) {
            made.body.push_back(statement(depth + 1));
            if (accept("else")) {
                made.otherwise.push_back(statement(depth + 1));
            }
            position_ += closes("if");
            return;
        }
        made.body = block(depth + 1);
        const std::size_t offset = next().offset;
        const bool hasElse = accept("else");
        if (hasElse ? accept("if") : accept("elseif") || accept("elif")) {
            if (branches == mostBranches) {
                fail(fmt::format("no more than {} branches", mostBranches));
            }
            selection(made.otherwise.emplace_back(Statement{.offset = offset}), depth, branches + 1);
            return;
        }
        made.otherwise = hasElse ? block(depth + 1) : Block();
        close("if", "ENDIF", made);
    }

    void counting(Statement& made, int depth) {
        made.kind = Kind::For;
        made.names.push_back(word("a variable"));
        if (!acceptAssignment() && !accept("from")) {
            fail("=");
        }
        made.formulas.push_back(formula());
        require("to", "TO");
        made.formulas.push_back(formula());
        made.formulas.push_back(accept("step") ? formula() : Syntax{.literal = 1});
        accept("do");
        made.body = block(depth + 1);
        close("for", "NEXT", made);
        if (atName() && !accept(made.names[0].text)) {
            fail(fmt::format("NEXT {}", made.names[0].text));
        }
    }

    void assignment(Statement& made) {
        const std::size_t start = position_;
        made.kind = Kind::Assign;
        made.names.push_back(word("a variable"));
        if (!acceptAssignment() && !accept("to")) {
            NearestName nearest(made.names[0].text);
            std::ranges::for_each(pseudocodeKeywords(), [&](std::string_view keyword) { nearest.consider(keyword); });
            position_ = nearest.best().empty() ? position_ : start;
            fail(nearest.best().empty() ? "= or <- after a variable"
                                        : fmt::format("a statement such as {}", nearest.best()));
        }
        made.formulas.push_back(formula());
    }

    Whither place() {
        Whither whither;
        if (next().kind == TokenKind::Word && !next(1).is(",") &&
            (next(1).kind != TokenKind::Symbol || next(1).is(";"))) {
            whither.words.push_back(word(""));
            return whither;
        }
        if (atLineEnd()) {
            fail("target, an id, a direction or a cell");
        }
        const std::string_view closer = accept("[") ? "]" : accept("(") ? ")" : "";
        whither.cell.push_back(formula());
        require(",", "',' between a cell's column and row");
        whither.cell.push_back(formula());
        if (!closer.empty()) {
            require(closer, fmt::format("'{}'", closer));
        }
        return whither;
    }

    void aimAndHold(Statement& made) {
        while (!atLineEnd() && !atBlockEnd() && !next().is(";")) {
            if (made.formulas.empty() && made.kind != Kind::Attack && accept("hold")) {
                made.formulas.push_back(formula());
            } else if (!made.whither.words.empty() || !made.whither.cell.empty()) {
                return;
            } else if (accept("via")) {
                made.whither.isPath = true;
                do {
                    made.whither.words.push_back(word("a direction"));
                } while (accept(",") || atName());
            } else {
                accept("at") || accept("on") || accept("toward");
                made.whither = place();
            }
        }
    }

    void action(Statement& made) {
        if (accept("use")) {
            made.kind = Kind::Use;
            made.names.push_back(word("an ability's id"));
        } else if (accept("press")) {
            made.kind = Kind::Press;
            made.names.push_back(word("attack or special"));
            if (accept("+")) {
                made.names.push_back(word("neutral, side, up or down"));
            }
        } else if (accept("attack")) {
            made.kind = Kind::Attack;
        } else if (accept("move")) {
            made.kind = accept("to") ? Kind::MoveTo : accept("away") ? Kind::MoveAway : Kind::MoveToward;
            accept("from") || accept("toward") || accept("towards");
            made.whither = place();
            return;
        } else if (accept("buy")) {
            made.kind = Kind::Buy;
            made.names.push_back(word("a weapon's id"));
            return;
        } else {
            made.kind = next().is("take") ? Kind::Take : next().is("wait") ? Kind::Wait : Kind::Stop;
            if (!accept("take") && !accept("wait")) {
                require("stop", "a statement");
            }
            return;
        }
        aimAndHold(made);
    }

    std::string_view source_;
    std::vector<Token> tokens_;
    std::size_t position_;
};

} // namespace

std::span<const std::string_view> pseudocodeKeywords() {
    static constexpr auto all = std::to_array<std::string_view>(
        {"BEGIN", "END",   "IF",     "THEN",  "ELSE", "ELSEIF",   "ELIF",   "ENDIF",  "FOR",  "TO",
         "STEP",  "NEXT",  "ENDFOR", "WHILE", "DO",   "ENDWHILE", "REPEAT", "UNTIL",  "SET",  "STOP",
         "USE",   "PRESS", "HOLD",   "AT",    "VIA",  "ATTACK",   "MOVE",   "TOWARD", "AWAY", "FROM",
         "TAKE",  "WAIT",  "BUY",    "AND",   "OR",   "NOT",      "MOD",    "TRUE",   "FALSE"});
    return all;
}

Place placeIn(std::string_view source, std::size_t offset) {
    const std::string_view before = source.substr(0, offset);
    return {.line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
            .column = 1 + static_cast<int>(characterCount(before.substr(before.rfind('\n') + 1)))};
}

Result<std::vector<Statement>> parsePseudocode(std::string_view source) {
    if (source.size() > maxTacticLength) {
        return failure("a tactic has at most {} characters", maxTacticLength);
    }
    for (const std::string_view line : split(source, '\n')) {
        if (isMergeMarker(line)) {
            return Failure(Problem{.message = mergeMarkerAdvice,
                                   .place = placeIn(source, static_cast<std::size_t>(line.data() - source.data()))});
        }
    }
    try {
        return BlockParser(source).program();
    } catch (Problem& problem) {
        problem.place = placeIn(source, static_cast<std::size_t>(problem.place.column) - 1);
        return Failure(problem);
    }
}

} // namespace emberforge
