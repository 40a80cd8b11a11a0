// The import and export dialogs, driven with keys and the mouse.
#include "core/exchange/pixels.h"
#include "tests/support/projects.h"
#include "ui/document/document.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/render/text.h"
#include "ui/shell/main_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTreeWidget>
#include <QWindow>

using namespace emberforge;
using namespace emberforge::test;

namespace {

struct Editor {
    Folder folder;
    Document document;
    QWidget window;
    ExchangeActions* exchange = new ExchangeActions(document, &window);
    QPointer<QDialog> dialog;

    explicit Editor(const Texts& files = {}, std::string_view sample = "profane-capital")
        : document(sampleStore(sample, files)) {
        window.show();
    }

    void findDialog() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        dialog = window.findChild<QDialog*>();
        if (dialog == nullptr || !QTest::qWaitForWindowActive(dialog)) {
            throw std::runtime_error("no dialog opened");
        }
    }
    void drop(const std::string& name, std::string_view bytes) {
        folder.write(name, bytes);
        exchange->importFile(fromFilePath(folder.path() / name));
        findDialog();
    }
    void startExport(const char* action, const std::string& target) {
        exchange->findChild<QAction*>(action)->trigger();
        findDialog();
        part<QLineEdit>("target")->setText(fromFilePath(folder.path() / target));
    }
    template <typename Widget>
    Widget* part(const char* name) const {
        return dialog->findChild<Widget*>(name);
    }
    QString note() const {
        return part<QListWidget>("notes")->count() > 0 ? part<QListWidget>("notes")->item(0)->text() : QString();
    }
    void confirm() const { QTest::mouseClick(part<QPushButton>("confirm"), Qt::LeftButton); }
    bool isOpen() const { return dialog != nullptr && dialog->isVisible(); }
    /// In the picker that is showing.
    static void pick(const QString& typed) {
        auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(search, typed);
        QTest::keyClick(search, Qt::Key_Return);
    }
};

} // namespace

class ExchangeDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("PATH", EMBERFORGE_BIN_DIR ":" + qgetenv("PATH")); }

    void aMapIsPreviewedMappedAndImportedAsOneStep() {
        Editor editor;
        const Project before = editor.document.project();
        editor.drop("keep.txt", "#C?\n#.B\n");
        auto* mappings = editor.part<QTreeWidget>("mappings");
        QCOMPARE(mappings->topLevelItem(0)->text(2), "Wall");
        QCOMPARE(mappings->topLevelItem(1)->text(2), "New terrain");
        QVERIFY(!editor.part<QLabel>("mapPreview")->pixmap().isNull());
        QTest::mouseClick(mappings->viewport(), Qt::LeftButton, {},
                          mappings->visualItemRect(mappings->topLevelItem(1)).center());
        Editor::pick("cemet");
        QCOMPARE(mappings->topLevelItem(1)->text(2), "Cemetery");
        QVERIFY(editor.document.project() == before);

        QSignalSpy revealed(&editor.document, &Document::revealRequested);
        editor.confirm();
        QCOMPARE(rowsOf(editor.document.project(), "keep"), "#c?|#..");
        QCOMPARE(revealed.count(), 1);
        QCOMPARE(editor.document.history().count(), 1);
        QCOMPARE(editor.document.history().undoText(), "Import keep.txt");
        editor.document.history().undo();
        QVERIFY(editor.document.project() == before);
    }

    void theMenuAsksForAFileAndEscapeChangesNothing() {
        Editor editor;
        editor.folder.write("keep.txt", "##\n");
        editor.exchange->findChild<QAction*>("import")->trigger();
        editor.findDialog();
        qobject_cast<QFileDialog*>(editor.dialog)->setDirectory(fromFilePath(editor.folder.path()));
        QTest::keyClicks(editor.part<QLineEdit>("fileNameEdit"), "keep.txt");
        QTest::keyClick(editor.part<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QTRY_VERIFY(editor.window.findChild<QDialog*>("importDialog") != nullptr);
        editor.findDialog();
        QTest::keyClick(editor.dialog, Qt::Key_Escape);
        QVERIFY(!editor.isOpen());
        QCOMPARE(editor.document.history().count(), 0);
    }

    void aFileDroppedOnTheWindowIsPreviewed() {
        const Folder folder;
        folder.write("keep.txt", "#.\n");
        MainWindow window;
        window.openBuiltIn("starter");
        window.show();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(fromFilePath(folder.path() / "keep.txt"))});
        QDragEnterEvent entering(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent dropping(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &entering);
        QApplication::sendEvent(window.windowHandle(), &dropping);
        QTRY_VERIFY(window.findChild<QDialog*>("importDialog") != nullptr);
        QTest::keyClick(window.findChild<QDialog*>("importDialog"), Qt::Key_Return);
        QCOMPARE(rowsOf(window.document()->project(), "keep"), "#.");
    }

    void aCodePageIsChosenAndAColumnMappedByKeyboard() {
        Editor editor;
        editor.drop("arms.csv", "Name;Cost\r\n\xC9p\xE9"
                                "e;70\r\n");
        QVERIFY(!editor.part<QPushButton>("confirm")->isEnabled());
        VERIFY_CONTAINS(editor.note(), "arms.csv, line 2: the text is not UTF-8");
        QCOMPARE(QApplication::focusWidget(), editor.part<QComboBox>("encoding"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QCOMPARE(editor.part<QTableWidget>("rowsPreview")->item(0, 0)->text(), "Épée");

        auto* mappings = editor.part<QTreeWidget>("mappings");
        mappings->setFocus();
        QTest::keyClick(mappings, Qt::Key_End);
        QTest::keyClick(mappings, Qt::Key_Space);
        Editor::pick("price");
        QTest::keyClick(mappings, Qt::Key_Return);
        QCOMPARE(numberAt(editor.document.project(), "weapons/epee/price"), 70);
    }

    void aBadCellCannotBeImported() {
        Editor editor;
        editor.drop("arms.csv", "Name,Damage\nPike,40\nAwl,lots\n");
        VERIFY_CONTAINS(editor.note(), "row 3, Damage");
        QTest::keyClick(editor.dialog, Qt::Key_Return);
        QVERIFY(editor.isOpen());
        QVERIFY(!editor.document.isModified());
    }

    void rowsGoToTheTableInFront() {
        Editor editor;
        editor.exchange->setCurrent(Path("actors"));
        editor.drop("foes.tsv", "Name\tHit points\nUndead\t66\n");
        editor.confirm();
        QCOMPARE(numberAt(editor.document.project(), "actors/undead/hp"), 66);
    }

    void theGameHasWhatIsTypedButNotEnteredOrSaved() {
        Editor editor;
        connect(&editor.document, &Document::commitRequested, this, [&] {
            editor.document.apply("Type", with(editor.document.project(), "weapons/broadsword/damage", "75"));
        });
        editor.startExport("exportGame", "game");
        QTest::keyClick(editor.part<QLineEdit>("target"), Qt::Key_Return);
        QVERIFY(!editor.isOpen());
        QCOMPARE(numberAt(must(ProjectStore::open(editor.folder.path() / "game/project")).project(),
                          "weapons/broadsword/damage"),
                 75);
        QVERIFY(editor.document.isModified());
    }

    void aWrongEntryKeepsTheExportFromStarting() {
        Editor editor;
        connect(&editor.document, &Document::commitRequested, &editor.document, &Document::refuseCommit);
        editor.exchange->findChild<QAction*>("exportData")->trigger();
        QVERIFY(editor.window.findChild<QDialog*>() == nullptr);
    }

    void errorsAreListedAndLeadToTheirPlace() {
        Editor editor(Texts{{"maps/bad.yaml", mapYaml("#.", {"actor: undead, at: [0, 0]"})}});
        QSignalSpy revealed(&editor.document, &Document::revealRequested);
        editor.startExport("exportGame", "game");
        QVERIFY(!editor.part<QPushButton>("confirm")->isEnabled());
        VERIFY_CONTAINS(editor.note(), "inside Wall");
        auto* notes = editor.part<QListWidget>("notes");
        QTest::mouseClick(notes->viewport(), Qt::LeftButton, {}, notes->visualItemRect(notes->item(0)).center());
        QTest::mouseDClick(notes->viewport(), Qt::LeftButton, {}, notes->visualItemRect(notes->item(0)).center());
        QCOMPARE(revealed.count(), 1);
        QVERIFY(editor.folder.contents().empty());
    }

    void aFolderOfOtherThingsIsRefused() {
        Editor editor;
        editor.folder.write("letters/one.txt", "dear");
        editor.startExport("exportGame", "letters");
        editor.confirm();
        VERIFY_CONTAINS(editor.note(), "not an earlier export");
        QCOMPARE(editor.folder.contents().size(), 1U);
    }

    void theMapInFrontGoesOutInTheChosenFormat() {
        Editor editor(Texts{{"maps/yard.yaml", mapYaml("#.|..", {"actor: undead, at: [1, 1]"})}});
        editor.exchange->setCurrent(Path("maps/yard"));
        editor.folder.write("out.txt", "earlier");
        editor.startExport("exportMap", "out.tmx");
        QTest::keyClicks(editor.part<QComboBox>("format"), "Plain");
        QCOMPARE(editor.part<QPushButton>("confirm")->text(), "Replace");
        editor.confirm();
        QCOMPARE(editor.folder.read("out.txt"), "#.\n.u\n");
    }

    void aTilesetHasTheProjectsSvgPictures() {
        Editor editor(Texts{{"art/red.svg", "<svg viewBox='0 0 4 4'><rect width='4' height='4' fill='#f00'/></svg>"}});
        editor.document.apply("Picture", with(editor.document.project(), "terrain/dirt/sprite", "art/red.svg"));
        editor.startExport("exportMap", "out.tmj");
        editor.confirm();
        QCOMPARE(Pixels::fromPng(editor.folder.read("out.tiles.png")).value().colours[0],
                 (Pixels::Colour{255, 0, 0, 255}));
    }

    void theGameStartsWhereTheDialogSaysAndIsPlayedAtOnce() {
        Editor editor(Texts{{"maps/keep.yaml", mapYaml("..", {"actor: unkindled, at: [0, 0]"})}});
        editor.startExport("exportGame", "game");
        QTest::keyClicks(editor.part<QComboBox>("startMap"), "Keep");
        QTest::keyClick(editor.part<QCheckBox>("plays"), Qt::Key_Space);
        editor.confirm();
        QCOMPARE(textAt(must(ProjectStore::open(editor.folder.path() / "game/project")).project(), "project/start_map"),
                 "keep");
        QCOMPARE(editor.document.history().undoText(), "Set the start map");
        auto* game = editor.exchange->findChild<QProcess*>();
        QVERIFY(game->waitForStarted());
        QVERIFY(!game->waitForFinished(500));
    }

    void thePreviewShowsWhatChangesAndANewRowJoinsTheOthers() {
        Editor editor({}, "tiered-dungeon");
        editor.drop("weapons.csv", "id,name,tier,acu,inherits\nsai,Sai,2,1.2,melee_weapon\n,Pike,8,,\nrock,Rock,,,\n");
        const auto* preview = editor.part<QTableWidget>("rowsPreview");
        QCOMPARE(preview->columnCount(), 3);
        QCOMPARE(preview->item(0, 1)->text(), "1 → 2");
        editor.confirm();
        QCOMPARE(numberAt(editor.document.project(), "weapons/pike/max_damage"), 66);
        QCOMPARE(textAt(editor.document.project(), "weapons/rock/inherits"), "");
    }
};

EMBERFORGE_TEST(ExchangeDialogsTest)
#include "exchange_dialogs_test.moc"
