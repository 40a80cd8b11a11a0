// A designer's work survives full disks, and others changing the files.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "tests/support/cli.h"
#include "tests/support/failing_disk.h"
#include "tests/ui/shell/saved_arena.h"
#include "ui/render/look.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

namespace {

/// While it lives, nothing can be written into the folder, even by root.
class ReadOnly {
public:
    explicit ReadOnly(fs::path folder) : folder_(std::move(folder)) {
        fs::permissions(folder_, fs::perms::owner_read | fs::perms::owner_exec);
        syscall(SYS_capget, &header_, usual_.data());
        std::array none = usual_;
        none[0].effective = 0;
        syscall(SYS_capset, &header_, none.data());
    }
    ~ReadOnly() {
        syscall(SYS_capset, &header_, usual_.data());
        std::error_code ignored;
        fs::permissions(folder_, fs::perms::owner_all, ignored);
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;

private:
    fs::path folder_;
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> usual_{};
};

} // namespace

class SafetyTest : public QObject, SavedArena {
    Q_OBJECT

    const Id map{"test"};

private slots:
    void init() { saveAnew(); }

    void afterAFailedWriteTheEditsStillCountAsUnsaved() {
        EditorDesk desk(&*folder_);
        const Texts before = folder_->contents();
        set(desk, "weapons/broadsword/damage", "31");
        FailingDisk full(0);
        VERIFY_CONTAINS(messageOf(desk.document().save(full)), "No space left");
        QVERIFY(desk.window.isWindowModified());
        QCOMPARE(folder_->contents(), before);
    }

    void aFailedSaveIsShown() {
        EditorDesk desk(&*folder_);
        folder_->write("weapons.yaml", "broadsword: [\n");
        set(desk, "weapons/broadsword/damage", "31");
        QString told;
        desk.whenAsked([&](QDialog& dialog) {
            told = dialog.property("text").toString();
            dialog.reject();
        });
        desk.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(told, "weapons.yaml: it could not be read");
        QVERIFY(desk.window.isWindowModified());
        QCOMPARE(folder_->read("weapons.yaml"), "broadsword: [\n");
    }

    void aReadOnlyFolderOpensAndOffersSaveAs() {
        const Texts before = folder_->contents();
        const ReadOnly readOnly(folder_->path());
        const Folder other;
        EditorDesk desk(&*folder_);
        set(desk, "weapons/broadsword/damage", "31");
        desk.whenAsked([&](QDialog& question) {
            QTest::keyClick(&question, Qt::Key_Return);
            desk.whenAsked([&](QDialog& dialog) {
                auto* line = dialog.findChild<QLineEdit*>("folder");
                line->setText(QString::fromStdString(other.path().string()));
                QTest::keyClick(line, Qt::Key_Return);
            });
            VERIFY_CONTAINS(question.property("text").toString(), "Permission denied");
        });
        desk.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(numberAt(must(ProjectStore::open(other.path())).project(), "weapons/broadsword/damage"), 31);
        QVERIFY(!desk.window.isWindowModified());
        QCOMPARE(folder_->contents(), before);
    }

    void twoEditorsKeepEachOthersWork() {
        EditorDesk one(&*folder_);
        EditorDesk other(&*folder_);
        set(one, "weapons/broadsword/damage", "31");
        set(other, "weapons/giant_axe/damage", "51");
        for (const EditorDesk* desk : {&one, &other}) {
            desk->window.findChild<QAction*>("save")->trigger();
        }
        QTRY_VERIFY(one.project() == other.project());
        const Project saved = must(ProjectStore::open(folder_->path())).project();
        QCOMPARE(numberAt(saved, "weapons/broadsword/damage"), 31);
        QCOMPARE(numberAt(saved, "weapons/giant_axe/damage"), 51);
        QVERIFY(saved == one.project() && !one.window.isWindowModified() && !other.window.isWindowModified());
    }

