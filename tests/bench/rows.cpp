#include "tests/bench/rows.h"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <regex>
#include <utility>

namespace emberforge::bench {

namespace {

std::string figure(double value) {
    return fmt::format("{:.{}f}", value, value < 1 ? 2 : value < 20 ? 1 : 0);
}

std::string textOf(const Timing& timing) {
    return timing.actions > 0 ? figure(timing.actions / timing.seconds / 1e6) + " million/s"
                              : figure(timing.seconds * 1000) + " ms";
}

double speedOf(const Timing& timing) {
    return std::max(timing.actions, 1.0) / timing.seconds;
}

std::string ratioText(double ratio) {
    return ratio < 1 ? "1/" + figure(1 / ratio) : figure(ratio) + "x";
}

/// Gives whether every aim is met.
bool printRow(const Row& row) {
    malloc_trim(0);
    // Linux then takes the present size as the peak.
    std::ofstream("/proc/self/clear_refs") << "5";
    const auto [ours, peerName, peer] = row.measure();
    const double peak = ours.peakMebibytes > 0 ? ours.peakMebibytes : peakMebibytesOf("self");
    const double ratio = peerName.empty() ? 0 : speedOf(ours) / speedOf(peer);

    std::vector<std::string> aims;
    bool met = true;
    const auto judge = [&](bool isAimedAt, const std::string& aim, bool holds) {
        if (isAimedAt) {
            aims.push_back(holds ? aim : fmt::format("**misses {}**", aim));
            met = met && holds;
        }
    };
    const Aim& aim = row.aim;
    judge(aim.milliseconds > 0, fmt::format("{} ms", aim.milliseconds), ours.seconds * 1000 <= aim.milliseconds);
    judge(aim.actionsASecond > 0, fmt::format("{} million/s", aim.actionsASecond / 1e6),
          speedOf(ours) >= aim.actionsASecond);
    judge(aim.timesThePeer > 0, ratioText(aim.timesThePeer), ratio >= aim.timesThePeer);
    judge(aim.lessMemoryThanThePeer, "less memory", peak < peer.peakMebibytes);
    judge(aim.mebibytesHeld > 0, fmt::format("{} MiB held", aim.mebibytesHeld),
          ours.mebibytesHeld <= aim.mebibytesHeld);

    const std::string held = aim.mebibytesHeld > 0 ? fmt::format(", {} MiB held", figure(ours.mebibytesHeld)) : "";
    const std::string peerPeak = peer.peakMebibytes > 0 ? fmt::format(", {:.0f} MiB", peer.peakMebibytes) : "";
    const std::string beside =
        peerName.empty() ? "" : fmt::format("{} {}: {}{}", ratioText(ratio), peerName, textOf(peer), peerPeak);
    fmt::print("| {} | {}{} | {:.0f} | {} | {} |\n", row.what, textOf(ours), held, peak, fmt::join(aims, ", "), beside);
    std::fflush(stdout);
    return met;
}

} // namespace

double secondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> mediansOf(const std::vector<std::function<double()>>& contestants) {
    constexpr std::size_t fewestTurns = 3;
    constexpr std::size_t mostTurns = 301;
    std::vector<std::vector<double>> taken(contestants.size());
    for (double spent = 0; taken[0].size() < fewestTurns || (spent < 0.5 && taken[0].size() < mostTurns);) {
        spent += secondsOf([&] {
            for (std::size_t index = 0; index < contestants.size(); ++index) {
                taken[index].push_back(contestants[index]());
            }
        });
    }
    std::vector<double> medians;
    for (std::vector<double>& seconds : taken) {
        std::ranges::sort(seconds);
        medians.push_back(seconds[seconds.size() / 2]);
    }
    return medians;
}

Timing timingOf(const Work& work, const Work& afterwards) {
    return {mediansOf({[&] {
        const double seconds = secondsOf(work);
        if (afterwards) {
            afterwards();
        }
        return seconds;
    }})[0]};
}

double mebibytesOnTheHeap() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
}

double peakMebibytesOf(const std::string& process) {
    std::ifstream status("/proc/" + process + "/status");
    double kibibytes = 0;
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    status >> kibibytes;
    return kibibytes / 1024;
}

int printTables(const std::vector<Section>& sections, const std::string& filter) {
    const std::regex wanted(filter, std::regex::icase);
    int misses = 0;
    for (const Section& section : sections) {
        bool hasHeading = false;
        for (const Row& row : section.rows) {
            if (!std::regex_search(section.title + ": " + row.what, wanted)) {
                continue;
            }
            if (!std::exchange(hasHeading, true)) {
                fmt::print("\n### {}\n\n| what | measured | peak MiB | aim | speed beside |\n|---|---|---|---|---|\n",
                           section.title);
            }
            misses += printRow(row) ? 0 : 1;
        }
    }
    return misses;
}

} // namespace emberforge::bench
