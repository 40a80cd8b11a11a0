// The document: undo steps, gestures, the selection, and checks that follow edits.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "tests/support/projects.h"
#include "ui/document/document.h"
#include "ui/document/live_checks.h"

using namespace emberforge;
using namespace emberforge::test;

class DocumentTest : public QObject {
    Q_OBJECT

    const Id room{"room"};
    static ProjectStore store() {
        return sampleStore("profane-capital",
                           {{"maps/room.yaml", mapYaml("....|....", {"actor: undead, at: [3, 1]"})}});
    }
    void paint(Document& document, Cell cell, char glyph, Gesture gesture) {
        document.apply("Paint", paintCells(document.project(), room, std::array{cell}, Glyph(glyph)),
                       {.gesture = gesture});
    }

private slots:
    void theSamplesHaveNoProblems() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena", "starter"}) {
            const Document document(sampleStore(name));
            QTRY_VERIFY(document.checks().isCurrent());
            for (const Finding& finding : document.checks().findings()) {
                QFAIL(finding.problem.text().c_str());
            }
        }
    }

    void aGestureIsOneStep() {
        Document document(store());
        const Gesture drag = document.newGesture();
        paint(document, {0, 0}, '#', drag);
        paint(document, {1, 0}, '#', drag);
        paint(document, {2, 0}, '#', document.newGesture());
        QCOMPARE(document.history().count(), 2);
        document.history().undo();
        QCOMPARE(rowsOf(document.project(), "room"), "##..|....");
        document.history().undo();
        QVERIFY(!document.isModified());
    }

    void aCancelledGestureLeavesNoStep() {
        Document document(store());
        const Gesture drag = document.newGesture();
        paint(document, {0, 0}, '#', drag);
        document.cancel(drag);
        QCOMPARE(document.history().count(), 0);
        QCOMPARE(rowsOf(document.project(), "room"), "....|....");
    }

    void undoBringsBackTheSelection() {
        Document document(store());
        document.select({entityPath(room, 0)});
        document.apply("Delete", removeEntities(document.project(), room, {0}));
        QVERIFY(document.selection().empty());
        document.history().undo();
        QCOMPARE(document.selection(), Selection{entityPath(room, 0)});
    }

    void checksFollowAnEdit() {
        Document document(store());
        paint(document, {3, 1}, '#', Gesture::None);
        QTRY_VERIFY(document.checks().isCurrent());
        QVERIFY(document.checks().problemAt(mapPath(room)) != nullptr);
        document.history().undo();
        QTRY_VERIFY(document.checks().isCurrent());
        QVERIFY(document.checks().findings().empty());
    }
};

EMBERFORGE_TEST(DocumentTest)
#include "document_test.moc"
