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

    void formulasAtTheEndsOfTheRangeOfNumbers() {
        for (const char* formula :
             {"roll(9223372036854775807, 6)", "roll(9223372036854775806, 9223372036854775807)",
              "roll(-9223372036854775807 - 1, -9223372036854775807) + roll(1, 2)", "roll(1, 7765) - 72 ^ -6 - 1 - 2"}) {
            QVERIFY_THROWS_NO_EXCEPTION(fuzz::formulas.run(formula));
        }
    }

    void valuesWithNoClearEnd() {
        // The comment seeds the changes that the target makes.
        for (int seed = 0; seed < 60; ++seed) {
            for (const char* rest : {"\n? b\n:c: 2\nd: 3\n", "\nb: 2\nc: 3\nd:\n\n  !tag\n  #...\ne\n\n",
                                     "\nb:\n  - {c: [1, d: ]}\n  - {e: 2}\n  - {f: 3}\n  - {g: 4}\n  - {h: 5}\n"}) {
                QVERIFY_THROWS_NO_EXCEPTION(
                    fuzz::projects.run("starter/weapons.yaml\na: 1 # " + std::to_string(seed) + rest));
            }
        }
    }

    void importedCharactersThatPrintNothing() {
        for (const char* file : {".txt\n#\uFFFF\uFDD0\U0001FFFE#", ".txt\n#\u0085\u00A0\u2028\uFEFF#"}) {
            QVERIFY_THROWS_NO_EXCEPTION(fuzz::imports.run(file));
        }
    }
};

EMBERFORGE_TEST(FuzzTest)
#include "fuzz_test.moc"
