// Projects in every released format keep opening whole. Those in tests/released are never edited.
#include "tests/support/cli.h"

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensWithNoUnknownKeyAndPassesItsPlaytests() {
        int projects = 0;
        for (const auto& format : fs::directory_iterator(EMBERFORGE_SOURCE_DIR "/tests/released")) {
            for (const auto& project : fs::directory_iterator(format)) {
                const Folder folder;
                fs::copy(project, folder.path(), fs::copy_options::recursive);
                QCOMPARE(runCli(folder, {"check", "."}).out.trimmed(), "No problems.");
                QCOMPARE(runCli(folder, {"test", "."}).exit, 0);
                ++projects;
            }
        }
        QVERIFY(projects >= 3);
    }
};

EMBERFORGE_TEST(ReleasedTest)
#include "released_test.moc"
