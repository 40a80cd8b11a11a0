// Maps that go to Tiled and come back, also through the real program.
#include "core/edit/pictures.h"
#include "core/edit/values.h"
#include "tests/core/exchange/exchanging.h"

#include <QImage>
#include <QProcess>

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class TiledExportTest : public QObject {
    Q_OBJECT

    const std::string oddMap =
        "name: \"<Hall> & \\\"巨人\\\"\"\ngoal: killed(undead) > 1\nnotes: \"one\\ntwo\"\n" +
        mapYaml("#_+c|....",
                {"actor: yhorm, at: [0, 1], weapon: N/A, hp: 500, abilities: [], notes: \"a\\nb \", size: 3",
                 "weapon: broadsword, at: [0, 1], damage: 2 * 3, skills: [charge, dullness]",
                 "object: fog_door, at: [3, 1], to_map: catacombs, to_cell: [3, 2], name: 007"});

    static bool run(const QString& program, const QStringList& arguments, const Folder& folder) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(folder.path().string()));
        process.start(program, arguments);
        return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }
    static Project importedOver(const Project& project, const Id& map, const std::filesystem::path& file) {
        const Imported imported = must(applyImport(project, must(readDraft(file)), {.map = map}));
        return imported.warnings.empty() ? imported.project : throw std::runtime_error(imported.warnings[0].text());
    }

private slots:
    void aMapSavedByTiledComesBackTheSame() {
        const Folder folder;
        for (const auto& [project, map] : {std::pair(sample("profane-capital", {{"maps/odd.yaml", oddMap}}), Id("odd")),
                                           std::pair(sample("tiered-dungeon"), Id("floor_2"))}) {
            for (const auto& [ours, format, theirs] :
                 {std::tuple("a.tmx", "tmx", "b.tmx"), std::tuple("a.tmx", "json", "b.json"),
                  std::tuple("a.tmj", "tmx", "c.tmx")}) {
                exportTo(project, mapPath(map).text(), folder, ours);
                QVERIFY2(run("tiled", {"--export-map", format, ours, theirs}, folder),
                         "This test needs Tiled: scripts/install tiled");
                QVERIFY(importedOver(project, map, folder.path() / theirs) == project);
            }
        }
    }

    void asANewMapItHasEveryOverride() {
        const Project project = sample("profane-capital", {{"maps/odd.yaml", oddMap}});
        const Project back =
            must(importText(project, "a.tmx", exportTo(project, "maps/odd", Folder(), "a.tmx"))).project;
        QCOMPARE(rowsOf(back, "in"), "#_+c|....");
        QCOMPARE(textAt(back, "maps/in/name"), "<Hall> & \"巨人\"");
        QCOMPARE(textAt(back, "maps/in/goal"), "killed(undead) > 1");
        QCOMPARE(entitiesOf(back),
                 "actor: yhorm, at: [0, 1], hp: 500, weapon: N/A, abilities: [], size: 3, notes: \"a\\nb \"|"
                 "weapon: broadsword, at: [0, 1], damage: 2 * 3, skills: [charge, dullness]|"
                 "object: fog_door, at: [3, 1], name: \"007\", to_map: catacombs, to_cell: [3, 2]");
    }

    void aLargeMapIsCompressedInAWayThatTiledReads() {
        std::string rows = std::string(300, '#');
        for (int y = 1; y < 300; ++y) {
            rows += "|" + std::string(static_cast<std::size_t>(y), '_') +
                    std::string(static_cast<std::size_t>(300 - y), '.');
        }
        const Project project = sample("profane-capital", {{"maps/big.yaml", mapYaml(rows)}});
        const Folder folder;
        VERIFY_CONTAINS(QString::fromStdString(exportTo(project, "maps/big", folder, "a.tmx")), "compression=\"zlib\"");
        QVERIFY(run("tiled", {"--export-map", "json", "a.tmx", "b.tmj"}, folder));
        QVERIFY(importedOver(project, Id("big"), folder.path() / "b.tmj") == project);
    }

    void tiledDrawsTheProjectsOwnPicture() {
        Pixels sheet = Pixels::filled(2, 1, {255, 0, 0, 255});
        sheet.colours[1] = {0, 0, 255, 255};
        Project project =
            addPicture(sample("profane-capital", {{"maps/a.yaml", mapYaml("#.")}}), "sheet.png", sheet.toPng()).project;
        project = with(project, "terrain/dirt/sprite", "art/sheet.png#1,0,1,1");
        const Folder folder;
        exportTo(project, "maps/a", folder, "a.tmx");
        QVERIFY(run("tmxrasterizer", {"a.tmx", "drawn.png"}, folder));
        const QImage drawn = QImage::fromData(QByteArray::fromStdString(folder.read("drawn.png")));
        QCOMPARE(drawn.size(), QSize(64, 32));
        QCOMPARE(drawn.pixelColor(48, 16), QColor(Qt::blue));
        // A built-in sprite, where a record without one would be a single colour.
        QImage plain(32, 32, drawn.format());
        plain.fill(drawn.pixelColor(0, 0));
        QVERIFY(drawn.copy(0, 0, 32, 32) != plain);
    }

    void anotherProjectGetsTheTerrainThatItLacks() {
        const Folder folder;
        const std::string tmx =
            exportTo(sample("profane-capital", {{"maps/a.yaml", mapYaml("#+.")}}), "maps/a", folder, "a.tmx");
        const Imported imported = must(importInto(sample("starter"), folder, "a.tmx", tmx));
        QCOMPARE(imported.added, std::vector{Id("valley")});
        QCOMPARE(rowsOf(imported.project, "in"), "#+.");
        QCOMPARE(textAt(imported.project, "terrain/valley/danger"), "deadly");
    }

    void anyMapComesBack() {
        const std::vector<std::string> kinds{"actor: undead", "actor: yhorm", "weapon: giant_axe", "object: vendor"};
        QVERIFY(rc::check([&] {
            const int width = *rc::gen::inRange(1, 7);
            const int height = *rc::gen::inRange(1, 7);
            std::string rows;
            std::vector<std::string> entities;
            CellRect{0, 0, width, height}.forEach([&](Cell cell) {
                const char glyph = *rc::gen::elementOf(std::string("#._+c"));
                rows += std::string(cell.x == 0 && cell.y > 0 ? "|" : "") + glyph;
                if (glyph == '.' && *rc::gen::arbitrary<bool>()) {
                    entities.push_back(*rc::gen::elementOf(kinds) + ", at: " + toText(cell));
                }
            });
            const Project project = sample("profane-capital", {{"maps/a.yaml", mapYaml(rows, entities)}});
            const std::string file = *rc::gen::element<std::string>("a.tmx", "a.tmj");
            const Project back = must(importText(project, file, exportTo(project, "maps/a", Folder(), file))).project;
            RC_ASSERT(rowsOf(back, "in") == rows);
            RC_ASSERT(entitiesOf(back) == entitiesOf(project, "a"));
        }));
    }
};

EMBERFORGE_TEST(TiledExportTest)
#include "tiled_export_test.moc"
