// A designer's work survives full disks, crashes, and others changing the files.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "tests/support/cli.h"
#include "tests/support/failing_disk.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/document/recovery.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTimer>

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

class SafetyTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder_;
    const Id map{"test"};

    void setOnDisk(const QString& path, const QString& value) {
        QCOMPARE(runCli(*folder_, {"set", ".", path, value}).exit, 0);
    }
    static void set(EditorDesk& desk, const char* path, const char* typed) {
        desk.document().apply("Set", with(desk.project(), path, typed));
    }
    static fs::path recoveryFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString() + "/recovery";
    }

    /// Waits for the running editor's copy, and leaves what a crash would: that copy, with no lock on it.
    static void leaveAsACrashWould() {
        std::optional<fs::path> copy;
        QTRY_VERIFY([&] {
            std::error_code ignored;
            for (const auto& entry : fs::directory_iterator(recoveryFolder(), ignored)) {
                copy = fs::exists(entry.path() / "edited/weapons.yaml") &&
                               !fs::exists(entry.path() / "edited/.emberforge-save")
                           ? entry.path()
                           : copy;
            }
            return copy.has_value();
        }());
        QVERIFY(!findLostWork());
        fs::copy(*copy, recoveryFolder() / "crashed", fs::copy_options::recursive);
    }

private slots:
    void init() { writeArena(folder_.emplace(), "profane-capital", "....|....", {"actor: unkindled, at: [0, 0]"}); }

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

    void savingAndRecoveryDoNotDisturbTyping() {
        EditorDesk desk(&*folder_);
        desk.goTo("Broadsword");
        set(desk, "actors/yhorm/hp", "1");
        must(desk.document().save());
        set(desk, "actors/yhorm/hp", "2");
        auto& damage = shown<QLineEdit>("damage");
        damage.setFocus();
        damage.selectAll();
        desk.type("12 + 3");
        desk.key(Qt::Key_Left, Qt::ShiftModifier);
        leaveAsACrashWould();
        QCOMPARE(std::tuple(damage.text(), damage.selectedText(), damage.hasFocus()), std::tuple("12 + 3", "3", true));
        QCOMPARE(desk.document().history().count(), 2);
        findLostWork()->discard();
    }

    void workIsOfferedBackAfterACrash_data() {
        QTest::addColumn<bool>("wasSaved");
        QTest::addRow("saved before") << true;
        QTest::addRow("never saved") << false;
    }
    void workIsOfferedBackAfterACrash() {
        QFETCH(bool, wasSaved);
        {
            EditorDesk desk(wasSaved ? &*folder_ : nullptr);
            if (!wasSaved) {
                desk.click("profane-capital");
            }
            set(desk, "weapons/broadsword/damage", "31");
            leaveAsACrashWould();
        }
        setOnDisk("actors/yhorm/hp", "7");
        MainWindow window;
        QTimer::singleShot(0, [] { QTest::keyClick(&shown<QDialog>("lostWork"), Qt::Key_Return); });
        QTRY_VERIFY(window.document() != nullptr);
        QCOMPARE(numberAt(window.document()->project(), "weapons/broadsword/damage"), 31);
        QCOMPARE(numberAt(window.document()->project(), "actors/yhorm/hp"), wasSaved ? 7 : 500);
        QCOMPARE(window.document()->store().folder().has_value(), wasSaved);
        QVERIFY(window.isWindowModified() && !findLostWork());
    }
};

EMBERFORGE_TEST(SafetyTest)
#include "safety_test.moc"
