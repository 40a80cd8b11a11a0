// The formula language: exact arithmetic, precedence, and errors that say what is wrong.
#include "core/model/formulas.h"
#include "tests/support/projects.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class FormulaTest : public QObject {
    Q_OBJECT

    static Result<Expression> bound(const QString& text) {
        static const Project project = sample();
        return Formulas(project).formula(text.toStdString());
    }

private slots:
    void worksOutExactly_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("value");
        const std::initializer_list<std::pair<const char*, const char*>> cases{{"floor(12 / 0.7 * 0.7)", "12"},
                                                                               {"0.1 + 0.2 = 0.3", "1"},
                                                                               {"1 / 3", "1 / 3"},
                                                                               {"2 + 3 * 4", "14"},
                                                                               {"10 - 4 - 3", "3"},
                                                                               {"2 ^ 3 ^ 2", "512"},
                                                                               {"-2 ^ 2", "-4"},
                                                                               {"2 ^ -2", "0.25"},
                                                                               {"80 % * 50", "40"},
                                                                               {"030", "30"},
                                                                               {"=1+2", "3"},
                                                                               {"floor(-0.5)", "-1"},
                                                                               {"ceil(0.1)", "1"},
                                                                               {"round(2.5)", "3"},
                                                                               {"round(-2.5)", "-3"},
                                                                               {"-7 mod 3", "2"},
                                                                               {"min(3, 1, 2)", "1"},
                                                                               {"MAX(3; 5)", "5"},
                                                                               {"clamp(7, 0, 5)", "5"},
                                                                               {"if(1 > 2, 1 / 0, 4)", "4"},
                                                                               {"pick(9, 1, 2, 3)", "3"},
                                                                               {"NOT 1 = 2 AND 3 <> 4", "1"},
                                                                               {"true OR false AND false", "1"},
                                                                               {"abs(2 - 5)", "3"},
                                                                               {"weapons.broadsword.damage * 2", "60"}};
        for (const auto& [formula, value] : cases) {
            QTest::addRow("%s", formula) << formula << value;
        }
    }
    void worksOutExactly() {
        QFETCH(QString, formula);
        QFETCH(QString, value);
        QCOMPARE(must(bound(formula)).constant().toExactText(), value.toStdString());
    }

    void explainsMistakes_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("message");
        QTest::addRow("zero") << "1 / (2 - 2)" << "divides by zero";
        QTest::addRow("zero in a fight") << "self.hp / 0" << "divides by zero";
        QTest::addRow("overflow") << "10 ^ 30" << "too large";
        QTest::addRow("huge power") << "3 ^ 1000000000000" << "too large";
        QTest::addRow("root") << "2 ^ 0.5" << "not a whole number";
        QTest::addRow("open bracket") << "(1 + 2" << "expected ')'";
        QTest::addRow("unit") << "10K" << "before 'K'";
        QTest::addRow("chain") << "1 < 2 < 3" << "do not chain";
        QTest::addRow("misspelt") << "self.hpp" << "did you mean 'self.hp'";
        QTest::addRow("misspelt id") << "is(target, yorm)" << "did you mean 'yhorm'";
        QTest::addRow("arguments") << "floor(1, 2)" << "floor(x)";
        QTest::addRow("deep") << QString(500, '(') + "1" + QString(500, ')') << "nests at most";
        QTest::addRow("long") << QString("1+").repeated(3000) + "1" << "at most 4000 characters";
    }
    void explainsMistakes() {
        QFETCH(QString, formula);
        QFETCH(QString, message);
        VERIFY_CONTAINS(messageOf(bound(formula)), message);
    }

    void whatNeedsAFightIsNotConstant() {
        QVERIFY(!must(bound("roll(1, 6)")).isConstant());
        QVERIFY(!must(bound("target.hp / 2")).isConstant());
    }

    void aNumberIsTheSameHoweverItWasReached() {
        QVERIFY(rc::check([] {
            const auto part = rc::gen::inRange(1, 1000);
            const Number plain = Number::fraction(*part - *part, *rc::gen::element(1, 2, 3, 10));
            Number roundabout = plain;
            // Enough of these would overflow if the terms were never lowered.
            for (int detours = *rc::gen::resize(100, rc::gen::inRange(1, 40)); detours > 0; --detours) {
                const Number factor = Number::fraction(*part, *part);
                roundabout = (roundabout * factor + factor) / factor - 1;
            }
            RC_ASSERT(roundabout == plain);
            RC_ASSERT(roundabout.hash() == plain.hash());
            RC_ASSERT(roundabout.isWhole() == plain.isWhole());
            RC_ASSERT(roundabout.floor() == plain.floor());
            RC_ASSERT(roundabout.toExactText() == plain.toExactText());
            RC_ASSERT(Number(2).power(roundabout - plain + 3) == 8);
            RC_ASSERT(Number::faulty(NumberFault::DivisionByZero) != roundabout - plain);
        }));
    }

    void dividingUndoesMultiplying() {
        QVERIFY(rc::check([] {
            const auto part = rc::gen::inRange(1, 100'000);
            const Number a = Number::fraction(*part - *part, *part);
            const Number b = Number::fraction(*part, *part);
            RC_ASSERT(a * b / b == a);
            RC_ASSERT(a + b - b == a);
            RC_ASSERT(Number(a.floor()) <= a && a < a.floor() + 1);
            RC_ASSERT(must(bound(QString::fromStdString(a.toExactText()))).constant() == a);
        }));
    }
};

EMBERFORGE_TEST(FormulaTest)
#include "formula_test.moc"
