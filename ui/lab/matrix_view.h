// Every weapon against every enemy, and each weapon's power against its cost.
#pragma once

#include "core/odds/armoury.h"
#include "ui/lab/lab_view.h"

namespace emberforge {

class ChoiceBox;
class DuelBar;
class HeatChart;
class PlotChart;

class MatrixView : public LabView {
    Q_OBJECT

public:
    explicit MatrixView(Document& document);

signals:
    /// The chosen duel is now the one that was clicked.
    void duelPicked();

protected:
    void refresh() override;

private:
    void presentHeat();
    void presentPower();
    void presentChosen();
    QString nameOfRow(const Duellist& row) const;

    Compared<Matrix> matrix_;
    DuelBar* bar_;
    ChoiceBox* cost_;
    QWidget* heatHolder_;
    HeatChart* heat_;
    PlotChart* power_;
};

} // namespace emberforge
