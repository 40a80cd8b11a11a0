// Saves change as little as they can, and happen wholly or not at all.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/storage/built_in.h"
#include "tests/support/failing_disk.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"

#include <rapidcheck.h>
#include <sys/wait.h>

#include <csignal>

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

class SavingTest : public QObject {
    Q_OBJECT

    static std::string weaponsAfter(const std::string& text, const std::function<Project(Project)>& edit) {
        const ProjectStore store = sampleStore("starter", {{"weapons.yaml", text}});
        return *must(store.filesOf(edit(store.project()))).at("weapons.yaml");
    }
    static Project reopened(const ProjectStore& store, const Project& project) {
        const ProjectStore fresh = ProjectStore::fromFiles({must(store.filesOf(project)), {}});
        return fresh.problems().empty() ? fresh.project() : throw std::runtime_error(fresh.problems().front().text());
    }
    static ProjectStore savedIn(const Folder& folder, const std::string& name = "profane-capital") {
        ProjectStore store = sampleStore(name);
        must(store.saveAs(Project(store.project()), folder.path()));
        return store;
    }
    /// Changes two files, adds one and removes one.
    static Project sweepingEdit(const Project& project) {
        return must(renameRecord(with(project, "weapons/broadsword/damage", "31"), {TableKind::Maps, Id("catacombs")},
                                 Id("crypt")));
    }
    /// In another process. Gives its status, which is 0 if the save ended before that point.
    static int saveUntilKilled(ProjectStore& store, int point) {
        const pid_t child = fork();
        if (child == 0) {
            FailingDisk disk(point, [] { raise(SIGKILL); });
            _exit(store.save(sweepingEdit(store.project()), disk) ? 0 : 1);
        }
        int status = 1;
        waitpid(child, &status, 0);
        return status;
    }
    static Value unusualValue(const Project& project, const Owner& owner, const Field& field) {
        switch (field.kind) {
        case FieldKind::Steps: {
            Value::List steps;
            std::ranges::for_each(stepKinds(field.steps),
                                  [&](const StepKind& kind) { steps.push_back(newStep(project, kind)); });
            return Value(std::move(steps));
        }
        case FieldKind::Rows:
            return Value(Grid(3, 2, Glyph{'#'}));
        case FieldKind::Cell:
            return Value(Cell{7, 9});
        case FieldKind::References:
        case FieldKind::Words:
            return Value(Value::List{Value(std::string("no")), Value(std::string("a, b"))});
        case FieldKind::Flag:
            return Value(std::string(owner.view.flag(field) ? "false" : "true"));
        default:
            return Value(fmt::format("max({}, 1) # {}", field.key.size(), owner.path.size()));
        }
    }

private slots:
    void oneValueChangesOneLineAndEverythingElseSurvives() {
        const auto setting = [](const char* path, const char* typed) {
            return [=](Project project) { return with(std::move(project), path, typed); };
        };
        QCOMPARE(weaponsAfter(
                     "\xEF\xBB\xBF# Blades\r\nsword:   # sharp\r\n    damage:  20   # tuned\r\n    name: 'Sword'\r\n",
                     setting("weapons/sword/damage", "25")),
                 "\xEF\xBB\xBF# Blades\r\nsword:   # sharp\r\n    damage:  25   # tuned\r\n    name: 'Sword'\r\n");
        QCOMPARE(weaponsAfter("sword:\n  name: 'Sword'\n", setting("weapons/sword/name", "Blade")),
                 "sword:\n  name: 'Blade'\n");
        QCOMPARE(weaponsAfter("sword:\r\n    damage: 20 # tuned", setting("weapons/sword/hit", "80")),
                 "sword:\r\n    damage: 20 # tuned\r\n    hit: 80%");
        QCOMPARE(weaponsAfter("sword: {damage: 20,  odd: x}\n", setting("weapons/sword/damage", "max(1, 2)")),
                 "sword: {damage: \"max(1, 2)\",  odd: x}\n");
        QCOMPARE(weaponsAfter("sword:\n  damage: 20\n  # rarely\n  hit: 5%\n  kind: x\n",
                              setting("weapons/sword/hit", "100%")),
                 "sword:\n  damage: 20\n  # rarely\n  kind: x\n");
        QCOMPARE(weaponsAfter("sword:\n  damage: # later\n  hit: 5%\n", setting("weapons/sword/damage", "3")),
                 "sword:\n  damage: 3 # later\n  hit: 5%\n");
    }

