// emberforge-bench: times the product beside its aims and its peers, offscreen unless a platform is named.
#include "tests/bench/sections.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

#include <fmt/core.h>

using namespace emberforge;
using namespace emberforge::bench;

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // The user's settings and recovery copies are neither read nor touched.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home.path().toLocal8Bit());
    }
    // The offscreen platform warns of each thing that a window would have done.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type != QtWarningMsg) {
            fmt::print(stderr, "{}\n", message.toStdString());
        }
    });
    const QApplication application(argc, argv);
    QApplication::setApplicationName("emberforge-bench");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"seed", "Makes other inputs.", "N", "1"});
    parser.addPositionalArgument("filter", "A regular expression: only rows whose \"Section: what\" it finds.",
                                 "[filter]");
    parser.process(application);

    const Seed seed{parser.value("seed").toULongLong()};
    try {
        const int misses =
            printTables({savingSection(seed), mapSection(seed), editorSection(seed), tableSection(seed),
                         playSection(seed), oddsSection(seed), commandSection(seed), exchangeSection(seed)},
                        parser.positionalArguments().value(0).toStdString());
        fmt::print("\nRows that miss their aim: {}\n", misses);
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
    return 0;
}
