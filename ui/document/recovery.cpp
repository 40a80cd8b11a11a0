#include "ui/document/recovery.h"

#include "core/storage/commit.h"
#include "core/storage/merge.h"
#include "ui/document/document.h"
#include "ui/render/text.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace emberforge {

namespace {

// A copy has the project as last saved, the project as edited, and the folder that it came from. The edited one is
// written last, so a copy that has it is whole.
constexpr auto savedName = "saved";
constexpr auto editedName = "edited";
constexpr auto originName = "origin";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

std::unique_ptr<QLockFile> lockOf(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    // Stale only when its process is gone, however long that has run.
    lock->setStaleLockTime(0);
    return lock;
}

/// Not opened as a project, for it has no project.yaml if that could not be read. Empty if it was never whole.
ProjectStore readCopy(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path there = std::filesystem::canonical(folder, error);
    return ProjectStore::fromFiles(!error && recoverFolder(there, realDisk()) ? readFolder(there) : FolderContents());
}

} // namespace

struct Recovery::Copy {
    std::optional<Project> saved;
    std::optional<ProjectStore> edited;
    bool isWhole = true;

    Result<void> write(const std::filesystem::path& folder, ProjectStore store, const Project& project) {
        const Project base = store.project();
        if (base != saved || project == base) {
            std::error_code ignored;
            std::filesystem::remove_all(folder / editedName, ignored);
            std::filesystem::remove_all(folder, ignored);
            saved.reset();
        }
        if (project == base) {
            return {};
        }
        if (!saved) {
            const std::string origin = store.folder().value_or("").string();
            if (Result<void> written = store.saveAs(base, folder / savedName); !written) {
                return written;
            }
            if (const std::error_code error = realDisk().write(folder / originName, origin)) {
                return failure("{}", error.message());
            }
            saved = base;
            // Only its values are wanted back, so it starts from no files, and no broken file can stop it.
            edited = ProjectStore::fromFiles({});
        }
        return edited->saveAs(project, folder / editedName);
    }
};

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      folder_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))), lock_(lockOf(folder_)),
      copy_(std::make_unique<Copy>()) {
    // Counted from the first edit, not the last, so that work without a pause is copied too.
    constexpr int waitMilliseconds = 600;
    worker_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(waitMilliseconds);
    const auto schedule = [this] {
        if (!pause_.isActive()) {
            pause_.start();
        }
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::reloaded, this, schedule);
    connect(&document, &Document::saved, this, &Recovery::write);
    connect(&pause_, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    worker_.clear();
    worker_.waitForDone();
    QDir(folder_).removeRecursively();
}

void Recovery::write() {
    if (!lock_->isLocked() && recoveryFolder().mkpath(".")) {
        lock_->tryLock();
    }
    worker_.clear();
    worker_.start([this, store = document_.store(), project = document_.project()] {
        const Result<void> written = copy_->write(toFilePath(folder_), store, project);
        if (std::exchange(copy_->isWhole, written.has_value()) && !written) {
            QMetaObject::invokeMethod(this, [this, reason = toQString(written.error().message)] {
                emit document_.announced(tr("No recovery copy can be kept, so save often: %1").arg(reason), true);
            });
        }
    });
}

bool Recovery::flush() {
    write();
    worker_.waitForDone();
    return copy_->isWhole;
}

void LostWork::discard() const {
    QDir(folder).removeRecursively();
}

std::optional<LostWork> findLostWork() {
    for (const QFileInfo& entry : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (!lockOf(entry.filePath())->tryLock()) {
            continue;
        }
        const std::filesystem::path folder = toFilePath(entry.filePath());
        const ProjectStore edited = readCopy(folder / editedName);
        if (edited.fileNames().empty()) {
            continue;
        }
        const ProjectStore saved = readCopy(folder / savedName);
        const std::string origin = readFile(folder / originName).value_or("");
        const Result<ProjectStore> present = origin.empty() ? saved : ProjectStore::open(origin);
        LostWork lost{entry.filePath(), present && present->folder() ? saved.placedIn(*present->folder()) : saved,
                      edited.project(), present ? QString() : fromFilePath(origin)};
        const Project& onDisk = present ? present->project() : saved.project();
        if (merge(saved.project(), edited.project(), onDisk, Favour::Mine).project != onDisk) {
            return lost;
        }
        lost.discard();
    }
    return std::nullopt;
}

} // namespace emberforge
