// A scratch folder in which the command line and Tiled are timed as whole processes.
#pragma once

#include "core/storage/project_store.h"
#include "ui/render/text.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace emberforge::bench {

/// The attributes and data of a layer in one of Tiled's encodings.
inline constexpr auto base64Layer = "encoding='base64'>AAAAAA==";
inline constexpr auto csvLayer = "encoding='csv'>0";

class Workshop {
public:
    Workshop(benchmark::State& state, const Project& project) : state_(state) {
        if (const Result<void> saved = ProjectStore().saveAs(project, toFilePath(folder_.filePath("source"))); !saved) {
            state.SkipWithError(saved.error().text().c_str());
        }
    }

    /// Each gives the seconds that it took.
    double cli(const QStringList& arguments) {
        return run(QApplication::applicationDirPath() + "/emberforge-cli", arguments);
    }
    double tiled(const QString& from, const QString& to) {
        return run("tiled", {"--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to});
    }
    /// Makes the project "target" afresh.
    void reset(const char* sample) {
        QDir(folder_.filePath("target")).removeRecursively();
        cli({"new", "target", "--from", sample});
    }
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Has Tiled write the map `large` into the file. `layer` is one of those above; empty for zlib, as we write it.
    void saveInTiled(const QString& file, const QByteArray& layer) {
        cli({"export", "source", "maps/large", "-o", "ours.tmx"});
        if (QFile ours(path("ours.tmx")); !layer.isEmpty() && ours.open(QIODevice::ReadWrite)) {
            // Tiled saves every layer in the encoding of the last one that it has read.
            const QByteArray hidden =
                "<layer name='hidden' visible='0' width='1' height='1'><data " + layer + "</data></layer></map>";
            const QByteArray text = ours.readAll().replace("</map>", hidden);
            ours.seek(0);
            ours.write(text);
        }
        tiled("ours.tmx", file);
    }
    /// In MiB, by GNU time.
    double peakMemory(const QString& program, const QStringList& arguments) {
        run("time", QStringList{"--format=%M", "--output=peak", program} + arguments);
        return QByteArray::fromStdString(readFile(toFilePath(path("peak"))).value_or("")).trimmed().toDouble() / 1024;
    }

private:
    double run(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state_.SkipWithError(qPrintable(program + " failed: " + process.readAllStandardError()));
        }
        return static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }

    benchmark::State& state_;
    QTemporaryDir folder_;
};

/// Times `ours` in turns with Tiled loading and saving `file`.
inline void besideTiled(benchmark::State& state, Workshop& workshop, const QString& file,
                        const std::function<double()>& ours) {
    double ourTime = 0;
    double theirTime = 0;
    for ([[maybe_unused]] auto turn : state) {
        const double seconds = ours();
        state.SetIterationTime(seconds);
        ourTime += seconds;
        theirTime += workshop.tiled(file, "again_" + file);
    }
    state.counters["tiled_ms"] = benchmark::Counter(theirTime * 1000, benchmark::Counter::kAvgIterations);
    state.counters["times_faster"] = theirTime / ourTime;
}

} // namespace emberforge::bench
