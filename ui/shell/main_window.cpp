#include "ui/shell/main_window.h"

#include "core/model/project_fields.h"
#include "core/model/record_view.h"
#include "core/storage/built_in.h"
#include "ui/document/document.h"
#include "ui/document/file_watch.h"
#include "ui/document/recovery.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/shell/menus.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/picks.h"
#include "ui/shell/preferences.h"
#include "ui/shell/questions.h"
#include "ui/shell/save_as_dialog.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workspace.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace emberforge {

namespace {

constexpr auto geometryKey = "window/geometry";

QString droppedFile(const QMimeData* data) {
    return data->urls().size() == 1 ? data->urls().front().toLocalFile() : QString();
}

bool isProject(const QString& path) {
    return QFileInfo(path).isDir() || partOfFile(QFileInfo(path).fileName().toStdString()) == settingsPath();
}

} // namespace

MainWindow::MainWindow() : stack_(new QStackedWidget) {
    applyTheme(preferredShade());
    setWindowIcon(QIcon(":/emberforge.svg"));
    setAcceptDrops(true);
    setCentralWidget(stack_);
    addMenus();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1600, 960);
        constexpr QSize frame(16, 48);
        resize(roomy.boundedTo(screen()->availableSize() - frame));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    refreshTitle();
    // Not at once: if a project is about to be opened, the page is never needed.
    QMetaObject::invokeMethod(this, &MainWindow::showWelcome, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &MainWindow::offerLostWork, Qt::QueuedConnection);
}

MainWindow::~MainWindow() = default;

void MainWindow::addMenus() {
    new_ = makeAction(this, "newProject", tr("New Project"), "new", QKeySequence::New,
                      [this] { openBuiltIn(toQString(starterProject)); });
    open_ = makeAction(this, "openProject", tr("Open…"), "open", QKeySequence::Open, [this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Open Project"), recentProjects().value(0),
                                                          tr("Emberforge projects (project.yaml project.yml)"));
        if (!file.isEmpty()) {
            openProject(file);
        }
    });
    projectActions_ = {
        makeAction(this, "save", tr("Save"), "save", QKeySequence::Save, [this] { save(); }),
        makeAction(this, "saveAs", tr("Save As…"), "save-as", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); }),
        makeAction(this, "projectSettings", tr("Project Settings"), "settings", {},
                   [this] { emit document_->revealRequested(settingsPath(), std::nullopt); }),
        makeAction(this, "closeProject", tr("Close Project"), "close", {}, [this] {
            if (mayDropProject()) {
                closeProject();
                showWelcome();
            }
        })};
    file_ = menuBar()->addMenu(tr("&File"));
    file_->addActions({new_, open_});
    recent_ = file_->addMenu(tr("Open Recent"));
    QMenu* samples = file_->addMenu(tr("Open a Sample"));
    for (const std::string& sample : sampleNames()) {
        samples->addAction(toQString(Id::fromName(sample).toName()), this,
                           [this, sample] { openBuiltIn(toQString(sample)); });
    }
    file_->addSeparator();
    file_->addActions(projectActions_);
    file_->addSeparator();
    file_->addAction(makeAction(this, "quit", tr("Quit"), "", Qt::CTRL | Qt::Key_Q, [this] { close(); }));

    QAction* light = makeAction(this, "lightTheme", tr("Light Theme"), "", {},
                                [] { preferShade(currentShade() == Shade::Dark ? Shade::Light : Shade::Dark); });
    light->setCheckable(true);
    light->setChecked(currentShade() == Shade::Light);
    QAction* palette =
        makeAction(this, "commandPalette", tr("Find a Command…"), "command", Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                   [this] { (new QuickPicker(tr("Find a Command"), commandPicks(*menuBar()), this))->open(); });
    windowActions_ = {light};
    plainView_ = menuBar()->addMenu(tr("&View"));
    plainView_->addActions(windowActions_);
    help_ = menuBar()->addMenu(tr("&Help"));
    help_->addAction(palette);
    help_->addAction(makeAction(this, "keys", tr("List of Keys…"), "keyboard", Qt::Key_F1,
                                [this] { (new QuickPicker(tr("Keys"), keyPicks(*menuBar()), this))->open(); }));
    help_->addAction(makeAction(this, "about", tr("About Emberforge"), "info", {}, [this] {
        QMessageBox::about(this, tr("About Emberforge"),
                           tr("Emberforge %1\n\nAn editor for turn-based grid games. The samples are fan-made examples "
                              "with original art.")
                               .arg(EMBERFORGE_VERSION));
    }));
}

void MainWindow::showWelcome() {
    if (document_) {
        return;
    }
    if (welcome_ == nullptr) {
        stack_->addWidget(welcome_ = new WelcomePage(new_, open_));
        connect(welcome_, &WelcomePage::sampleChosen, this, &MainWindow::openBuiltIn);
        connect(welcome_, &WelcomePage::recentChosen, this, &MainWindow::openProject);
    }
    welcome_->showRecent(recentProjects());
    stack_->setCurrentWidget(welcome_);
}

void MainWindow::offerLostWork() {
    while (const std::optional<LostWork> lost = findLostWork()) {
        const Unsaved answer = askAboutLostWork(this, *lost);
        if (answer == Unsaved::Discard) {
            lost->discard();
            continue;
        }
        if (answer == Unsaved::Save && mayDropProject()) {
            const bool hasMovedHere = !lost->goneFrom.isEmpty() && document_ && document_->store().folder() &&
                                      document_->store().project().settings() == lost->store.project().settings();
            showProject(hasMovedHere ? lost->store.placedIn(*document_->store().folder()) : lost->store);
            document_->apply(tr("Recover unsaved work"), lost->project);
            if (recovery_->flush()) {
                lost->discard();
            }
            watch_->catchUp();
        }
        return;
    }
}

