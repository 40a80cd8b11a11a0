// The command line, to which each group of commands adds its own.
#pragma once

#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace emberforge::cli {

class CommandLine {
public:
    CommandLine();

    /// A command whose first argument is the project, and which takes --json.
    CLI::App& add(const std::string& name, const std::string& description, std::function<Exit(const Console&)> run);
    Exit run(int argc, char** argv);

private:
    CLI::App app_;
    Console console_;
    Exit exit_ = Exit::Done;
};

// Each is in the file of its name.
void addProjectCommands(CommandLine& line);
void addPlayCommands(CommandLine& line);
void addOddsCommands(CommandLine& line);
void addExchangeCommands(CommandLine& line);
void addGitCommands(CommandLine& line);

} // namespace emberforge::cli
