// Runs the benchmarks inside a QApplication, offscreen unless a platform is named.
#include "ui/render/theme.h"

#include <QApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setApplicationName("emberforge-bench");
    emberforge::applyTheme(emberforge::Shade::Dark);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
