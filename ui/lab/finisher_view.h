// Find a finisher: searches for a fighter's offensive, and offers it to watch and to save as a tactic.
#pragma once

#include "core/odds/finisher.h"
#include "ui/lab/lab_view.h"

class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace emberforge {

class Verdict;

class FinisherView : public LabView {
    Q_OBJECT

public:
    explicit FinisherView(Document& document);

    void search();

protected:
    void refresh() override;

private:
    bool isCurrent() const;
    void present();
    void presentVerdict();
    void presentName();
    void save();
    Id name() const;

    QSpinBox* moves_;
    Verdict* verdict_;
    QPlainTextEdit* script_;
    QLineEdit* name_;
    QPushButton* save_;
    std::optional<Finisher> found_;
    /// What the search was, or is being, made for.
    Project project_;
    Matchup matchup_;
    std::uint64_t nextSeed_ = 1;
};

} // namespace emberforge
