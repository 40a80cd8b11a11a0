// The manual tells the truth: its commands run, its options exist, and its links lead somewhere.
#include "tests/support/cli.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace emberforge::test;

class DocsTest : public QObject {
    Q_OBJECT

    const QDir top_{EMBERFORGE_SOURCE_DIR};

    QString textOf(const QString& path) const {
        QFile file(top_.filePath(path));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QStringList captures(const QString& pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    void addPages() const {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << "README.md";
        for (const QString& name : QDir(top_.filePath("docs")).entryList({"*.md"})) {
            QTest::newRow(qPrintable(name)) << "docs/" + name;
        }
    }

private slots:
    void commandsRun_data() { addPages(); }

    /// In order, in a repository of their own. What builds and installs is left to the scripts that CI runs.
    void commandsRun() {
        QFETCH(const QString, page);
        const Folder folder;
        std::filesystem::copy(EMBERFORGE_SOURCE_DIR "/sample-projects", folder.path() / "sample-projects",
                              std::filesystem::copy_options::recursive);
        const QString blocks = captures("^```sh\n([^`]*)```", textOf(page)).join("").remove("\\\n");
        const QString installChecks = textOf("scripts/check-install") + textOf("scripts/check-example");
        QString script = "git init --quiet\n";
        for (const QString& line : blocks.split('\n', Qt::SkipEmptyParts)) {
            const QString program = line.section(' ', 0, 0);
            if (program.startsWith("scripts/")) {
                QVERIFY2(QFileInfo(top_.filePath(program)).isExecutable(), qPrintable(line));
            } else if (page == "docs/install.md" && program != "emberforge-cli") {
                const QString tool = program == "sudo" ? line.section(' ', 1, 1) : QFileInfo(program).fileName();
                QVERIFY2(installChecks.contains(tool), qPrintable("no check runs " + line));
            } else {
                script += line + '\n';
            }
        }
        QProcess shell;
        shell.setWorkingDirectory(QString::fromStdString(folder.path().string()));
        shell.start("env", {"PATH=" EMBERFORGE_BIN_DIR ":" + qEnvironmentVariable("PATH"), "bash", "-exc", script});
        QVERIFY2(shell.waitForFinished(-1) && shell.exitCode() == 0, shell.readAllStandardError());
    }

    void theCommandsAndOptionsAreThoseOfTheProgram() {
        const Folder folder;
        const QString manual = textOf("docs/cli.md") + textOf("docs/lab.md") + textOf("docs/exchange.md");
        const QStringList commands = captures("^  ([a-z]+)  ", runCli(folder, {"--help"}).out);
        QVERIFY(commands.contains("check"));
        QString help;
        for (const QString& command : commands) {
            QVERIFY2(manual.contains('`' + command), qPrintable(command + " is not in the manual"));
            help += runCli(folder, {command, "--help"}).out;
        }
        const QString option = "(--[a-z][a-z-]+)";
        for (const QString& offered : captures(option, help)) {
            QVERIFY2(offered == "--help" || manual.contains(offered), qPrintable(offered + " is not in the manual"));
        }
        for (const QString& described : captures(option, manual)) {
            QVERIFY2(help.contains(described), qPrintable("there is no " + described));
        }
    }

    void linksLeadSomewhere_data() { addPages(); }

    void linksLeadSomewhere() {
        QFETCH(const QString, page);
        for (const QString& link : captures("\\]\\(([^):]+)\\)", textOf(page))) {
            const QString file = link.startsWith('#') ? page : QFileInfo(page).dir().filePath(link.section('#', 0, 0));
            QVERIFY2(top_.exists(file), qPrintable(link));
            const QString anchor = link.section('#', 1);
            const QString headings = captures("^#+ (.*)", textOf(file))
                                         .join('\n')
                                         .toLower()
                                         .replace(' ', '-')
                                         .remove(QRegularExpression("[^\\w\n-]"));
            QVERIFY2(anchor.isEmpty() || headings.split('\n').contains(anchor), qPrintable(link));
        }
    }
};

EMBERFORGE_TEST(DocsTest)
#include "docs_test.moc"
