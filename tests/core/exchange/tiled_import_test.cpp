// Reading Tiled's maps, with fixtures written after its format reference.
#include "tests/core/exchange/exchanging.h"

using namespace emberforge;
using namespace emberforge::test;

class TiledImportTest : public QObject {
    Q_OBJECT

    const Project capital = sample();
    /// Gids 1 to 4: wall, floor, valley, and a tile that says nothing.
    const std::string tiles =
        R"(name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2" margin="1" spacing="2">
        <tile id="0" type="wall"/><tile id="1" class="Floor"/>
        <tile id="2"><properties><property name="terrain" value="valley"/></properties></tile>)";

    std::string tmx(const std::string& layers, const std::string& attributes = R"(width="3" height="2")") const {
        return fmt::format(
            "<map {} tilewidth=\"16\" tileheight=\"16\">\n<tileset firstgid=\"1\" {}</tileset>\n{}</map>", attributes,
            tiles, layers);
    }
    static std::string layer(const std::string& csv, const std::string& attributes = {}) {
        return fmt::format(R"(<layer name="ground" {}><data encoding="csv">{}</data></layer>)", attributes, csv);
    }
    static std::string packed(const std::string& compression, const std::string& base64) {
        return fmt::format(R"(<layer name="ground"><data encoding="base64" compression="{}">{}</data></layer>)",
                           compression, base64);
    }
    Result<Imported> read(const std::string& text, const ImportChoices& choices = {}) const {
        return importText(capital, "a.tmx", text, choices);
    }
    Imported withObjects(const std::string& objects) const {
        return must(read(tmx("<objectgroup>" + objects + "</objectgroup>", R"(width="8" height="8")")));
    }