    void commentsSurviveRecordsComingAndGoing() {
        const std::string text =
            "# Top\nsword:\n  damage: 1 # one\n\n# Heavy\nclub:\n  damage: 2\n\naxe: # last\n  damage: 3\n# End\n";
        QCOMPARE(weaponsAfter(text,
                              [](const Project& p) { return must(removeRecord(p, {TableKind::Weapons, Id("club")})); }),
                 "# Top\nsword:\n  damage: 1 # one\n\n# Heavy\n\naxe: # last\n  damage: 3\n# End\n");
        QCOMPARE(weaponsAfter(text,
                              [](const Project& p) {
                                  return addRecord(
                                             must(renameRecord(p, {TableKind::Weapons, Id("axe")}, Id("hatchet"))),
                                             TableKind::Weapons, "No")
                                      .project;
                              }),
                 "# Top\nsword:\n  damage: 1 # one\n\n# Heavy\nclub:\n  damage: 2\n\nhatchet: # last\n  damage: "
                 "3\n\n\"no\":\n  name: \"No\"\n# End\n");
    }

    void changingAnAnchoredValueLeavesItsAliasesAsTheyRead() {
        QCOMPARE(weaponsAfter("sword: {damage: &d 5} # a\nclub: {damage: *d} # b\n",
                              [](Project p) { return with(std::move(p), "weapons/sword/damage", "6"); }),
                 "sword: {damage: &d 6} # a\nclub: {damage: 5} # b\n");
        QCOMPARE(weaponsAfter("sword: &s {damage: 5}\nclub:\n  <<: *s # shared\n  hit: 5%\n",
                              [](Project p) { return with(std::move(p), "weapons/club/damage", "6"); }),
                 "sword: &s {damage: 5}\nclub:\n  <<: *s # shared\n  hit: 5%\n  damage: 6\n");
    }

    void aRecordThatMergesAnotherKeepsItsOwnLines() {
        const std::string own = "  # keep me\n  name: 'Big' # and me\n  player_only: True\n";
        const std::string others = "axe: &a {damage: 1}\nadze: *a\n";
        const std::string text = "sword: &s {damage: 20}\nbig:\n  <<: *s\n" + own + others;
        QCOMPARE(weaponsAfter(text, [](Project p) { return with(std::move(p), "weapons/sword/damage", "21"); }),
                 "sword: &s {damage: 21}\nbig:\n  <<: *s\n" + own + "  damage: 20\n" + others);
        QCOMPARE(weaponsAfter(text, [](Project p) { return with(std::move(p), "weapons/sword/price", "3"); }),
                 "sword: &s {price: 3, damage: 20}\nbig:\n" + own + "  damage: 20\n" + others);
        QCOMPARE(weaponsAfter(text, [](Project p) { return clearValue(std::move(p), Path("weapons/big/damage")); }),
                 "sword: &s {damage: 20}\nbig:\n" + own + others);
    }

    void aPairWithoutBracesEndsWhereItsValueDoes() {
        const std::string odd = "a: {odd: [1, b: ]}\nc: {odd: [d: 2]}\n";
        QCOMPARE(weaponsAfter(odd + "e: {damage: 1} # f\n",
                              [](Project p) { return with(std::move(p), "weapons/e/damage", "2"); }),
                 odd + "e: {damage: 2} # f\n");
    }

