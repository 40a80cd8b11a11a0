// The command that git runs before it merges a file.
#include "app/cli/command_line.h"
#include "core/storage/premerge.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace emberforge::cli {

namespace {

Exit premerge(const Console& console, const std::vector<std::string>& files) {
    ThreeTexts texts;
    for (std::size_t side = 0; side < texts.size(); ++side) {
        Result<std::string> bytes = readFile(files[side]);
        if (!bytes) {
            return console.fail({.message = bytes.error().message, .place = {files[side]}});
        }
        texts[side] = std::move(*bytes);
    }
    const std::optional<ThreeTexts> merged = premerged(console.project, std::move(texts));
    // These are git's scratch copies, and it gives the merge up if this fails.
    for (std::size_t side = 0; merged && side < merged->size(); ++side) {
        if (!(std::ofstream(files[side], std::ios::binary) << (*merged)[side] << std::flush)) {
            return console.fail({.message = "it cannot be written", .place = {files[side]}});
        }
    }
    return console.print({{"merged", merged.has_value()}},
                         fmt::format("{}: {}.", console.project, merged ? "merged by record" : "left to git"));
}

} // namespace

void addGitCommands(CommandLine& line) {
    const auto files = std::make_shared<std::vector<std::string>>();
    CLI::App& command = line.add("premerge", "For git: give three versions of a file the same, merged values",
                                 [=](const Console& console) { return premerge(console, *files); });
    command.get_option("project")->description("The name of the project's file, as in maps/hall.yaml");
    command.add_option("versions", *files, "Copies of it to rewrite: BASE OURS THEIRS")->expected(3)->required();
}

} // namespace emberforge::cli
