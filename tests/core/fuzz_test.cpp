// The fuzz targets keep their promises on their seeds, and on every input that once broke one.
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

using namespace emberforge;

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedPasses() {
        for (const fuzz::Target* target : fuzz::targets) {
            const std::vector<std::string> seeds = target->seeds();
            QVERIFY(seeds.size() >= 5);
            for (const std::string& seed : seeds) {
                QVERIFY_THROWS_NO_EXCEPTION(target->run(seed));
            }
        }
    }
};

EMBERFORGE_TEST(FuzzTest)
#include "fuzz_test.moc"
