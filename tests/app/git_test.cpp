// Two branches change a project, and the real git merges them.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "tests/support/projects.h"

#include <QProcess>

#include <functional>

using namespace emberforge;
using namespace emberforge::test;

namespace {

using Edit = std::function<Project(const Project&)>;

Edit setting(const std::string& path, const char* typed) {
    return [=](const Project& project) { return with(project, path, typed); };
}
Edit adding(const char* weapon) {
    return [=](const Project& project) { return addRecord(project, TableKind::Weapons, weapon).project; };
}
Edit removing(const char* weapon) {
    return [=](const Project& project) { return must(removeRecord(project, {TableKind::Weapons, Id(weapon)})); };
}
Edit painting(Cell cell) {
    return [=](const Project& project) { return paintCells(project, Id("hall"), std::array{cell}, Glyph{'#'}); };
}
Edit placing(Cell cell) {
    return [=](const Project& project) {
        return must(placeEntity(project, Id("hall"), {TableKind::Actors, Id("rat")}, cell));
    };
}

} // namespace

class GitTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder_;

    int git(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(folder_->path().string()));
        process.start("git", QStringList{"-c", "user.name=A", "-c", "user.email=a@example.org"} + arguments);
        return process.waitForFinished() ? process.exitCode() : -1;
    }
    ProjectStore opened() const { return must(ProjectStore::open(folder_->path() / "game")); }
    void commit() const {
        QCOMPARE(git({"add", "--all"}), 0);
        QCOMPARE(git({"commit", "--message=Change"}), 0);
    }
    /// Gives git's exit code. `byHand` changes their weapons.yaml further.
    int merge(const Edit& ours, const Edit& theirs, const std::function<void(QString&)>& byHand = {}) const {
        git({"checkout", "--force", "-B", "theirs", "base"});
        must(opened().save(theirs(opened().project())));
        if (QString text = QString::fromStdString(folder_->read("game/weapons.yaml")); byHand) {
            byHand(text);
            folder_->write("game/weapons.yaml", text.toStdString());
        }
        commit();
        git({"checkout", "-B", "ours", "base"});
        must(opened().save(ours(opened().project())));
        commit();
        return git({"merge", "--no-edit", "theirs"});
    }
    /// The result must be that of making one edit after the other.
    bool mergesCleanly(const Edit& ours, const Edit& theirs) const {
        return merge(ours, theirs) == 0 && opened().problems().empty() && opened().project() == ours(theirs(base_));
    }
    /// With the lines of docs/files.md.
    void useTheDriver() const {
        folder_->write(".git/info/attributes", "*.yaml merge=emberforge\n");
        QCOMPARE(git({"config", "merge.emberforge.driver",
                      "'" EMBERFORGE_BIN_DIR "/emberforge-cli' premerge %P %O %A %B && "
                      "git merge-file -L ours -L base -L theirs %A %O %B"}),
                 0);
    }

    Project base_;

private slots:
    void initTestCase() {
        qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
        qputenv("GIT_CONFIG_NOSYSTEM", "1");
    }
    void init() {
        folder_.emplace();
        ProjectStore store = sampleStore(
            "starter",
            {{"maps/hall.yaml", mapYaml("....|....|....", {"actor: rat, at: [0, 0]", "actor: rat, at: [1, 0]",
                                                           "actor: rat, at: [2, 0]"})}});
        base_ = store.project();
        for (const char* name : {"Axe", "Bow", "Club"}) {
            base_ = with(adding(name)(base_), "weapons/" + Id::fromName(name).text() + "/damage", "7");
        }
        must(store.saveAs(base_, folder_->path() / "game"));
        QCOMPARE(git({"init", "--initial-branch=base"}), 0);
        commit();
    }

    void anyTwoChangesToDifferentRecordsMerge() {
        std::vector<std::pair<std::string_view, Edit>> changes{{"dart", adding("Dart")}};
        for (const char* id : {"axe", "bow", "club"}) {
            // Its first line, its last line, and a line after that.
            for (const char* field : {"name", "damage", "price"}) {
                changes.emplace_back(id, setting(fmt::format("weapons/{}/{}", id, field), "12"));
            }
            changes.emplace_back(id, removing(id));
        }
        const auto isRemoval = [](std::size_t change) { return change % 4 == 0; };
        for (std::size_t ours = 0; ours < changes.size(); ++ours) {
            for (std::size_t theirs = ours + 1; theirs < changes.size(); ++theirs) {
                // Where whole records come and go side by side, no line stands between the two changes.
                if (changes[ours].first != changes[theirs].first && !(isRemoval(ours) && isRemoval(theirs))) {
                    QVERIFY2(mergesCleanly(changes[ours].second, changes[theirs].second),
                             fmt::format("{} and {}", ours, theirs).c_str());
                }
            }
        }
    }

    void rowsAndEntitiesMergeWithALineBetweenThem() {
        QVERIFY(mergesCleanly(painting({3, 0}), painting({3, 2})));
        QVERIFY(mergesCleanly(setting("maps/hall/entities/0/hp", "2"), setting("maps/hall/entities/2/hp", "3")));
        QVERIFY(mergesCleanly(painting({3, 2}), setting("maps/hall/entities/0/hp", "2")));
    }

    void withTheDriverNeighbouringLinesMergeToo() {
        useTheDriver();
        QVERIFY(mergesCleanly(removing("axe"), removing("bow")));
        QVERIFY(mergesCleanly(adding("Dart"), removing("club")));
        QVERIFY(mergesCleanly(setting("weapons/axe/name", "Hatchet"), setting("weapons/axe/damage", "9")));
        QVERIFY(mergesCleanly(setting("maps/hall/entities/0/hp", "2"), setting("maps/hall/entities/1/hp", "3")));
        QVERIFY(mergesCleanly(placing({0, 1}), placing({1, 1})));
        QVERIFY(mergesCleanly(painting({0, 2}), painting({1, 2})));
    }

    void withTheDriverBothAddARecordAndCommentsSurvive() {
        useTheDriver();
        QCOMPARE(merge(adding("Dart"), adding("Flail"),
                       [](QString& text) { text.replace("flail:", "# new\nflail:").replace("axe:", "axe: # old"); }),
                 0);
        const QString text = QString::fromStdString(folder_->read("game/weapons.yaml"));
        for (const char* part : {"dart:\n  name: Dart\n", "# new\nflail:\n  name: Flail\n", "axe: # old\n"}) {
            VERIFY_CONTAINS(text, part);
        }
        QCOMPARE(opened().project().table(TableKind::Weapons).size(), base_.table(TableKind::Weapons).size() + 2);
    }

    void theDriverLeavesATrueConflictMarked() {
        useTheDriver();
        QCOMPARE(merge(setting("weapons/bow/damage", "8"), setting("weapons/bow/damage", "9")), 1);
        VERIFY_CONTAINS(QString::fromStdString(folder_->read("game/weapons.yaml")),
                        "<<<<<<< ours\n  damage: 8\n=======\n  damage: 9\n>>>>>>> theirs\n");
    }
};

EMBERFORGE_TEST(GitTest)
#include "git_test.moc"
