#include "core/base/number.h"

#include <fmt/format.h>

#include <limits>
#include <numeric>
#include <utility>

namespace emberforge {

namespace {
constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr int exactPlaces = 12;
} // namespace

Number Number::reduced(Wide numerator, Wide denominator) {
    if (denominator == 0) {
        return faulty(NumberFault::DivisionByZero);
    }
    if (denominator < 0) {
        numerator = -numerator;
        denominator = -denominator;
    }
    const auto fits = [&] { return numerator <= largest && numerator >= -largest && denominator <= largest; };
    if (fits()) {
        const auto top = static_cast<std::int64_t>(numerator);
        const auto bottom = static_cast<std::int64_t>(denominator);
        const std::int64_t divisor = std::gcd(top, bottom);
        return divisor == 1 ? Number(top, bottom) : Number(top / divisor, bottom / divisor);
    }
    // std::gcd takes no 128-bit integers in standard C++.
    Wide divisor = numerator < 0 ? -numerator : numerator;
    for (Wide rest = denominator; rest != 0;) {
        divisor = std::exchange(rest, divisor % rest);
    }
    numerator /= divisor;
    denominator /= divisor;
    return fits() ? Number(static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator))
                  : faulty(NumberFault::Overflow);
}

Number Number::fitted(Wide numerator, Wide denominator) {
    const auto top = static_cast<std::int64_t>(numerator);
    const auto bottom = static_cast<std::int64_t>(denominator);
    return top == numerator && bottom == denominator && bottom > 0 && top >= -largest ? Number(top, bottom)
                                                                                      : reduced(numerator, denominator);
}

Number Number::fraction(std::int64_t numerator, std::int64_t denominator) {
    return reduced(numerator, denominator);
}

Number Number::add(Number a, Number b) {
    if (a.isFault() || b.isFault()) {
        return a.isFault() ? a : b;
    }
    return fitted(Wide{a.numerator_} * b.denominator_ + Wide{b.numerator_} * a.denominator_,
                  Wide{a.denominator_} * b.denominator_);
}

Number Number::multiply(Number a, Number b) {
    if (a.isFault() || b.isFault()) {
        return a.isFault() ? a : b;
    }
    return fitted(Wide{a.numerator_} * b.numerator_, Wide{a.denominator_} * b.denominator_);
}

Number operator/(Number a, Number b) {
    if (a.isFault() || b.isFault()) {
        return a.isFault() ? a : b;
    }
    return Number::fitted(Number::Wide{a.numerator_} * b.denominator_, Number::Wide{a.denominator_} * b.numerator_);
}

Number Number::power(Number exponent) const {
    if (isFault() || exponent.isFault()) {
        return isFault() ? *this : exponent;
    }
    if (!exponent.isWhole()) {
        return faulty(NumberFault::FractionalPower);
    }
    Number result = 1;
    Number square = exponent.numerator_ < 0 ? 1 / *this : *this;
    for (std::int64_t rest = exponent.floor(); rest != 0; rest /= 2) {
        if (rest % 2 != 0) {
            result = result * square;
        }
        square = square * square;
    }
    return result;
}

std::optional<Number> Number::fromDecimal(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (text.find_first_not_of("0123456789.") != std::string_view::npos || text.find('.') != text.rfind('.') ||
        text.empty() || text == ".") {
        return std::nullopt;
    }
    Number digits = 0;
    Number scale = 1;
    bool pastPoint = false;
    for (const char character : text) {
        if (character == '.') {
            pastPoint = true;
        } else {
            digits = digits * 10 + (character - '0');
            scale = pastPoint ? scale * 10 : scale;
        }
    }
    const Number value = (digits / scale).inLowestTerms();
    return negative ? -value : value;
}

std::string_view Number::faultText() const {
    switch (static_cast<NumberFault>(numerator_)) {
    case NumberFault::DivisionByZero:
        return "divides by zero";
    case NumberFault::Overflow:
        return "gives a number too large or too fine to be exact";
    case NumberFault::FractionalPower:
        return "raises to a power that is not a whole number";
    case NumberFault::TooDeep:
        return "depends on itself, or takes too long to work out";
    }
    return {};
}

std::string Number::toText(int places) const {
    if (isFault()) {
        return "error";
    }
    if (isWhole()) {
        return fmt::to_string(floor());
    }
    const std::int64_t scale = Number(10).power(places).floor();
    const Wide size = numerator_ < 0 ? -Wide{numerator_} : Wide{numerator_};
    const Wide scaled = (size * scale * 2 + denominator_) / (Wide{denominator_} * 2);
    std::string text =
        fmt::format("{}{}.{:0{}}", numerator_ < 0 && scaled != 0 ? "-" : "", static_cast<std::int64_t>(scaled / scale),
                    static_cast<std::int64_t>(scaled % scale), places);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

std::string Number::toPercentText() const {
    const Number percent = *this * 100;
    return (percent.isFault() ? fmt::format("{:.2f}", toDouble() * 100) : percent.toText(2)) + "%";
}

std::string Number::toExactText() const {
    std::string decimal = toText(exactPlaces);
    const Number lowest = inLowestTerms();
    return fromDecimal(decimal) == *this ? decimal : fmt::format("{} / {}", lowest.numerator_, lowest.denominator_);
}

} // namespace emberforge