    void quotesStayAroundWhatIsRewritten() {
        QCOMPARE(weaponsAfter("'club':\n  name: 'Club'\n  notes: \"x\"\n",
                              [](const Project& p) {
                                  const Project edited =
                                      with(with(p, "weapons/club/name", "Bob's"), "weapons/club/notes", "it's");
                                  return must(renameRecord(edited, {TableKind::Weapons, Id("club")}, Id("bat")));
                              }),
                 "'bat':\n  name: 'Bob''s'\n  notes: \"it's\"\n");
    }

    void awkwardNamesComeBackAsTyped() {
        const ProjectStore store = sampleStore();
        for (const std::string_view name : awkwardNames()) {
            const Project back = reopened(store, with(with(store.project(), "weapons/broadsword/name", name),
                                                      "maps/catacombs/entities/0/name", name));
            QCOMPARE(textAt(back, "weapons/broadsword/name"), std::string(name));
            QCOMPARE(textAt(back, "maps/catacombs/entities/0/name"), std::string(name));
        }
    }

    void everyFieldOfEveryRecordSurvives() {
        const ProjectStore store = sampleStore("starter");
        Project project = store.project();
        for (const TableKind table : allTables) {
            project = addRecord(std::move(project), table, "Odd One").project;
        }
        // The second pass reaches the fields of the steps that the first has added.
        int changed = 0;
        for (const bool ofSteps : {false, true}) {
            forEachOwner(Project(project), [&](const Owner& owner) {
                for (const Field* field : (owner.kind != nullptr) == ofSteps ? owner.fields : FieldList()) {
                    if (field != &fields::inherits && (owner.kind == nullptr || field != &owner.kind->lead())) {
                        const Project before = std::exchange(
                            project, setValue(project, owner.path / field->key, unusualValue(project, owner, *field)));
                        changed += before != project ? 1 : 0;
                    }
                }
            });
        }
        QVERIFY(changed > 300);
        QVERIFY(reopened(store, project) == project);
    }

    void paintSaveUndoSaveRestoresEveryByte() {
        const Folder folder;
        ProjectStore store = savedIn(folder);
        const Project original = store.project();
        const Texts before = folder.contents();
        const auto untouched = fs::last_write_time(folder.path() / "weapons.yaml");
        must(store.save(paintCells(original, Id("catacombs"), std::array{Cell{0, 0}}, Glyph{'.'})));
        Texts expected = before;
        expected["maps/catacombs.yaml"][expected["maps/catacombs.yaml"].find('#')] = '.';
        QCOMPARE(folder.contents(), expected);
        must(store.save(original));
        QCOMPARE(folder.contents(), before);
        QVERIFY(fs::last_write_time(folder.path() / "weapons.yaml") == untouched);
    }

