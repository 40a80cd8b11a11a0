#include "tests/bench/workshop.h"

#include "core/storage/project_store.h"
#include "tests/bench/inputs.h"
#include "ui/render/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace emberforge::bench {

namespace {

QString ourProgram(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

} // namespace

QStringList cli(const QStringList& arguments) {
    return QStringList{ourProgram("emberforge-cli")} + arguments;
}

QStringList tiled(const QString& from, const QString& to) {
    return {"tiled", "--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to};
}

Workshop::Workshop(const Project& project) {
    must(ProjectStore().saveAs(project, toFilePath(path("source"))));
}

double Workshop::run(const QStringList& command) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(path("errors"));
    return secondsOf([&] {
        process.start(command.front(), command.mid(1));
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
            throw std::runtime_error(command.join(' ').toStdString() +
                                     " failed: " + readFile(toFilePath(path("errors"))).value_or("").substr(0, 1000));
        }
    });
}

std::vector<Timing> Workshop::time(const std::vector<Command>& commands) const {
    std::vector<Timing> timings;
    std::vector<std::function<double()>> contestants;
    for (const Command& command : commands) {
        // This run also warms the caches.
        run(QStringList{"time", "--format=%M", "--output=peak"} + command());
        timings.push_back({.peakMebibytes = std::stod(must(readFile(toFilePath(path("peak"))))) / 1024});
        contestants.emplace_back([&] { return run(command()); });
    }
    for (auto timing = timings.begin(); const double seconds : mediansOf(contestants)) {
        timing++->seconds = seconds;
    }
    return timings;
}

Measurement Workshop::besideTiled(const Command& ours, const QString& file) const {
    const std::vector<Timing> timings = time({ours, [&] { return tiled(file, "again_" + file); }});
    return {timings[0], "Tiled", timings[1]};
}

Timing Workshop::timeToShow(const QString& program, const QByteArray& widgetClass) const {
    double peak = 0;
    const auto startOnce = [&] {
        // Qt's own log tells when it draws and flushes, so the programs need no hook.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setReadChannel(QProcess::StandardError);
        const double seconds = secondsOf([&] {
            process.start(ourProgram(program), {path("source")});
            for (bool drawn = false;;) {
                if (!process.canReadLine() && !process.waitForReadyRead()) {
                    throw std::runtime_error(program.toStdString() + " has shown no " + widgetClass.toStdString());
                }
                const QByteArray line = process.canReadLine() ? process.readLine() : QByteArray();
                drawn = drawn || (line.contains("Drawing") && line.contains(widgetClass));
                if (drawn && line.contains("Flushing")) {
                    return;
                }
            }
        });
        peak = peakMebibytesOf(std::to_string(process.processId()));
        process.kill();
        process.waitForFinished();
        return seconds;
    };
    const double seconds = mediansOf({startOnce})[0];
    return {.seconds = seconds, .peakMebibytes = peak};
}

void Workshop::reset(const char* sample) const {
    QDir(path("target")).removeRecursively();
    run(cli({"new", "target", "--from", sample}));
}

void Workshop::saveInTiled(const QString& file, TiledEncoding encoding) const {
    run(cli({"export", "source", "maps/generated", "-o", "ours.tmx"}));
    if (QFile ours(path("ours.tmx")); encoding != TiledEncoding::Zlib && ours.open(QIODevice::ReadWrite)) {
        // Tiled saves every layer in the encoding of the last one that it has read.
        const QByteArray data = encoding == TiledEncoding::Csv ? "encoding='csv'>0" : "encoding='base64'>AAAAAA==";
        const QByteArray text = ours.readAll().replace(
            "</map>", "<layer name='hidden' visible='0' width='1' height='1'><data " + data + "</data></layer></map>");
        ours.seek(0);
        ours.write(text);
    }
    run(tiled("ours.tmx", file));
}

} // namespace emberforge::bench