    void filesOfEveryKindComeChangeAndGo() {
        EditorDesk desk(&*folder_);
        set(desk, "actors/yhorm/hp", "1");
        const auto isFollowed = [&] {
            return desk.project() == with(must(ProjectStore::open(folder_->path())).project(), "actors/yhorm/hp", "1");
        };
        for (const char* name : {"formulas.yml", "maps/new.yml", "stamps/new.yaml", "tactics/new.txt", "art/a/b.svg"}) {
            for (const char* text : {"name: {}\n", "other: {}\n"}) {
                folder_->write(name, text);
                QVERIFY(!isFollowed());
                QTRY_VERIFY2(isFollowed(), name);
            }
            fs::remove(folder_->path() / name);
            QTRY_VERIFY2(isFollowed(), name);
        }
    }

    void aPictureShowsNothingFromOutsideTheProject() {
        const Folder outside;
        const QString secret = QString::fromStdString((outside.path() / "secret.png").string());
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(secret));
        const auto svg = [](const QString& link, const QString& head = {}) {
            return head + "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " +
                   "viewBox='0 0 4 4'><image width='4' height='4' " + link + "/></svg>";
        };
        const auto isRed = [](const QString& text) {
            const Project project = sample("starter", {{"art/a.svg", text.toStdString()}});
            return Look::ofPicture(project, "art/a.svg").image(8).pixelColor(4, 4) == Qt::red;
        };
        const QString png = QByteArray::fromStdString(outside.read("secret.png")).toBase64();
        QVERIFY(isRed(svg("xlink:href='data:image/png;base64," + png + "'")));
        const QString named = svg("xlink:href='" + secret + "'");
        const QString nested = named.toUtf8().toBase64();
        for (const QString& text : {named, svg("xlink:href='data:image/svg+xml;base64," + nested + "'"),
                                    svg("xlink:href='data:image/png;base64," + png + " base64," + nested + "'"),
                                    svg("", "<!DOCTYPE svg [<!ATTLIST image xlink:href CDATA '" + secret + "'>]>")}) {
            QVERIFY2(!isRed(text), qPrintable(text));
        }
    }

    void aCleanProjectReloadsAsAnUndoStep() {
        EditorDesk desk(&*folder_);
        setOnDisk("weapons/broadsword/damage", "44");
        QTRY_COMPARE(numberAt(desk.project(), "weapons/broadsword/damage"), 44);
        QVERIFY(!desk.window.isWindowModified());
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(numberAt(desk.project(), "weapons/broadsword/damage"), 30);
    }

    void anEditedOneMergesByFieldCellAndEntity() {
        EditorDesk desk(&*folder_);
        set(desk, "weapons/broadsword/hit", "10%");
        desk.document().apply("Paint", placeEntity(paintCells(desk.project(), map, std::array{Cell{3, 0}}, Glyph{'#'}),
                                                   map, {TableKind::Actors, Id("undead")}, {1, 1}));
        ProjectStore other = must(ProjectStore::open(folder_->path()));
        const Project theirs = paintCells(with(other.project(), "weapons/broadsword/damage", "44"), map,
                                          std::array{Cell{3, 1}}, Glyph{'_'});
        must(other.save(must(placeEntity(theirs, map, {TableKind::Objects, Id("bonfire")}, {2, 1}))));
        desk.key(Qt::Key_S, Qt::ControlModifier);

        const Project saved = must(ProjectStore::open(folder_->path())).project();
        QCOMPARE(std::pair(textAt(saved, "weapons/broadsword/hit"), textAt(saved, "weapons/broadsword/damage")),
                 std::pair(std::string("10%"), std::string("44")));
        QCOMPARE(rowsOf(saved, "test"), "...#|..._");
        QCOMPARE(MapView::find(saved, map)->entities().size(), 3U);
    }

