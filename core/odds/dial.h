// A number of the project that the Lab can turn, notch by notch, to see what it does to a duel.
#pragma once

#include "core/base/number.h"
#include "core/odds/matchup.h"

namespace emberforge {

class Dial {
public:
    /// A value as a count of the dial's steps: ones, or hundredths for a chance and for whatever takes fractions.
    using Notch = std::int64_t;

    /// Fails unless the path names a number or a chance.
    static Result<Dial> of(const Project& project, const Path& field);

    const Path& path() const { return path_; }
    bool isChance() const { return isChance_; }
    /// Turning it puts a plain number in the place of a formula.
    bool isFormula() const { return isFormula_; }
    const std::string& unit() const { return unit_; }
    Notch least() const { return least_; }
    Notch most() const { return most_; }
    /// The nearest to the field's value. None if that is N/A, or needs a fight.
    std::optional<Notch> present() const { return present_; }

    Number valueAt(Notch notch) const { return Number::fraction(notch, notchesPerUnit_); }
    /// Within its range.
    Notch notchNear(double value) const;
    /// As it is written in the field.
    std::string textAt(Notch notch) const;
    Project turnedTo(Project project, Notch notch) const;

private:
    Path path_;
    bool isChance_ = false;
    bool isFormula_ = false;
    std::string unit_;
    std::int64_t notchesPerUnit_ = 1;
    Notch least_ = 0;
    Notch most_ = 0;
    std::optional<Notch> present_;
};

/// The numbers and chances of the two duellists, their weapons, and the abilities and statuses that those name.
std::vector<Path> dialsOf(Project project, const Matchup& matchup);

} // namespace emberforge
