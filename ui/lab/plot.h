// What a chart with two axes shows.
#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace emberforge {

struct Axis {
    /// With its unit.
    QString label;
    /// Its values are fractions of 1, and read as percents.
    bool isChance = false;
    /// By default it fits the values, and the upright one starts at 0.
    std::optional<double> most{};
};

struct Datum {
    double x = 0;
    double y = 0;
    /// Stands for x: the name of a point, or the range of a bar.
    QString name{};
    /// More for the tooltip.
    QString note{};
};

struct Series {
    /// Each looks different without its colour. Bars at one x are stacked.
    enum class Form : std::uint8_t { Bars, HatchedBars, Line, DashedLine, Dots, Crosses, Rings };
    enum class Ink : std::uint8_t { Accent, Good, Bad, Dim };

    QString name;
    Form form{};
    Ink ink{};
    std::vector<Datum> data{};

    bool isBars() const { return form == Form::Bars || form == Form::HatchedBars; }
};

/// A labelled line across the plot.
struct Guide {
    Qt::Orientation orientation{};
    double at = 0;
    QString label;
};

struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series{};
    std::vector<Guide> guides{};
    /// In the units of x.
    double barWidth = 1;
    /// Shown if no series has any data.
    QString whenEmpty{};
};

} // namespace emberforge
