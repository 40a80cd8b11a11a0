#include "core/odds/tuning.h"

#include "core/odds/duel_odds.h"

#include <cmath>
#include <numeric>
#include <set>

namespace emberforge {

namespace {

using Notch = Dial::Notch;

/// Works out each notch once.
class Notebook {
public:
    Notebook(const Project& project, const Matchup& matchup, const Dial& dial, Effort effort)
        : project_(project), matchup_(matchup), dial_(dial), effort_(effort) {}

    Result<void> take(const std::set<Notch>& notches, const Progress& progress) {
        std::vector<CurvePoint> fresh;
        for (const Notch notch : notches) {
            if (notch >= dial_.least() && notch <= dial_.most() && !known_.contains(notch)) {
                fresh.push_back({notch});
            }
        }
        Effort effort = effort_;
        effort.threads = fresh.size() > 1 ? 1 : 0;
        const Result<void> taken = shareOut(fresh.size(), 0, progress, [&](std::size_t piece, std::size_t /*thread*/) {
            CurvePoint& point = fresh[piece];
            return oddsOf(dial_.turnedTo(project_, point.notch), matchup_, effort, progress.silent())
                .map([&](const Odds& odds) { point = {point.notch, odds.win, odds.runs}; });
        });
        for (const CurvePoint& point : fresh) {
            known_.emplace(point.notch, point);
        }
        return taken;
    }
    /// From the lowest notch up.
    std::vector<CurvePoint> all() const {
        const auto values = std::views::values(known_);
        return {values.begin(), values.end()};
    }

private:
    const Project& project_;
    const Matchup& matchup_;
    const Dial& dial_;
    Effort effort_;
    std::map<Notch, CurvePoint> known_;
};

/// Between two neighbouring points.
struct Gap {
    Notch from = 0;
    Notch to = 0;

    Notch width() const { return std::abs(to - from); }
    Notch middle() const { return std::midpoint(from, to); }
};

/// Between the exact points that differ by far more than those on either side of them.
std::set<Notch> middlesOfJumps(const std::vector<CurvePoint>& curve) {
    const auto slopeBefore = [&](std::size_t index) {
        return index == 0 || index == curve.size()
                   ? 0.0
                   : std::abs(curve[index].win - curve[index - 1].win) /
                         static_cast<double>(curve[index].notch - curve[index - 1].notch);
    };
    std::set<Notch> middles;
    for (std::size_t index = 1; index < curve.size(); ++index) {
        const Gap gap{curve[index - 1].notch, curve[index].notch};
        const bool isInside = index > 1 && index + 1 < curve.size();
        const double beside = isInside ? std::min(slopeBefore(index - 1), slopeBefore(index + 1))
                                       : slopeBefore(index - 1) + slopeBefore(index + 1);
        if (gap.width() > 1 && curve[index].runs == 0 && std::abs(curve[index].win - curve[index - 1].win) > 0.02 &&
            slopeBefore(index) > 4 * beside) {
            middles.insert(gap.middle());
        }
    }
    return middles;
}

class Solver {
public:
    Solver(const Project& project, const Matchup& matchup, const Dial& dial, double target, const Progress& progress)
        : dial_(dial), target_(target), progress_(progress), notebook_(project, matchup, dial, {}),
          home_(dial.present().value_or(dial.notchNear(dial.isChance() ? 0.5 : 10))) {}

