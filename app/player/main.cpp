// emberforge-player: the game alone.
#include "core/checks/checks.h"
#include "ui/play/player_window.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

using namespace emberforge;

namespace {

QString translated(const char* text) {
    return QApplication::translate("main", text);
}

bool hasScreen() {
    return QApplication::platformName() != "offscreen" && QApplication::platformName() != "minimal";
}

int refuse(const std::vector<Problem>& problems) {
    constexpr int mostShown = 10;
    QStringList lines;
    for (const Problem& problem : problems) {
        fmt::print(stderr, "{}\n", problem.text());
        lines << toQString(problem.text());
    }
    if (hasScreen()) {
        QMessageBox box(QMessageBox::Critical, translated("The Game Cannot Start"), lines.mid(0, mostShown).join('\n'));
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return 1;
}

/// An exported game has its project beside the program.
QString projectToPlay(const QStringList& arguments) {
    const QString beside = QDir(QApplication::applicationDirPath()).filePath("project");
    if (!arguments.isEmpty() || QDir(beside).exists() || !hasScreen()) {
        return arguments.value(0, beside);
    }
    return QFileDialog::getOpenFileName(nullptr, translated("Choose a Game"), {},
                                        translated("Emberforge projects (project.yaml project.yml)"));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("emberforge-player");
    QApplication::setApplicationVersion(EMBERFORGE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(translated("Plays a game made with Emberforge."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", translated("A project's folder, or its project.yaml."), "[project]");
    parser.addOptions({{"seed", translated("The same seed gives the same game."), "N"},
                       {"map", translated("Where to start."), "ID"},
                       {"as", translated("The actor to play."), "ID"}});
    parser.process(application);
    applyTheme(Shade::Dark);

    const QString location = projectToPlay(parser.positionalArguments());
    bool isSeed = true;
    const Seed seed = parser.isSet("seed") ? Seed{parser.value("seed").toULongLong(&isSeed)} : randomSeed();
    if (location.isEmpty() || !isSeed) {
        return isSeed ? 0 : refuse({{translated("a seed is a whole number, 0 or more").toStdString()}});
    }
    const Result<ProjectStore> store = ProjectStore::open(toFilePath(location));
    const Start start{.map = Id(parser.value("map").toStdString()), .actor = Id(parser.value("as").toStdString())};
    if (const std::vector<Problem> obstacles =
            store ? obstaclesToPlay(store->project(), *store, start.map) : std::vector{store.error()};
        !obstacles.empty()) {
        return refuse(obstacles);
    }
    Result<Playthrough> run = Playthrough::begin(compile(store->project()), {start, seed});
    if (!run) {
        return refuse({run.error()});
    }
    PlayerWindow window(std::move(*run));
    window.show();
    return QApplication::exec();
}
