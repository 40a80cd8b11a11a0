// The chance to win against one field, and solving for the value that gives a wanted chance.
#pragma once

#include "core/odds/tuning.h"
#include "ui/lab/lab_view.h"

class QDoubleSpinBox;
class QSpinBox;

namespace emberforge {

class ChoiceBox;
class PlotChart;

class TuningView : public LabView {
    Q_OBJECT

public:
    explicit TuningView(Document& document);

protected:
    void refresh() override;

private:
    void offerFields();
    void fitRange();
    void findCurve();
    void solve();
    void presentCurve();
    void presentSolution();
    void applySolution();
    void keepTarget();
    double target() const;

    ChoiceBox* field_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QSpinBox* target_;
    QLabel* answer_;
    QPushButton* apply_;
    PlotChart* chart_;
    std::optional<Dial> dial_;
    Compared<std::vector<CurvePoint>> curve_;
    std::optional<Solution> solution_;
};

} // namespace emberforge
