// One thing to time: how it is measured, what it aims at, and its line of the table.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace emberforge::bench {

/// Each part is 0 where there is no such aim.
struct Aim {
    double milliseconds = 0;
    double actionsASecond = 0;
    /// As fast as this many times the peer.
    double timesThePeer = 0;
    bool lessMemoryThanThePeer = false;
    double mebibytesHeld = 0;
};

struct Timing {
    double seconds = 0;
    /// If it is a rate that counts: how many actions were played in that time.
    double actions = 0;
    /// Of another process. Where it is 0, this one's peak is shown.
    double peakMebibytes = 0;
    /// What the work has left on the heap, where that is the point.
    double mebibytesHeld = 0;
};

struct Measurement {
    Timing ours;
    std::string peerName{};
    Timing peer{};
};

struct Row {
    std::string what;
    Aim aim;
    /// Throws if the work fails.
    std::function<Measurement()> measure;
};

struct Section {
    std::string title;
    std::vector<Row> rows{};

    void add(std::string what, Aim aim, std::function<Measurement()> measure) {
        rows.push_back({std::move(what), aim, std::move(measure)});
    }
};

using Work = std::function<void()>;

double secondsOf(const Work& work);
/// For each of them, the median of the seconds that it gives. They take turns, so that noise falls on all alike: at
/// least three each, and more for up to half a second.
std::vector<double> mediansOf(const std::vector<std::function<double()>>& contestants);
/// `afterwards` is not timed.
Timing timingOf(const Work& work, const Work& afterwards = {});
double mebibytesOnTheHeap();
/// Of the process with this id, or "self".
double peakMebibytesOf(const std::string& process);

/// Measures and prints, as Markdown, the rows whose section and name hold a match of `filter`. Gives how many miss
/// their aim.
int printTables(const std::vector<Section>& sections, const std::string& filter);

} // namespace emberforge::bench
