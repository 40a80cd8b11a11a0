// Setting and adjusting fields from typed text, one at a time and many at once.
#include "core/edit/entries.h"
#include "tests/support/projects.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class TypedTest : public QObject {
    Q_OBJECT

    const Project capital = sample();
    const Project dungeon = sample("tiered-dungeon");

private slots:
    void textBecomesAValue_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("comma");
        QTest::addColumn<QString>("stored");
        const auto row = [](const char* field, const char* typed, bool comma, const char* stored) {
            QTest::addRow("%s %s %d", field, typed, comma) << field << typed << comma << stored;
        };
        row("delay", "1,5", true, "1.5");
        row("delay", "1,5", false, "1.5");
        row("delay", "1.5", true, "1.5");
        row("delay", "hit * 1,5", true, "hit * 1.5");
        row("delay", "max(1,5)", true, "max(1,5)");
        row("price", "1,200", false, "1200");
        row("price", "1,200", true, "1.2");
        row("price", "1.200", true, "1200");
        row("price", "n/a", false, "N/A");
        row("damage", "= price / 10", false, "price / 10");
        row("damage", "", false, "0");
        row("hit", "75", false, "75%");
        row("hit", "12,5 %", true, "12.5%");
        row("skills", "Spin Attack, charge", false, "spin_attack, charge");
        row("player_only", "YES", false, "true");
        row("damage", "+10%", false, "33");
        row("damage", "-5", false, "25");
        row("damage", "*1,5", true, "45");
        row("damage", "/4", false, "7.5");
        row("hit", "+5", false, "85%");
        row("hit", "-50%", false, "40%");
    }
    void textBecomesAValue() {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(bool, comma);
        QFETCH(QString, stored);
        const Path path = Path("weapons/broadsword") / field.toStdString();
        const Project edited = must(enterTyped(capital, std::array{path}, typed.toStdString(),
                                               comma ? DecimalMark::Comma : DecimalMark::Point));
        QCOMPARE(textAt(edited, path.text()), stored.toStdString());
    }

    void whatDoesNotFitIsRefused() {
        for (const auto& [path, typed, reason] : std::initializer_list<std::array<const char*, 3>>{
                 {"weapons/broadsword/hit", "+50%", "out of range"},
                 {"weapons/broadsword/damage", "/0", "zero"},
                 {"weapons/broadsword/price", "roll(1, 6)", "before a fight"},
                 {"weapons/broadsword/skills", "chrage", "'charge'"},
                 {"weapons/broadsword/inherits", "broadsword", "based on itself"},
                 {"actors/yhorm/behaviour", "fly", "wander"},
                 {"terrain/dirt/glyph", "", "empty"},
                 {"project/columns/3/default", "9", "out of range"},
                 {"weapons/nothing/damage", "1", "no weapon"}}) {
            VERIFY_CONTAINS(messageOf(enterTyped(capital, std::array{Path(path)}, typed)), reason);
        }
    }

    void anAdjustedFormulaStaysAFormula() {
        const Project edited = must(adjustTyped(dungeon, Path("weapons/sword/strength"), "+50%"));
        QCOMPARE(numberAt(edited, "weapons/sword/strength"), 21);
        QCOMPARE(numberAt(with(edited, "weapons/sword/tier", "1"), "weapons/sword/strength"), 15);
    }

    void anInheritedValueIsAdjustedOnce() {
        std::array fields{Path("weapons/melee_weapon/strength"), Path("weapons/sword/strength")};
        QCOMPARE(numberAt(must(enterTyped(dungeon, fields, "*2")), "weapons/sword/strength"), 28);
        std::ranges::reverse(fields);
        QCOMPARE(numberAt(must(enterTyped(dungeon, fields, "*2")), "weapons/sword/strength"), 28);
    }

    void typingWhatIsThereChangesNothing() {
        for (const Project& project : {capital, dungeon, sample("smash-arena")}) {
            forEachOwner(project, [&](const Owner& owner) {
                for (const Field* field : owner.fields) {
                    if (field->kind != FieldKind::Steps && field->kind != FieldKind::Rows) {
                        const Path path = owner.path / field->key;
                        QVERIFY2(must(setTyped(project, path, typedText(owner.view, *field))) == project,
                                 path.text().c_str());
                    }
                }
            });
        }
    }

    void anyTextIsTakenOrRefused() {
        QVERIFY(rc::check([this] {
            const Field* field = *rc::gen::elementOf(std::vector(capital.schema().fields(TableKind::Actors).begin(),
                                                                 capital.schema().fields(TableKind::Actors).end()));
            const auto typed = *rc::gen::resize(
                6, rc::gen::container<std::string>(rc::gen::elementOf(std::string("019+-*/%.,()= hp["))));
            const Path path = Path("actors/yhorm") / field->key;
            const Result<Project> edited = enterTyped(capital, std::array{path}, typed);
            RC_ASSERT(bool(edited ? must(setTyped(*edited, path, textAt(*edited, path.text()))) == *edited
                                  : edited.error().path == path));
        }));
    }
};

EMBERFORGE_TEST(TypedTest)
#include "typed_test.moc"