private slots:
    void everyEncodingGivesTheSameMap() {
        // Each holds 1, 2, 3, 0, 2, 1.
        for (
            const std::string& data : {
                layer("\n1,2,3,\n0,2,1\n"),
                layer("2147483649,1073741826,536870915,0,268435458,1"),
                std::string(
                    R"(<layer><data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile/><tile gid="2"/><tile gid="1"/></data></layer>)"),
                packed("", "\n AQAAAAIAAAADAAAAAAAAAAIAAAABAAAA\n"),
                packed("zlib", "eJxjZGBgYAJiZgYIALEZgRgAAJwACg=="),
                packed("gzip", "H4sIAAAAAAACA2NkYGBgAmJmBggAsRmBGABhDXs7GAAAAA=="),
                packed("zstd", "KLUv/SAYwQAAAQAAAAIAAAADAAAAAAAAAAIAAAABAAAA"),
            }) {
            QCOMPARE(rowsOf(must(read(tmx(data))).project, "in"), "#_+|._#");
        }
        for (const char* data :
             {R"("data": [1, 2, 3, 0, 2147483650, 1])",
              R"("data": "eJxjZGBgYAJiZgYIALEZgRgAAJwACg==", "compression": "zlib", "encoding": "base64")"}) {
            const std::string tmj = fmt::format(
                R"({{"layers": [{{{}, "type": "tilelayer", "width": 3, "height": 2}}], "width": 3, "height": 2,
                "tilewidth": 16, "tileheight": 16, "tilesets": [{{"firstgid": 1, "tiles": [{{"id": 0, "type": "wall"}},
                {{"id": 1, "class": "floor"}}, {{"id": 2, "properties": [{{"name": "terrain", "value": "Valley"}}]}}]}}]}})",
                data);
            QCOMPARE(rowsOf(must(importText(capital, "a.json", tmj)).project, "in"), "#_+|._#");
        }
    }

    void visibleLayersFlattenFromTheTopDown() {
        const Imported imported =
            must(read(tmx(layer("2,2,2,2,0,4") + "<group><group>" + layer("1,0,0,0,0,1") + "</group></group>" +
                          layer("3,3,3,3,3,3", R"(visible="0")") + R"(<group name="old" visible="0">)" +
                          layer("3,3,3,3,3,3") + "</group>" + layer("0,3,0,0,0,0", R"(offsetx="16")"))));
        QCOMPARE(rowsOf(imported.project, "in"), "#_+|_.#");
        QVERIFY(imported.added.empty());
        VERIFY_CONTAINS(warningsOf(imported.warnings), "hidden layer 'old'");
    }

    void anInfiniteMapTakesTheBoundsOfItsContent() {
        const Project project =
            must(read(tmx(R"(<layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
            <chunk x="0" y="0" width="2" height="2">0,2,0,0</chunk></data></layer>
            <objectgroup><object type="undead" x="8" y="-8"/></objectgroup>)",
                          R"(width="99" height="99" infinite="1")")))
                .project;
        QCOMPARE(rowsOf(project, "in"), "#..|.._");
        QCOMPARE(entitiesOf(project), "actor: undead, at: [1, 0]");
    }

    void anUnknownTileBecomesTerrainWithItsPictureOnce() {
        const Folder folder;
        const std::string png = Pixels::filled(36, 36, {1, 2, 3, 255}).toPng();
        folder.write("sets/art/Sheet.png", png);
        folder.write("sets/set.tsx", "<tileset " + tiles + R"(<image source="art/Sheet.png"/></tileset>)");
        const std::string map =
            R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="unused.tsx"/>
            <tileset firstgid="11" source="../sets/set.tsx"/>)" +
            layer("14,11") + "</map>";
        const Imported first = must(importInto(capital, folder, "maps/a.tmx", map));
        QCOMPARE(first.added, std::vector{Id("set_3")});
        QCOMPARE(textAt(first.project, "terrain/set_3/sprite"), "art/sheet.png#19,19,16,16");
        QCOMPARE(*first.project.assets().at("art/sheet.png"), png);
        QCOMPARE(rowsOf(first.project, "in"), textAt(first.project, "terrain/set_3/glyph") + "#");
        QVERIFY(must(importInto(first.project, folder, "maps/a.tmx", map)).project == first.project);
    }

    void aNewTerrainLeavesThingsTheirGlyphs() {
        const Project project = with(capital, "objects/bonfire/glyph", ",");
        QVERIFY(textAt(must(importText(project, "a.tmx", tmx(layer("4,4,4,4,4,4")))).project, "terrain/set_3/glyph") !=
                ",");
    }

    void aFileThatIsNoPictureIsNeverCopied() {
        const Folder folder;
        folder.write("diary.png", "private words");
        std::string map = tmx(layer("4,4,4,4,4,4"));
        map.insert(map.find("</tileset>"), R"(<image source="diary.png"/>)");
        const Imported imported = must(importInto(capital, folder, "a.tmx", map));
        QVERIFY(sameAssets(imported.project.assets(), capital.assets()));
        VERIFY_CONTAINS(warningsOf(imported.warnings), "no PNG or SVG");
    }

    void objectsSnapToCells() {
        QCOMPARE(entitiesOf(withObjects(R"(<object class="Skeleton" x="30" y="14" width="16" height="16"/>
            <object name="Fog Door" x="63.9" y="0"><point/></object>
            <object type="yhorm" gid="4" x="64" y="96" width="48" height="48"/>
            <object type="undead" x="32" y="64" width="32" height="16" rotation="90"/>)")
                                .project),
                 "actor: skeleton, at: [2, 1]|object: fog_door, at: [3, 0]|actor: yhorm, at: [5, 5]|actor: undead, at: "
                 "[1, 5]");
    }

    void propertiesBecomeOverrides() {
        const Imported imported =
            withObjects(R"(<object type="skeleton"><properties><property name="weapon" value="Giant Axe"/>
            <property name="HP" type="int" value="7"/><property name="mood" value="grim"/><property name="hit" value="lots"/></properties></object>
            <object x="16"><properties><property name="weapon" value="broadsword"/></properties></object>)");
        QCOMPARE(entitiesOf(imported.project),
                 "actor: skeleton, at: [0, 0], hp: 7, weapon: giant_axe|weapon: broadsword, at: [1, 0]");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "no field 'mood'");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "without its hit");
    }

    void objectsThatAreLeftOutAreListed() {
        const Imported imported = withObjects(R"(<object name="frog" x="16"/><object name="frog" x="32"/>
            <object name="undead" x="900"/><object name="undead" visible="0"/>)");
        QCOMPARE(entitiesOf(imported.project), "");
        VERIFY_CONTAINS(warningsOf(imported.warnings),
                        "'frog' is no actor, weapon or object of the project, and is left out at [1, 0] and [2, 0]");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "[56, 0] is off the map");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "hidden object 'undead'");
    }

    void aTemplateLendsItsTileAndProperties() {
        const Folder folder;
        folder.write("kit/foes.tsj",
                     R"({"type": "tileset", "objectalignment": "topleft", "tiles": [{"id": 1, "type": "undead"}]})");
        folder.write("kit/guard.tx",
                     R"(<template><tileset firstgid="7" source="foes.tsj"/><object gid="8" width="16" height="16">
            <properties><property name="hp" value="9"/><property name="boss" value="true"/></properties></object></template>)");
        const std::string map = tmx(R"(<group offsetx="16"><objectgroup><object template="kit/guard.tx" x="16" y="16">
            <properties><property name="hp" value="11"/></properties></object></objectgroup></group>)");
        QCOMPARE(entitiesOf(must(importInto(capital, folder, "a.tmx", map)).project),
                 "actor: undead, at: [2, 1], hp: 11, boss: true");
    }

    void otherOrientationsAreRefusedByName() {
        for (const char* orientation : {"isometric", "staggered", "hexagonal"}) {
            VERIFY_CONTAINS(
                faultOf(read(tmx("", fmt::format(R"(width="1" height="1" orientation="{}")", orientation)))),
                orientation);
        }
    }

    void dataThatOutgrowsItsSizeIsRefused() {
        for (const std::string& data : {layer("1,1,1,1,1,1"), packed("", "AQAAAAIAAAADAAAAAAAAAAIAAAABAAAA"),
                                        packed("zlib", "eJxjZGBgYAJiZgYIALEZgRgAAJwACg=="),
                                        packed("gzip", "H4sIAAAAAAACA2NkYGBgAmJmBggAsRmBGABhDXs7GAAAAA=="),
                                        packed("zstd", "KLUv/SAYwQAAAQAAAAIAAAADAAAAAAAAAAIAAAABAAAA")}) {
            VERIFY_CONTAINS(faultOf(read(tmx(data, R"(width="2" height="1")"))),
                            "5: layer 'ground': its data holds more than the 2 cells");
            VERIFY_CONTAINS(faultOf(read(tmx(data, R"(width="5" height="1")"))), "more than the 5 cells");
            VERIFY_CONTAINS(faultOf(read(tmx(data, R"(width="7" height="1")"))), "holds 6 of the 7 cells");
        }
    }

    void whatCannotBeReadIsNamed() {
        VERIFY_CONTAINS(faultOf(read("<map>\n<layer>\n</map>")), "3: the XML is broken");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.tmj", "{\n\"width\": 3,,\n}")), "2: the JSON is broken");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.json", R"({"weapons": {}})")), "no Tiled map");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.json", std::string(500, '['))), "more than 100 deep");
        VERIFY_CONTAINS(faultOf(read("<tileset/>")), "no Tiled map");
        VERIFY_CONTAINS(faultOf(read(tmx(layer("1,x,1,1,1,1")))), "cell 2 is 'x'");
        VERIFY_CONTAINS(faultOf(read(tmx(layer("1,9,1,1,1,1")))), "no tileset has tile 9");
        VERIFY_CONTAINS(faultOf(read(tmx(packed("zlib", "AAAA")))), "zlib data is damaged");
        VERIFY_CONTAINS(faultOf(read(tmx(packed("", "A!AA")))), "not Base64");
        VERIFY_CONTAINS(faultOf(read(tmx(packed("lzma", "AAAA")))), "'lzma'");
        VERIFY_CONTAINS(faultOf(read(tmx(layer("1"), R"(width="100000" height="100000")"))), "from 1 to 8192");
        VERIFY_CONTAINS(faultOf(read(tmx(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"))),
                        "there is no template file");
    }
};

EMBERFORGE_TEST(TiledImportTest)
#include "tiled_import_test.moc"