void MainWindow::openProject(const QString& location) {
    if (!mayDropProject()) {
        return;
    }
    Result<ProjectStore> store = ProjectStore::open(toFilePath(location));
    if (!store) {
        auto* box = new QMessageBox(QMessageBox::Warning, tr("The Project Cannot Be Opened"),
                                    toQString(store.error().place.file) + "\n\n" + sentenceOf(store.error()),
                                    QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
        return;
    }
    noteRecentProject(fromFilePath(*store->folder()));
    showProject(std::move(*store));
}

void MainWindow::openBuiltIn(const QString& name) {
    if (mayDropProject()) {
        showProject(ProjectStore::builtIn(name.toStdString()).value());
    }
}

void MainWindow::showProject(ProjectStore store) {
    closeProject();
    document_ = std::make_unique<Document>(std::move(store));
    recovery_ = std::make_unique<Recovery>(*document_);
    watch_ = std::make_unique<FileWatch>(*document_, [this](const std::vector<Path>& conflicts) {
        return askAboutConflicts(this, document_->project(), conflicts);
    });
    workspace_ = std::make_unique<Workspace>(*document_);
    menus_ = std::make_unique<ProjectMenus>(*workspace_, windowActions_);
    std::ranges::for_each(menus_->menus(), [this](QMenu* menu) { menuBar()->insertMenu(help_->menuAction(), menu); });
    workspace_->fillToolBar(QList{projectActions_.front()} + menus_->historyActions());
    auto* exchange = new ExchangeActions(*document_, workspace_.get());
    file_->insertActions(projectActions_[2], exchange->actions());
    const auto followFront = [exchange, pages = &workspace_->pages()] { exchange->setCurrent(pages->currentKey()); };
    connect(&workspace_->pages(), &PageTabs::frontChanged, exchange, followFront);
    followFront();
    connect(document_.get(), &Document::changed, this, [this](const Changes& changes) {
        changes.settings ? refreshTitle() : setWindowModified(document_->isModified());
    });
    connect(document_.get(), &Document::reloaded, this, &MainWindow::refreshTitle);
    connect(document_.get(), &Document::saved, this, &MainWindow::noteSaved);
    stack_->setCurrentIndex(stack_->addWidget(workspace_.get()));
    refreshTitle();
}

void MainWindow::closeProject() {
    if (workspace_) {
        workspace_->rememberLayout();
    }
    menus_.reset();
    workspace_.reset();
    watch_.reset();
    recovery_.reset();
    document_.reset();
    refreshTitle();
}

bool MainWindow::save() {
    if (!document_->store().folder()) {
        return saveAs();
    }
    if (!document_->commitTyping() || !watch_->catchUp()) {
        return false;
    }
    const Result<void> saved = document_->save();
    return saved || (tellSaveFailed(this, saved.error()) && saveAs());
}

bool MainWindow::saveAs() {
    return document_->commitTyping() && SaveAsDialog(*document_, this).exec() == QDialog::Accepted;
}

bool MainWindow::mayDropProject() {
    // An entry that is wrong is unsaved work too.
    if (!document_ || (document_->commitTyping() && !document_->isModified())) {
        return true;
    }
    const Unsaved answer = askAboutUnsavedWork(this);
    return answer == Unsaved::Discard || (answer == Unsaved::Save && save());
}

void MainWindow::noteSaved() {
    const QString folder = fromFilePath(*document_->store().folder());
    noteRecentProject(folder);
    refreshTitle();
    emit document_->announced(tr("Saved in %1").arg(folder), false);
}

void MainWindow::refreshTitle() {
    std::ranges::for_each(projectActions_, [&](QAction* action) { action->setEnabled(document_ != nullptr); });
    plainView_->menuAction()->setVisible(!document_);
    // Not cleared at once: it may be one of these that is opening a project.
    for (QAction* old : recent_->actions()) {
        recent_->removeAction(old);
        old->deleteLater();
    }
    for (const QString& folder : recentProjects()) {
        recent_->addAction(plainCaption(folder), this, [this, folder] { openProject(folder); });
    }
    recent_->setEnabled(!recent_->isEmpty());
    if (!document_) {
        setWindowModified(false);
        setWindowTitle("Emberforge");
        return;
    }
    // Qt takes [*] for the place of the mark of unsaved work, and two of them for the text itself.
    const QString name =
        toQString(RecordView(document_->project().settings()).text(fields::project::name)).replace("[*]", "[*][*]");
    setWindowTitle((document_->store().folder() ? tr("%1[*] – Emberforge") : tr("%1[*] (not saved yet) – Emberforge"))
                       .arg(name.isEmpty() ? tr("Untitled") : name));
    setWindowModified(document_->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayDropProject()) {
        event->ignore();
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    closeProject();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QString file = droppedFile(event->mimeData());
    event->setAccepted(isProject(file) || (document_ && !file.isEmpty()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the file came from need not wait for any question.
    const auto take = [this, file = droppedFile(event->mimeData())] {
        isProject(file) || !workspace_ ? openProject(file)
                                       : workspace_->findChild<ExchangeActions*>()->importFile(file);
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

} // namespace emberforge
