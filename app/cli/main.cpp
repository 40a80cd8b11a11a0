// emberforge-cli: everything that needs no window.
#include "app/cli/command_line.h"

#include <csignal>

namespace emberforge::cli {

CommandLine::CommandLine()
    : app_("Emberforge without a window: makes, checks, changes and plays projects.", "emberforge-cli") {
    app_.set_version_flag("--version", EMBERFORGE_VERSION);
    app_.add_flag_callback("--json", [this] { console_.json = true; }, "Print the result as one JSON value");
    app_.require_subcommand(1);
    addProjectCommands(*this);
    addPlayCommands(*this);
    addOddsCommands(*this);
    addExchangeCommands(*this);
    addGitCommands(*this);
}

CLI::App& CommandLine::add(const std::string& name, const std::string& description,
                           std::function<Exit(const Console&)> run) {
    CLI::App& command = *app_.add_subcommand(name, description);
    command.add_option("project", console_.project, "The project's folder, or its project.yaml")->required();
    command.add_flag_callback("--json", [this] { console_.json = true; }, "Print the result as one JSON value");
    command.callback([this, run = std::move(run)] { exit_ = run(console_); });
    return command;
}

Exit CommandLine::run(int argc, char** argv) {
    try {
        app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app_.exit(error) == 0 ? Exit::Done : Exit::WrongUsage;
    }
    return exit_;
}

} // namespace emberforge::cli

int main(int argc, char** argv) {
    // Past a limit on file size a write then fails, and the save is undone, instead of the process being killed.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return static_cast<int>(emberforge::cli::CommandLine().run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return static_cast<int>(emberforge::cli::Exit::Failed);
    }
}
