// The commands of emberforge-cli, each as a whole process.
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "tests/bench/workshop.h"

#include <QDir>

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

struct Job {
    std::string_view what;
    QStringList arguments;
    /// For every other run, where the same again would change nothing.
    QStringList inTurn{};
};

Measurement measure(const Job& job, const Size& size, Seed seed) {
    const Workshop workshop(generatedGame(size, seed));
    bool odd = false;
    return {workshop.time({[&] {
        odd = !odd;
        QDir(workshop.path("game")).removeRecursively();
        return cli(odd || job.inTurn.isEmpty() ? job.arguments : job.inTurn);
    }})[0]};
}

} // namespace

Section commandSection(Seed seed) {
    const std::vector<Job> jobs{
        {"check", {"check", "source"}},
        {"get a field", {"get", "source", "weapons/giant_axe/damage"}},
        {"set a field",
         {"set", "source", "weapons/giant_axe/damage", "51"},
         {"set", "source", "weapons/giant_axe/damage", "52"}},
        {"rename a placed actor",
         {"rename", "source", "actors/skeleton", "bones"},
         {"rename", "source", "actors/bones", "skeleton"}},
        {"play 100 rounds", {"play", "source", "--actions", QStringList(100, "wait").join(',')}},
        {"test", {"test", "source"}},
        {"odds", {"odds", "source", "unkindled:storm_ruler", "yhorm", "--tactic", "best"}},
        {"solve", {"solve", "source", "weapons/giant_axe/damage", "unkindled:giant_axe", "skeleton", "--win", "70%"}},
        {"sim 10 runs of 100 rounds", {"sim", "source", "--runs", "10", "--rounds", "100"}},
        {"export the game", {"export", "source", "-o", "game"}},
        {"export all data", {"export", "source", "-o", "data.json"}},
    };
    Section section{"The command line"};
    for (const Job& job : jobs) {
        for (const Size& size : sizes) {
            section.add(fmt::format("{}, {}", job.what, size.name), {}, [=] { return measure(job, size, seed); });
        }
    }
    return section;
}

} // namespace emberforge::bench
