// Runs one test class by its file's name, with Qt Test's options after it: core_tests formula_test -v1.
#include "tests/support/testing.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace {

auto& registered() {
    static std::map<std::string, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool emberforge::test::registerTest(const char* sourceFile, std::unique_ptr<QObject> (*make)()) noexcept {
    return registered().emplace(std::filesystem::path(sourceFile).stem().string(), make).second;
}

int main(int argc, char** argv) {
    const auto test = registered().find(argc > 1 ? argv[1] : "");
    if (test == registered().end()) {
        std::cerr << "Name one of:\n";
        for (const auto& [name, make] : registered()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    // Tests never see, or change, the settings and recovery files of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    for (const auto& [variable, fallback] :
         {std::pair("QT_QPA_PLATFORM", "offscreen"), std::pair("RC_PARAMS", "seed=1")}) {
        if (qEnvironmentVariableIsEmpty(variable)) {
            qputenv(variable, fallback);
        }
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Emberforge");
    QApplication::setApplicationName("Emberforge");
    QStringList arguments = QApplication::arguments();
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