    Result<Solution> solve() {
        take({home_});
        // Outward in growing strides, until the target lies between two points or is met.
        for (Notch stride = std::max<Notch>(std::abs(home_) / 8, 1);
             outcome_ && crossing().width() == 0 && missOf(nearest()) > same; stride *= 2) {
            take({std::max(home_ - stride, dial_.least()), std::min(home_ + stride, dial_.most())});
            if (home_ - stride <= dial_.least() && home_ + stride >= dial_.most()) {
                break;
            }
        }
        for (Gap gap = crossing(); outcome_ && gap.width() > 1; gap = crossing()) {
            take({gap.middle()});
        }
        // Thresholds make the curve jagged, so a neighbour may come nearer. Among sampled odds that would be luck.
        constexpr Notch neighbours = 8;
        if (const CurvePoint found = nearest(); found.runs == 0 && missOf(found) > same) {
            const auto around = std::views::iota(found.notch - neighbours, found.notch + neighbours + 1);
            take({around.begin(), around.end()});
        }
        for (Gap gap = gapTowardHome(); outcome_ && gap.width() > 1; gap = gapTowardHome()) {
            take({gap.middle()});
        }
        return outcome_.map([&] { return Solution{nearest(), missOf(nearest()) <= 0.01}; });
    }

private:
    static constexpr double same = 1e-11;

    void take(const std::set<Notch>& notches) {
        // How many rounds it will take is not known, so each covers a part of what is left.
        const double from = std::exchange(done_, done_ + (1 - done_) / 10);
        outcome_ = outcome_ ? notebook_.take(notches, progress_.part(from, done_)) : outcome_;
    }

    double missOf(const CurvePoint& point) const { return std::abs(point.win - target_); }

    CurvePoint nearest() const {
        return std::ranges::min(notebook_.all(), [&](const CurvePoint& a, const CurvePoint& b) {
            return std::abs(missOf(a) - missOf(b)) > same ? missOf(a) < missOf(b)
                                                          : std::abs(a.notch - home_) < std::abs(b.notch - home_);
        });
    }

    /// Of the neighbouring points that have the target between them, those nearest the present value. Else no gap.
    Gap crossing() const {
        const std::vector<CurvePoint> all = notebook_.all();
        Gap found;
        const auto away = [&](Notch low, Notch high) {
            return std::min(std::abs(low - home_), std::abs(high - home_));
        };
        for (std::size_t index = 1; index < all.size(); ++index) {
            const CurvePoint& low = all[index - 1];
            const CurvePoint& high = all[index];
            if ((low.win < target_) != (high.win < target_) &&
                (found.width() == 0 || away(low.notch, high.notch) < away(found.from, found.to))) {
                found = {low.notch, high.notch};
            }
        }
        return found;
    }

    /// From the nearest point to the next one toward the present value, where one as good may lie.
    Gap gapTowardHome() const {
        const std::vector<CurvePoint> all = notebook_.all();
        const auto found = std::ranges::find(all, nearest().notch, &CurvePoint::notch);
        const Notch next = found->notch == home_ ? home_ : (found->notch > home_ ? found - 1 : found + 1)->notch;
        return {found->notch, next};
    }

    const Dial& dial_;
    double target_;
    const Progress& progress_;
    Notebook notebook_;
    Notch home_;
    double done_ = 0;
    Result<void> outcome_;
};

} // namespace

Result<std::vector<CurvePoint>> curveOf(const Project& project, const Matchup& matchup, const Dial& dial, Notch from,
                                        Notch to, std::int64_t points, const Progress& progress) {
    std::set<Notch> notches;
    for (std::int64_t point = 0; point < points; ++point) {
        notches.insert(from + (to - from) * point / std::max<std::int64_t>(points - 1, 1));
    }
    if (dial.present() >= std::min(from, to) && dial.present() <= std::max(from, to)) {
        notches.insert(*dial.present());
    }
    Notebook notebook(project, matchup, dial, lightEffort);
    Result<void> taken = notebook.take(notches, progress.part(0, 0.8));
    // A threshold makes a step, which a line between two far points would show as a slope.
    for (std::int64_t spare = points; taken && spare > 0; spare -= std::ssize(notches)) {
        notches = middlesOfJumps(notebook.all());
        if (notches.empty() || std::ssize(notches) > spare) {
            break;
        }
        taken = notebook.take(notches, progress.silent());
    }
    return taken.map([&] { return notebook.all(); });
}

Result<Solution> solveFor(const Project& project, const Matchup& matchup, const Dial& dial, double target,
                          const Progress& progress) {
    return Solver(project, matchup, dial, target, progress).solve();
}

} // namespace emberforge
