// Runs every design check. The editor's Problems panel and the command line's `check` both show this list.
#pragma once

#include "core/model/map_view.h"
#include "core/storage/project_store.h"

#include <functional>

namespace emberforge {

struct QuickFix {
    /// What it does: "Move it to [3, 4]". Plain text that may quote the user's.
    std::string label;
    /// For the project that was checked.
    std::function<Project(Project)> apply;
};

struct Finding {
    Problem problem;
    std::optional<QuickFix> fix{};
};

/// Asked now and then; once it says yes, the checks stop and their result is incomplete.
using IsCancelled = std::function<bool()>;

/// Errors come first.
std::vector<Finding> checkProject(const Project& project, const IsCancelled& cancelled = {});
/// With the files that could not be read, and with each problem's file and line.
std::vector<Finding> checkProject(const Project& project, const ProjectStore& store, const IsCancelled& cancelled = {});

/// The errors that keep a game from starting on `map`: all but those of maps that its doors do not lead to.
/// An empty id stands for the start map.
std::vector<Problem> obstaclesToPlay(const Project& project, const ProjectStore& store, const Id& map);

} // namespace emberforge
