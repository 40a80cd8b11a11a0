// A scratch folder in which the programs and Tiled are timed as whole processes.
#pragma once

#include "core/model/project.h"
#include "tests/bench/rows.h"

#include <QTemporaryDir>

namespace emberforge::bench {

/// A program and its arguments. It is asked anew for each run, so it may prepare that run or differ from the last.
using Command = std::function<QStringList()>;

enum class TiledEncoding : std::uint8_t { Zlib, Base64, Csv };

QStringList cli(const QStringList& arguments);
/// Tiled loads the one and saves the other.
QStringList tiled(const QString& from, const QString& to);

class Workshop {
public:
    /// Saves it in the folder "source".
    explicit Workshop(const Project& project);

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Gives the seconds that it took.
    double run(const QStringList& command) const;
    /// With each one's peak memory. They take turns.
    std::vector<Timing> time(const std::vector<Command>& commands) const;
    /// Beside Tiled loading and saving `file`.
    Measurement besideTiled(const Command& ours, const QString& file) const;
    /// From the start of one of our programs on "source" until it has put a widget of that class on the screen.
    Timing timeToShow(const QString& program, const QByteArray& widgetClass) const;

    /// Makes the project "target" afresh.
    void reset(const char* sample) const;
    /// Has Tiled write the generated map into the file.
    void saveInTiled(const QString& file, TiledEncoding encoding) const;

private:
    QTemporaryDir folder_;
};

} // namespace emberforge::bench