    void aTrueConflictIsAskedAbout() {
        EditorDesk desk(&*folder_);
        set(desk, "weapons/broadsword/damage", "31");
        setOnDisk("weapons/broadsword/damage", "44");
        const Texts theirs = folder_->contents();
        desk.answer("Decide Later");
        desk.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder_->contents(), theirs);
        desk.answer("Keep Mine");
        desk.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(numberAt(must(ProjectStore::open(folder_->path())).project(), "weapons/broadsword/damage"), 31);
    }

    void aConflictOverADeletedRecordSaysThatItsUsesStayRemoved() {
        EditorDesk desk(&*folder_);
        desk.document().apply("Delete", removeRecord(desk.project(), {TableKind::Weapons, Id("giant_axe")}));
        setOnDisk("weapons/giant_axe/damage", "5");
        QString asked;
        desk.whenAsked([&](QDialog& question) {
            asked = question.property("text").toString();
            question.reject();
        });
        desk.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(asked, "Giant Axe: deleted here");
    }

    void whatIsBeingTypedWaitsForEnterAndIsThenAskedAbout() {
        EditorDesk desk(&*folder_);
        desk.goTo("Broadsword");
        auto& damage = shown<QLineEdit>("damage");
        damage.setFocus();
        damage.selectAll();
        desk.type("5");
        setOnDisk("weapons/broadsword/damage", "66");
        const Texts theirs = folder_->contents();
        QTest::qWait(600);
        desk.type("5");
        bool wasAsked = false;
        desk.whenAsked([&](QDialog& question) {
            wasAsked = true;
            QTest::keyClicks(&question, "dm");
            QTest::keyClick(&question, Qt::Key_Return);
        });
        desk.key(Qt::Key_Return);
        QTRY_VERIFY(wasAsked);
        QCOMPARE(numberAt(desk.project(), "weapons/broadsword/damage"), 55);
        QVERIFY(desk.document().store().hasChangedOnDisk());
        QCOMPARE(folder_->contents(), theirs);
    }

    void anEditFollowsARecordThatTheOtherSideRenames() {
        EditorDesk desk(&*folder_);
        set(desk, "weapons/broadsword/damage", "31");
        desk.document().apply("Rename", renameRecord(desk.project(), {TableKind::Weapons, Id("giant_axe")}, Id("axe")));
        QCOMPARE(runCli(*folder_, {"rename", ".", "weapons/broadsword", "blade"}).exit, 0);
        setOnDisk("weapons/giant_axe/damage", "51");
        setOnDisk("weapons/blade/price", "3");
        desk.key(Qt::Key_S, Qt::ControlModifier);
        const Project saved = must(ProjectStore::open(folder_->path())).project();
        QCOMPARE(numberAt(saved, "weapons/blade/damage"), 31);
        QCOMPARE(numberAt(saved, "weapons/blade/price"), 3);
        QCOMPARE(numberAt(saved, "weapons/axe/damage"), 51);
        QCOMPARE(saved.table(TableKind::Weapons).size(), sample().table(TableKind::Weapons).size());
    }

    void anOutsideChangeToATacticLeavesTheCaretWhereItWas() {
        folder_->write("tactics/plan.txt", "WAIT\n// b\nTAKE\n");
        EditorDesk desk(&*folder_);
        desk.goTo("Plan");
        auto& code = shown<QPlainTextEdit>("tactic");
        code.setFocus();
        desk.keys({Qt::Key_Down, Qt::Key_End});
        desk.type("c");
        folder_->write("tactics/plan.txt", "// a\nWAIT\n// b\nTAKE\nSTOP\n");
        QTRY_VERIFY(code.toPlainText().startsWith("// a"));
        desk.type("d");
        QCOMPARE(code.toPlainText(), "// a\nWAIT\n// bcd\nTAKE\nSTOP\n");
    }

    void aFileThatBreaksIsNamedAndItsValuesStay() {
        EditorDesk desk(&*folder_);
        const std::string good = folder_->read("weapons.yaml");
        folder_->write("weapons.yaml", "<<<<<<< HEAD\n" + good);
        VERIFY_CONTAINS(shown<QLabel>("notice").text(), "weapons.yaml:1:1: error: a merge conflict");
        set(desk, "actors/yhorm/hp", "1");
        desk.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder_->read("weapons.yaml"), "<<<<<<< HEAD\n" + good);
        QCOMPARE(numberAt(desk.project(), "weapons/broadsword/damage"), 30);
        folder_->write("weapons.yaml", good);
        QTRY_VERIFY(desk.document().store().problems().empty());
    }
};

EMBERFORGE_TEST(SafetyTest)
#include "safety_test.moc"
