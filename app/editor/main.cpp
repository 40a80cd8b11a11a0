// emberforge: the editor.
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv) {
    // Past a limit on file size a write then fails, and the save is undone, instead of the process being killed.
    std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Emberforge");
    QApplication::setApplicationName("Emberforge");
    QApplication::setApplicationVersion(EMBERFORGE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "An editor for turn-based grid games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", QApplication::translate("main", "A project's folder, or its project.yaml."),
                                 "[project]");
    parser.process(application);

    emberforge::MainWindow window;
    if (!parser.positionalArguments().isEmpty()) {
        window.openProject(parser.positionalArguments().front());
    }
    window.show();
    return QApplication::exec();
}
