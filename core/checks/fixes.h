// The quick fixes that several checks offer.
#pragma once

#include "core/base/cell_set.h"
#include "core/checks/survey.h"

namespace emberforge {

QuickFix settingValue(std::string label, Path field, Value value);
QuickFix removingStep(std::string label, Path step);
QuickFix movingEntity(const SurveyedMap& map, const Entity& entity, Cell to);
QuickFix placingEntity(const Project& project, const SurveyedMap& map, const RecordKey& record, Cell at);

/// Safe, open ground with no entity on it. A fix takes the cell that it uses, so that two fixes do not share one.
class FreeCells {
public:
    FreeCells(const Project& project, const SurveyedMap& map) : project_(project), map_(map) {}

    std::optional<Cell> takeNearest(Cell centre, int within = 32, const CellSet* among = nullptr);

private:
    const Project& project_;
    const SurveyedMap& map_;
    /// Worked out when first needed, since most maps need no fix.
    std::optional<CellSet> free_;
};

} // namespace emberforge
