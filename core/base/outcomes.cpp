#include "core/base/outcomes.h"

namespace emberforge {

std::uint64_t EveryOutcome::choose(const Weights& weights) {
    if (taken_ == path_.size()) {
        path_.push_back({0, weights.count});
    }
    const std::uint64_t option = path_[taken_++].option;
    probability_ *=
        static_cast<double>(option == 0 ? weights.first : weights.other) / static_cast<double>(weights.total());
    return option;
}

bool EveryOutcome::next() {
    taken_ = 0;
    probability_ = 1;
    while (!path_.empty() && ++path_.back().option == path_.back().count) {
        path_.pop_back();
    }
    return !path_.empty();
}

} // namespace emberforge
