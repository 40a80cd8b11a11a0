// Importing and exporting with the real command line, in a folder whose name needs more than ASCII.
#include "core/exchange/export.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace emberforge;
using namespace emberforge::test;
namespace fs = std::filesystem;

class ExchangeCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> folder;

    CliResult cli(const QStringList& arguments) const { return runCli(*folder, arguments); }
    /// Each file under `prefix`, by its name within.
    Texts under(const std::string& prefix) const {
        Texts texts;
        for (auto& [name, bytes] : folder->contents()) {
            if (name.starts_with(prefix)) {
                texts[name.substr(prefix.size())] = std::move(bytes);
            }
        }
        return texts;
    }
    /// What python3-jsonschema says against the files; empty if they fit.
    QString complaintsAbout(const QString& project, const QString& data) const {
        QProcess python;
        python.setWorkingDirectory(QString::fromStdString(folder->path().string()));
        python.setProcessChannelMode(QProcess::MergedChannels);
        const QString script = EMBERFORGE_SOURCE_DIR "/tests/app/check_schemas.py";
        python.start("/usr/bin/python3", {"-X", "utf8", script, project, data});
        return python.waitForFinished() ? python.readAll()
                                        : "This test needs: scripts/install python3-jsonschema python3-yaml";
    }

private slots:
    void init() {
        folder = std::make_unique<Folder>();
        QCOMPARE(cli({"new", "p", "--from", "profane-capital"}).exit, 0);
    }

    void theGameHoldsTheProjectAndGivesTheSameBytesAndPlay() {
        folder->write("p/art/sign.png", "a picture");
        QCOMPARE(cli({"export", "p", "-o", "one"}).exit, 0);
        QCOMPARE(cli({"export", "p", "-o", "deep/two/"}).exit, 0);
        QVERIFY(under("one/") == under("deep/two/"));
        QVERIFY(under("one/project/") == under("p/"));
        for (const char* program : {"one/play.sh", "one/emberforge-player"}) {
            QVERIFY((fs::status(folder->path() / program).permissions() & fs::perms::owner_exec) != fs::perms::none);
        }
        const CliResult original = cli({"play", "p", "--seed", "5", "--actions", "e,e,wait", "--json"});
        QCOMPARE(original.exit, 0);
        QCOMPARE(cli({"play", "one/project", "--seed", "5", "--actions", "e,e,wait", "--json"}).out, original.out);
    }

    void anEarlierExportIsUpdatedAndKeepsWhatIsNotOurs() {
        folder->write("p/maps/spare.yaml", mapYaml(".."));
        QCOMPARE(cli({"export", "p", "-o", "game"}).exit, 0);
        folder->write("game/credits.txt", "ours");
        fs::remove(folder->path() / "p/maps/spare.yaml");
        QCOMPARE(cli({"set", "p", "weapons/broadsword/damage", "75"}).exit, 0);
        QCOMPARE(cli({"export", "p", "-o", "game"}).exit, 0);
        QVERIFY(under("game/project/") == under("p/"));
        QCOMPARE(folder->read("game/credits.txt"), "ours");
    }

    void noOtherFolderIsOverwritten() {
        folder->write("letters/one.txt", "dear");
        const Texts before = folder->contents();
        for (const char* target : {"letters", "p", ".", "p/art/game", "p/project.yaml"}) {
            const CliResult result = cli({"export", "p", "-o", target});
            QCOMPARE(result.exit, 1);
            VERIFY_CONTAINS(result.err, "choose a");
        }
        QVERIFY(folder->contents() == before);
    }

    void errorsStopTheExportAndAreListed() {
        folder->write("p/maps/bad.yaml", mapYaml("#.", {"actor: undead, at: [0, 0]", "actor: nobody, at: [1, 0]"}));
        for (const char* target : {"game", "data.json"}) {
            const CliResult result = cli({"export", "p", "-o", target});
            QCOMPARE(result.exit, 1);
            VERIFY_CONTAINS(result.err, "p/maps/bad.yaml:4:");
            VERIFY_CONTAINS(result.err, "p/maps/bad.yaml:5:");
            QVERIFY(!fs::exists(folder->path() / target));
        }
        QCOMPARE(cli({"export", "p", "weapons", "-o", "weapons.csv"}).exit, 0);
    }

    void aWriteThatFailsLeavesTheEarlierFiles() {
        struct FullDisk : Disk {
            int writesLeft = 1;
            std::error_code write(const FilePath& file, std::string_view bytes) override {
                return writesLeft-- > 0 ? Disk::write(file, bytes)
                                        : std::make_error_code(std::errc::no_space_on_device);
            }
        };
        folder->write("a.tmx", "earlier");
        const Texts before = folder->contents();
        for (const char* target : {"a.tmx", "new/a.tmx"}) {
            FullDisk disk;
            const ExportRequest request{ExportKind::Map, folder->path() / target, Path("maps/catacombs")};
            VERIFY_CONTAINS(messageOf(exportProject(sample(), {}, request, disk)), "No space");
        }
        QVERIFY(folder->contents() == before);
        QVERIFY(!fs::exists(folder->path() / "new"));
    }

    void theDataHasFormulasWorkedOut() {
        QCOMPARE(cli({"set", "p", "weapons/broadsword/damage", "6 * 7"}).exit, 0);
        QCOMPARE(cli({"export", "p", "-o", "data.json"}).exit, 0);
        const QJsonDocument data = QJsonDocument::fromJson(QByteArray::fromStdString(folder->read("data.json")));
        QCOMPARE(data["weapons"]["broadsword"]["damage"], 42);
        QCOMPARE(data["weapons"]["broadsword"]["hit"], 0.8);
        QVERIFY(data["weapons"]["great_machete"]["price"].isNull());
        QCOMPARE(data["project"]["start_map"], "profane_capital");
        QCOMPARE(data["maps"]["profane_capital"]["entities"][0]["actor"], "unkindled");
    }

    void theSchemasFitEverySampleAndCatchMistakes() {
        for (const QString name : {"smash-arena", "tiered-dungeon", "profane-capital"}) {
            QCOMPARE(cli({"new", name, "--from", name}).exit, 0);
            QCOMPARE(cli({"export", name, "-o", "data.json"}).exit, 0);
            QCOMPARE(cli({"export", name, "schemas", "-o", "schemas"}).exit, 0);
            QCOMPARE(complaintsAbout(name, "data.json"), "");
        }
        folder->write("p/terrain.yaml", "a: {glyph: a, blocks: all}\nb: {glyph: b, colour: red}\nc: {name: C}\n");
        const QString complaints = complaintsAbout("p", "data.json");
        for (const char* mistake : {"'all' is not one of", "'colour' was unexpected", "'glyph' is a required"}) {
            VERIFY_CONTAINS(complaints, mistake);
        }
    }

    void aTableAndAMapComeBackWithNoByteChanged() {
        const Texts before = under("p/");
        QCOMPARE(cli({"export", "p", "actors", "-o", "a.csv"}).exit, 0);
        QCOMPARE(cli({"import", "p", "a.csv", "--table", "actors", "--json"}).json()["changed"], false);
        QCOMPARE(cli({"export", "p", "maps/profane_capital", "-o", "out/a.tmx"}).exit, 0);
        QCOMPARE(cli({"import", "p", "out/a.tmx", "--as", "profane_capital"}).exit, 0);
        QVERIFY(under("p/") == before);
    }

    void anImportSavesAndWarnsWithAPlace() {
        folder->write("Old Keep.txt", "###\n#C?\n");
        const CliResult result = cli({"import", "p", "Old Keep.txt", "--read", "C=terrain/cemetery", "--json"});
        QCOMPARE(result.json()["path"], "maps/old_keep");
        VERIFY_CONTAINS(result.err, "Old Keep.txt:2:3: warning: nothing has the glyph '?'");
        QCOMPARE(cli({"get", "p", "maps/old_keep/rows"}).json(), QJsonValue(QJsonArray{"###", "#c?"}));
    }

    void aFailedOrDryImportChangesNothing() {
        folder->write("bad.csv", "Name,Weight,Damage\nPike,2,40\nAwl,1,lots\n");
        folder->write("old.csv", "Name\n\xC9"
                                 "clair\n");
        const Texts before = under("p/");
        const CliResult bad = cli({"import", "p", "bad.csv"});
        QCOMPARE(bad.exit, 1);
        VERIFY_CONTAINS(bad.err, "bad.csv:3:1: error: row 3, Damage");
        VERIFY_CONTAINS(cli({"import", "p", "old.csv"}).err, "--encoding windows-1252");
        VERIFY_CONTAINS(cli({"import", "p", "old.csv", "--encoding", "windows-1252", "--dry-run"}).out, "1 new");
        QCOMPARE(cli({"import", "p", "gone.csv"}).exit, 1);
        QVERIFY(under("p/") == before);
    }

    void wrongUsageIsExitTwo() {
        for (const QStringList& arguments : std::vector<QStringList>{{"export", "p"},
                                                                     {"export", "p", "-o", "a.csv"},
                                                                     {"export", "p", "weapons", "-o", "a.tmx"},
                                                                     {"export", "p", "swords", "-o", "a.csv"},
                                                                     {"import", "p", "a.csv", "--table", "maps"},
                                                                     {"import", "p", "a.csv", "--as", "hall"}}) {
            QCOMPARE(cli(arguments).exit, 2);
        }
        QCOMPARE(cli({"export", "p", "maps/nowhere", "-o", "a.tmx"}).exit, 1);
    }
};

EMBERFORGE_TEST(ExchangeCliTest)
#include "exchange_cli_test.moc"
