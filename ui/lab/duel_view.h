// One duel in full: its odds, how long it lasts, the health that is left, and what best play does.
#pragma once

#include "ui/lab/lab_view.h"

namespace emberforge {

class PlotChart;
class Verdict;

class DuelView : public LabView {
    Q_OBJECT

public:
    explicit DuelView(Document& document);

protected:
    void refresh() override;

private:
    struct Finding {
        Odds odds;
        /// Beside best play: the chance to win by normal attacks alone.
        std::optional<double> byAttacking{};
    };

    void present(const Compared<Finding>& found);
    void presentHabits(const Finding& finding);

    Verdict* verdict_;
    PlotChart* rounds_;
    PlotChart* health_;
    PlotChart* enemyHealth_;
    QLabel* habits_;
    std::uint64_t nextSeed_ = 1;
};

} // namespace emberforge
