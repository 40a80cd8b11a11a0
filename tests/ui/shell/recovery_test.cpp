// A designer's work survives a crash.
#include "tests/ui/shell/saved_arena.h"
#include "ui/document/recovery.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTimer>

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

class RecoveryTest : public QObject, SavedArena {
    Q_OBJECT

    static fs::path recoveryFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString() + "/recovery";
    }

    /// The running editor's, once it is whole.
    static std::optional<fs::path> lastCopy() {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(recoveryFolder(), ignored)) {
            if (fs::exists(entry.path() / "edited/weapons.yaml") &&
                !fs::exists(entry.path() / "edited/.emberforge-save")) {
                return entry.path();
            }
        }
        return std::nullopt;
    }

    /// Waits for that copy, and leaves what a crash would: the same, with no lock on it.
    static void leaveAsACrashWould() {
        std::optional<fs::path> copy;
        QTRY_VERIFY((copy = lastCopy()));
        QVERIFY(!findLostWork());
        fs::copy(*copy, recoveryFolder() / "crashed", fs::copy_options::recursive);
    }

private slots:
    void init() { saveAnew(); }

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

    void editsWithNoPauseBetweenThemAreCopiedToo() {
        EditorDesk desk;
        desk.click("profane-capital");
        QTimer hand;
        int damage = 100;
        connect(&hand, &QTimer::timeout,
                [&] { set(desk, "weapons/broadsword/damage", std::to_string(++damage).c_str()); });
        hand.start(20);
        QTRY_VERIFY(lastCopy());
    }

    void workIsRecoveredThoughTheSettingsAreBroken() {
        folder_->write("project.yaml", "name: [\n");
        {
            EditorDesk desk(&*folder_);
            set(desk, "weapons/broadsword/damage", "31");
            leaveAsACrashWould();
        }
        const std::optional<LostWork> lost = findLostWork();
        QVERIFY(lost);
        lost->discard();
        QCOMPARE(numberAt(lost->project, "weapons/broadsword/damage"), 31);
    }

    void recoveredWorkThatClashesWithTheDiskIsAskedAbout() {
        {
            EditorDesk desk(&*folder_);
            set(desk, "weapons/broadsword/damage", "31");
            set(desk, "actors/yhorm/hp", "7");
            leaveAsACrashWould();
        }
        setOnDisk("weapons/broadsword/damage", "77");
        MainWindow window;
        QTimer answers;
        connect(&answers, &QTimer::timeout, [] {
            const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            for (QAbstractButton* button : question != nullptr ? question->buttons() : QList<QAbstractButton*>()) {
                if (button->text() == "&Recover" || button->text() == "Take the Disk's") {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
        });
        answers.start(5);
        QTRY_VERIFY(window.document() != nullptr);
        QCOMPARE(numberAt(window.document()->project(), "weapons/broadsword/damage"), 77);
        QCOMPARE(numberAt(window.document()->project(), "actors/yhorm/hp"), 7);
    }

    void workFollowsAProjectThatWasMoved() {
        {
            EditorDesk desk(&*folder_);
            set(desk, "weapons/broadsword/damage", "31");
            leaveAsACrashWould();
        }
        const Folder other;
        fs::rename(folder_->path(), other.path() / "moved");
        MainWindow window;
        window.openProject(QString::fromStdString((other.path() / "moved").string()));
        QTimer::singleShot(0, [] { QTest::keyClick(&shown<QDialog>("lostWork"), Qt::Key_Return); });
        QTRY_COMPARE(numberAt(window.document()->project(), "weapons/broadsword/damage"), 31);
        QVERIFY(window.document()->store().folder() == fs::canonical(other.path() / "moved"));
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

EMBERFORGE_TEST(RecoveryTest)
#include "recovery_test.moc"
