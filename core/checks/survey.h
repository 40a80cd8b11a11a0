// What the checks share: the project with its maps read once, and the list of findings.
#pragma once

#include "core/checks/checks.h"

namespace emberforge {

struct SurveyedMap {
    MapView view;
    std::vector<Entity> entities;

    const Id& id() const { return view.id(); }
    const Grid& grid() const { return view.grid(); }
};

class Survey {
public:
    Survey(const Project& project, IsCancelled cancelled);

    const Project& project() const { return project_; }
    const Legend& legend() const { return legend_; }
    const std::vector<SurveyedMap>& maps() const { return maps_; }
    const SurveyedMap* findMap(const Id& id) const;
    bool isCancelled() const { return cancelled_ && cancelled_(); }

    /// For each record of the table, and with its cell for each entity that overrides one.
    void forEachOf(TableKind table, void (*check)(Survey&, const RecordView&, const Path&, std::optional<Cell>));

    void report(Problem problem, std::optional<QuickFix> fix = {});
    void report(Severity severity, const SurveyedMap& map, const Entity& entity, std::string message,
                std::optional<QuickFix> fix = {});
    std::vector<Finding> takeFindings() { return std::move(findings_); }

private:
    const Project& project_;
    IsCancelled cancelled_;
    Legend legend_;
    std::vector<SurveyedMap> maps_;
    std::vector<Finding> findings_;
};

} // namespace emberforge