    void anyEditsSurviveAndUndoingThemRestoresTheBytes() {
        QVERIFY(rc::check([] {
            const ProjectStore store = sampleStore(*rc::gen::elementOf(sampleNames()));
            SeededDice dice{Seed{*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())}};
            Project project = store.project();
            for (int edit = 0; edit < 25; ++edit) {
                project = randomEdit(project, dice);
            }
            RC_ASSERT(reopened(store, project) == project);
            const Folder folder;
            ProjectStore saved = store;
            must(saved.saveAs(store.project(), folder.path()));
            const Texts before = folder.contents();
            must(saved.save(project));
            // This file opens with a comment, which would be gone had it been written afresh.
            RC_ASSERT(folder.read("abilities.yaml").starts_with("# "));
            must(saved.save(store.project()));
            RC_ASSERT(folder.contents() == before);
        }));
    }

    void aFailureAtAnyPointLeavesTheOldProject() {
        for (int point = 0;; ++point) {
            const Folder folder;
            ProjectStore store = savedIn(folder);
            const Project original = store.project();
            const Texts before = folder.contents();
            FailingDisk disk(point);
            if (store.save(sweepingEdit(original), disk)) {
                QVERIFY(must(ProjectStore::open(folder.path())).project() == sweepingEdit(original));
                QVERIFY(point > 10);
                return;
            }
            QCOMPARE(folder.contents(), before);
            QVERIFY(store.project() == original);
        }
    }

    void aKillAtAnyPointLeavesTheOldProjectOrTheNew() {
        int oldOnes = 0;
        int newOnes = 0;
        for (int point = 0, status = 1; status != 0; ++point) {
            const Folder folder;
            ProjectStore store = savedIn(folder);
            const Project original = store.project();
            status = saveUntilKilled(store, point);
            const Project found = must(ProjectStore::open(folder.path())).project();
            QVERIFY(found == original || found == sweepingEdit(original));
            ++(found == original ? oldOnes : newOnes);
            QVERIFY(!fs::exists(folder.path() / ".emberforge-save"));
        }
        QVERIFY(oldOnes > 10 && newOnes >= 2);
    }

    void whatIsChangedAfterAKillIsNeverRolledBack() {
        int warned = 0;
        for (int point = 0, status = 1; status != 0; ++point) {
            const Folder folder;
            ProjectStore store = savedIn(folder);
            const std::string weapons = folder.read("weapons.yaml");
            status = saveUntilKilled(store, point);
            const bool wasReplaced = folder.read("weapons.yaml") != weapons;
            const bool wasJournalled = fs::exists(folder.path() / ".emberforge-save/journal");
            for (const char* name : {"weapons.yaml", "maps/catacombs.yaml", "maps/crypt.yaml"}) {
                // A new file, as editors and git write one, and not the old one's second name.
                fs::remove(folder.path() / name);
                folder.write(name, "# mine\n");
            }
            const ProjectStore opened = must(ProjectStore::open(folder.path()));
            if (status != 0 && wasReplaced && wasJournalled) {
                QCOMPARE(folder.read("weapons.yaml.before-save"), weapons);
                QVERIFY(!opened.warnings().empty());
                ++warned;
            }
            for (const char* name : {"weapons.yaml", "maps/catacombs.yaml", "maps/crypt.yaml"}) {
                QCOMPARE(folder.read(name), "# mine\n");
            }
        }
        QVERIFY(warned > 0);
    }

    void theSameChangeArrivingAfterAKillStays() {
        for (int point = 0, status = 1; status != 0; ++point) {
            const Folder folder;
            ProjectStore store = savedIn(folder);
            const Project edited = sweepingEdit(store.project());
            const Files merged = must(store.filesOf(edited));
            status = saveUntilKilled(store, point);
            fs::remove(folder.path() / "maps/catacombs.yaml");
            for (const auto& [name, bytes] : merged) {
                fs::remove(folder.path() / name);
                folder.write(name, *bytes);
            }
            const ProjectStore opened = must(ProjectStore::open(folder.path()));
            QVERIFY(opened.project() == edited && opened.warnings().empty());
        }
    }

    void permissionsAndInnerLinksAreKept() {
        const Folder folder;
        savedIn(folder);
        fs::create_directory(folder.path() / "data");
        fs::rename(folder.path() / "weapons.yaml", folder.path() / "data/blades.yaml");
        fs::create_symlink("data/blades.yaml", folder.path() / "weapons.yaml");
        fs::permissions(folder.path() / "data/blades.yaml", fs::perms::owner_read | fs::perms::owner_write);
        fs::permissions(folder.path() / "maps/catacombs.yaml", fs::perms::owner_all);
        ProjectStore store = must(ProjectStore::open(folder.path()));
        must(store.save(sweepingEdit(store.project())));
        QVERIFY(fs::status(folder.path() / "maps/crypt.yaml").permissions() == fs::perms::owner_all);
        QVERIFY(fs::is_symlink(folder.path() / "weapons.yaml"));
        VERIFY_CONTAINS(QString::fromStdString(folder.read("data/blades.yaml")), "damage: 31");
        QVERIFY(fs::status(folder.path() / "data/blades.yaml").permissions() ==
                (fs::perms::owner_read | fs::perms::owner_write));
    }

    void whicheverFileIsBrokenTheRestOpensAndNoEditTouchesIt() {
        const ProjectStore whole = sampleStore();
        for (const std::string& name : whole.fileNames()) {
            const std::optional<Path> part = partOfFile(name);
            if (!part) {
                continue;
            }
            const Folder folder;
            const ProjectStore before = savedIn(folder);
            const std::string broken = "a: 1\n<<<<<<< HEAD\n" + folder.read(name);
            folder.write(name, broken);
            // Opened broken, or broken while it was open, when its last good values stay.
            for (const ProjectStore& store : {must(ProjectStore::open(folder.path())), must(before.reopened())}) {
                QCOMPARE(store.problems().size(), 1U);
                QVERIFY(store.problems().front().place == (Place{name, 2, 1}));
                const std::map<Path, Value> parts = partsOf(store.project());
                for (const auto& [other, value] : partsOf(whole.project())) {
                    QVERIFY(other == *part || parts.at(other) == value);
                }
                Project renamed = whole.project();
                if (const std::optional<RecordKey> record = RecordKey::of(*part)) {
                    renamed = must(renameRecord(renamed, *record, Id("other")));
                }
                for (const Project& edited : {sweepingEdit(whole.project()), renamed, Project()}) {
                    const Result<Files> files = store.filesOf(edited);
                    QVERIFY2(!files || (files->contains(name) && *files->at(name) == broken), name.c_str());
                }
            }
        }
    }

    void whatCouldNotBeReadAgainIsNotWritten() {
        const ProjectStore store = sampleStore("starter", {{"weapons.yaml", "sword: {}\n"}});
        Project project = store.project();
        project.editTable(TableKind::Weapons).editFields(0).set(std::string(2000, 'k'), Value(std::string("1")));
        project.editTable(TableKind::Weapons).editFields(0).set("name", Value(std::string("Sword")));
        VERIFY_CONTAINS(messageOf(store.filesOf(project)), "cannot be written back");
    }

    void aRowWithNoGlyphsCostsNoComment() {
        const ProjectStore store = sampleStore("starter", {{"maps/m.yaml", "# kept\nrows: ['..', '', '..']\n"}});
        const Project painted = paintCells(store.project(), Id("m"), std::array{Cell{0, 0}}, Glyph{'#'});
        QVERIFY(must(store.filesOf(painted)).at("maps/m.yaml")->starts_with("# kept\nrows: |\n  #.\n"));
    }

    void aLongFileIsSplicedWhereverItChanges() {
        std::string text;
        for (int record = 0; record < 9; ++record) {
            text += fmt::format("# {0}\nw{0}:\n  name: >\n    a\n    b\n  damage: 1{0}  # c\n  hit: '5%'\n", record);
        }
        for (int record = 0; record < 9; ++record) {
            const QString expected = QString::fromStdString(text).replace(QString("1%1  #").arg(record), "7  #");
            QCOMPARE(weaponsAfter(
                         text,
                         [&](Project p) { return with(std::move(p), fmt::format("weapons/w{}/damage", record), "7"); }),
                     expected.toStdString());
        }
    }

    void neitherABrokenNorAChangedFileIsOverwritten() {
        const Folder folder;
        savedIn(folder);
        folder.write("objects.yaml", "bonfire: [\n");
        ProjectStore store = must(ProjectStore::open(folder.path()));
        folder.write("weapons.yaml", folder.read("weapons.yaml") + "# theirs\n");
        const Texts before = folder.contents();
        VERIFY_CONTAINS(messageOf(store.save(addRecord(store.project(), TableKind::Objects, "Chest").project)),
                        "could not be read");
        VERIFY_CONTAINS(messageOf(store.save(with(store.project(), "weapons/broadsword/damage", "1"))),
                        "changed on disk");
        QCOMPARE(folder.contents(), before);
        must(store.save(with(store.project(), "actors/yhorm/hp", "1")));
        QCOMPARE(folder.read("objects.yaml"), "bonfire: [\n");
    }
};

EMBERFORGE_TEST(SavingTest)
#include "saving_test.moc"
