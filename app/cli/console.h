// What every command shares: opening the project, and printing results and problems.
#pragma once

#include "core/exchange/json.h"
#include "core/storage/project_store.h"

namespace emberforge::cli {

enum class Exit : int { Done = 0, Failed = 1, WrongUsage = 2 };

struct Console {
    /// As the user typed it.
    std::string project;
    bool json = false;

    /// Prints why not.
    std::optional<ProjectStore> open() const;
    /// To standard error, with a file's name as it is from the working folder.
    void report(Problem problem, const ProjectStore* store = nullptr) const;
    /// If the cause is a file that could not be read, that is reported instead.
    Exit fail(const Problem& problem, const ProjectStore* store = nullptr) const;
    Exit wrongUsage(std::string message) const;
    /// Saves the result of an edit, and says so, or why not.
    Exit save(ProjectStore& store, const Result<Project>& edited) const;
    /// Reports the errors that keep a game from starting on the map.
    bool canPlay(const ProjectStore& store, const Id& map) const;
    /// One or the other, to standard output.
    Exit print(const Json& value, std::string_view text) const;
};

/// Control characters, which could steer a terminal, become spaces. Line breaks stay.
std::string printable(std::string_view text);

} // namespace emberforge::cli
