// A whole level played many times: how often it is won, what kills the player and where, and each run to watch.
#pragma once

#include "core/odds/simulation.h"
#include "ui/lab/lab_view.h"

class QSpinBox;
class QTreeView;

namespace emberforge {

class ChoiceBox;
class HeatChart;
class MapHeat;
class RunList;
class Verdict;

class LevelView : public LabView {
    Q_OBJECT

public:
    explicit LevelView(Document& document);

protected:
    void refresh() override;

private:
    void present();
    void presentKillers();
    void presentMap();
    void watchRun();

    ChoiceBox* map_;
    ChoiceBox* tactic_;
    QSpinBox* runs_;
    QSpinBox* seed_;
    ChoiceBox* shown_;
    Verdict* verdict_;
    HeatChart* killers_;
    MapHeat* heat_;
    RunList* list_;
    QTreeView* listView_;
    /// What `found_` is of.
    Project project_;
    SimulationPlan plan_;
    Compared<Simulation> found_;
};

} // namespace emberforge
