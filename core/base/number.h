// Exact fractions, so that formulas give the same result as arithmetic on paper.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace emberforge {

enum class NumberFault : std::uint8_t { DivisionByZero, Overflow, FractionalPower, TooDeep };

/// A fraction, or a fault. A fault passes through arithmetic as NaN does, so a caller checks once.
/// Arithmetic reduces a fraction only when it would not fit otherwise, since that costs more than all the rest.
class Number {
public:
    constexpr Number() = default;
    constexpr Number(std::int64_t whole) : numerator_(whole) {}

    static Number fraction(std::int64_t numerator, std::int64_t denominator);
    static constexpr Number faulty(NumberFault fault) { return {static_cast<std::int64_t>(fault), 0}; }
    /// Reads digits with an optional sign and decimal point, whatever the locale.
    static std::optional<Number> fromDecimal(std::string_view text);

    /// In whatever terms it happens to have. The denominator is positive, unless this is a fault.
    constexpr std::int64_t numerator() const { return numerator_; }
    constexpr std::int64_t denominator() const { return denominator_; }
    Number inLowestTerms() const { return denominator_ <= 1 ? *this : reduced(numerator_, denominator_); }
    /// The same for equal numbers. Whole ones that are near each other stay so.
    std::size_t hash() const {
        const Number lowest = inLowestTerms();
        return static_cast<std::size_t>(lowest.numerator_) +
               0x9E3779B1U * static_cast<std::size_t>(lowest.denominator_);
    }
    constexpr bool isFault() const { return denominator_ == 0; }
    constexpr bool isWhole() const { return denominator_ == 1 || (!isFault() && numerator_ % denominator_ == 0); }
    /// As a condition: anything but zero holds, and a fault does not.
    constexpr bool holds() const { return numerator_ != 0 && !isFault(); }
    std::string_view faultText() const;

    /// Rounds down. A fault gives 0.
    constexpr std::int64_t floor() const {
        if (denominator_ <= 1) {
            return numerator_ * denominator_;
        }
        return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0);
    }
    double toDouble() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }
    /// For people: rounded to at most `places` decimals, with no trailing zeros.
    std::string toText(int places = 4) const;
    std::string toPercentText() const;
    /// Reads back as the same number: a decimal where one is exact, else "a / b".
    std::string toExactText() const;
    Number power(Number exponent) const;

    friend Number operator+(Number a, Number b) {
        std::int64_t sum = 0;
        const bool simple =
            a.denominator_ == 1 && b.denominator_ == 1 && !__builtin_add_overflow(a.numerator_, b.numerator_, &sum);
        return simple ? Number(sum) : add(a, b);
    }
    friend Number operator*(Number a, Number b) {
        std::int64_t product = 0;
        const bool simple =
            a.denominator_ == 1 && b.denominator_ == 1 && !__builtin_mul_overflow(a.numerator_, b.numerator_, &product);
        return simple ? Number(product) : multiply(a, b);
    }
    friend Number operator-(Number a) { return a * -1; }
    friend Number operator-(Number a, Number b) { return a + -b; }
    friend Number operator/(Number a, Number b);
    friend constexpr bool operator==(Number a, Number b) {
        return a.denominator_ == b.denominator_ ? a.numerator_ == b.numerator_
                                                : !a.isFault() && !b.isFault() && std::is_eq(a <=> b);
    }
    friend constexpr std::strong_ordering operator<=>(Number a, Number b) {
        return Wide{a.numerator_} * b.denominator_ <=> Wide{b.numerator_} * a.denominator_;
    }

private:
    __extension__ using Wide = __int128;

    constexpr Number(std::int64_t numerator, std::int64_t denominator)
        : numerator_(numerator), denominator_(denominator) {}
    static Number reduced(Wide numerator, Wide denominator);
    static Number fitted(Wide numerator, Wide denominator);
    static Number add(Number a, Number b);
    static Number multiply(Number a, Number b);

    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;
};

} // namespace emberforge
