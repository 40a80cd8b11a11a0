// Descriptions and lists of uses are made from the data.
#include "core/model/description.h"
#include "core/model/references.h"
#include "tests/support/projects.h"

using namespace emberforge;
using namespace emberforge::test;

class DescriptionTest : public QObject {
    Q_OBJECT

    const Project capital = sample();

    static QString described(const Project& project, const char* path) {
        return QString::fromStdString(describeRecord(project, must(findOwner(project, Path(path))).view));
    }

private slots:
    void itSaysWhatTheRulesSay() {
        for (const char* part : {"2 * weapon.damage", "never missing", "Stunned for 1 turn;", "weapon.charge to 0"}) {
            VERIFY_CONTAINS(described(capital, "abilities/wind_slash"), part);
        }
        VERIFY_CONTAINS(described(capital, "abilities/ember_form"), "Dirt with Burning Ground for 3 rounds");
        VERIFY_CONTAINS(described(capital, "abilities/critical_strike"), "times 2, 20% of the time");
        VERIFY_CONTAINS(described(capital, "statuses/burning_ground"), "deal 25 damage");
    }

    void itFollowsAnEdit() {
        VERIFY_CONTAINS(described(with(capital, "statuses/stunned/name", "Dazed"), "abilities/wind_slash"), "Dazed");
    }

    void aRecordAndAColumnOfOneNameHaveTheirOwnUses() {
        const auto pathsOf = [&](const Referent& referent) {
            QStringList paths;
            for (const Use& use : usesOf(capital, referent)) {
                paths << QString::fromStdString(use.path.text());
            }
            return paths;
        };
        QCOMPARE(pathsOf({TableKind::Abilities, Id("charge")}),
                 QStringList(
                     {"weapons/storm_ruler/skills", "playtests/storm_ruler_kills_yhorm/actions", "tactics/careful"}));
        QCOMPARE(pathsOf({TableKind::Weapons, Id("charge"), true}),
                 QStringList({"abilities/charge/when", "abilities/charge/effects/0/counter",
                              "abilities/charge/modifiers/0/when", "abilities/wind_slash/when",
                              "abilities/wind_slash/effects/2/counter"}));
    }
};

EMBERFORGE_TEST(DescriptionTest)
#include "description_test.moc"
