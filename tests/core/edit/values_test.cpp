// Values, lists of steps, moves and pictures.
#include "core/edit/moves.h"
#include "core/edit/pictures.h"
#include "core/edit/values.h"
#include "tests/support/projects.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class ValuesTest : public QObject {
    Q_OBJECT

    const Project smash = sample("smash-arena");

    struct Outline {
        std::vector<Path> steps;
        std::vector<Path> lists;
        /// Each step's first key and text.
        std::multiset<std::string> leads;
    };
    static Outline outlineOf(const Project& project) {
        Outline outline;
        forEachOwnerIn(project, must(findOwner(project, Path("abilities/pk_flash"))), [&](const Owner& owner) {
            if (owner.kind != nullptr) {
                outline.steps.push_back(owner.path);
                outline.leads.insert(fmt::format("{} {}", owner.kind->lead().key, owner.view.text(owner.kind->lead())));
            }
            for (const Field* field : owner.fields) {
                if (field->kind == FieldKind::Steps) {
                    outline.lists.push_back(owner.path / field->key);
                }
            }
        });
        return outline;
    }

private slots:
    void aValueThatIsInheritedAnywayIsNotWritten() {
        const Project overridden = with(smash, "actors/kirby/damage", "9");
        QVERIFY(overridden != smash);
        QVERIFY(with(overridden, "actors/kirby/damage", "3.0") == smash);
        QVERIFY(clearValue(overridden, Path("actors/kirby/damage")) == smash);
    }

    void editingAnInheritedListLeavesTheTemplateAlone() {
        const Project edited =
            with(with(smash, "abilities/dodge/inherits", "stone"), "abilities/dodge/effects/0/attack", "1");
        QCOMPARE(numberAt(edited, "abilities/dodge/effects/0/attack"), 1);
        QCOMPARE(numberAt(edited, "abilities/stone/effects/0/attack"), 14);
    }

    void movingStepsLosesNone() {
        QVERIFY(rc::check([this] {
            Project project = smash;
            for (int move = 0; move < 6; ++move) {
                const Outline outline = outlineOf(project);
                const auto below = [](std::size_t end) {
                    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
                };
                const Path& step = outline.steps[below(outline.steps.size())];
                const Path& list = outline.lists[below(outline.lists.size())];
                project = moveStep(project, step, list, below(4));
                RC_ASSERT(outlineOf(project).leads == outline.leads);
            }
        }));
    }

    void aConditionalMoveGoesAheadOfOneThatWouldHideIt() {
        const Project edited = bindMove(smash, Id("ness"), Id("octopus"), Button::Attack, Stick::Side);
        QCOMPARE(textAt(edited, "move_sets/ness/moves/0/ability"), "octopus");
        QVERIFY(std::ranges::none_of(boundMoves(edited, *RecordView::find(edited, {TableKind::MoveSets, Id("ness")})),
                                     [](const BoundMove& move) { return move.hiddenBy.has_value(); }));
        QVERIFY(bindMove(edited, Id("ness"), Id("octopus"), Button::Attack, Stick::Side) == edited);
    }

    void picturesNeverOverwriteEachOther() {
        const AddedPicture first = addPicture(smash, "../My Hero.PNG", "one");
        QCOMPARE(first.picture, "art/my_hero.png");
        QCOMPARE(addPicture(first.project, "my hero.png", "one").picture, "art/my_hero.png");
        QCOMPARE(addPicture(first.project, "my hero.png", "two").picture, "art/my_hero_2.png");
    }
};

EMBERFORGE_TEST(ValuesTest)
#include "values_test.moc"
