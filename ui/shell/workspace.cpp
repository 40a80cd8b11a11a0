#include "ui/shell/workspace.h"

#include "core/model/map_view.h"
#include "core/model/owner.h"
#include "core/model/project_fields.h"
#include "ui/document/document.h"
#include "ui/document/live_checks.h"
#include "ui/fields/controls.h"
#include "ui/fields/record_commands.h"
#include "ui/inspector/inspector.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/odds_footer.h"
#include "ui/map/map_editing.h"
#include "ui/map/map_page.h"
#include "ui/play/game_log.h"
#include "ui/playtest/playtests_panel.h"
#include "ui/problems/problems_panel.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/shell/history_view.h"
#include "ui/shell/notice.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/pages.h"
#include "ui/shell/panel_tabs.h"
#include "ui/shell/play_control.h"
#include "ui/shell/project_tree.h"
#include "ui/tactics/tactic_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace emberforge {

namespace {
constexpr auto layoutKey = "window/panels";
}

Workspace::Workspace(Document& document)
    : document_(document), maps_(std::make_unique<MapEditing>(document, this)), pages_(new PageTabs(document, *maps_)),
      notice_(new Notice), tree_(new ProjectTree(document)), inspector_(new Inspector(document)),
      problems_(new ProblemsPanel(document)), log_(new GameLog), playtests_(new PlaytestsPanel(document)),
      side_(new PanelTabs), output_(new PanelTabs), status_(plainLabel()),
      play_(std::make_unique<PlayControl>(
          document, PlayControl::Places{*pages_, *notice_, *side_, *output_, *log_, *problems_})) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    QLabel* nothingOpen = plainLabel(tr("Open a map or a table from the Project panel, or press Ctrl+P."));
    nothingOpen->setAlignment(Qt::AlignCenter);
    setRole(nothingOpen, "dim");
    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(notice_);
    middle->addWidget(pages_, 1);
    middle->addWidget(nothingOpen, 1);
    lab_ = makeAction(this, "lab", tr("Lab"), "lab", Qt::CTRL | Qt::Key_L,
                      [this] { pages_->open(pageFor(LabPage::duelPath())); });
    newTactic_ =
        makeAction(this, "newTactic", tr("New Tactic…"), "log", {}, [this] { promptNewTactic(document_, this); });
    // The map's own commands start with the two that make one.
    tree_->offerAdditions(maps_->mapActions().first(2) << newTactic_);
    addPanels();
    addStatusBar();

    connect(&document, &Document::revealRequested, this, &Workspace::reveal);
    connect(&document, &Document::selectionChanged, this, [this] { side_->setCurrentWidget(inspector_); });
    connect(pages_, &PageTabs::frontChanged, this, &Workspace::followFront);
    connect(pages_, &PageTabs::frontChanged, this, [this, nothingOpen] {
        pages_->setVisible(pages_->count() > 0);
        nothingOpen->setVisible(pages_->count() == 0);
    });
    connect(pages_, &PageTabs::pageOpened, this, [this](Page* page) {
        connect(page, &Page::statusChanged, this, [this, page](const QString& text) {
            if (page == pages_->currentPage()) {
                status_->setText(text);
            }
        });
        if (auto* tactic = qobject_cast<TacticPage*>(page)) {
            connect(tactic, &TacticPage::stepRequested, play_.get(), &PlayControl::stepThrough);
        }
    });
    connect(playtests_, &PlaytestsPanel::deleteRequested, this,
            [this](const Id& id) { confirmAndDelete(document_, {{TableKind::Playtests, id}}, this); });
    connect(playtests_->actions().front(), &QAction::triggered, this, [this] { output_->raise(playtests_); });
    for (QAction* action : maps_->viewActions()) {
        if (action->objectName() == "showGlyphs") {
            play_->setShowsGlyphs(action->isChecked());
            connect(action, &QAction::toggled, play_.get(), &PlayControl::setShowsGlyphs);
        }
    }

    const Project& project = document.project();
    if (pages_->open(mapPath(RecordView(project.settings()).id(fields::project::startMap))) == nullptr) {
        pages_->open(pagesOf(project).front().key);
    }
    const auto noteUnreadFiles = [this] {
        const std::vector<Problem>& unread = document_.store().problems();
        unread.empty() ? notice_->hide()
                       : notice_->tell(tr("Part of the project could not be read, and is left as it is:") + '\n' +
                                       toQString(unread.front().text()));
    };
    noteUnreadFiles();
    connect(&document, &Document::reloaded, this, noteUnreadFiles);
}

Workspace::~Workspace() {
    pages_->blockSignals(true);
    play_.reset();
    maps_->setCurrentPage(nullptr);
    delete centralWidget();
    maps_.reset();
    qDeleteAll(docks_);
}

QDockWidget* Workspace::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = docks_.emplace_back(new QDockWidget(title));
    dock->setObjectName(name);
    // Its tabs name it.
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void Workspace::addPanels() {
    for (const auto& [corner, area] : {std::pair(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea),
                                       std::pair(Qt::BottomRightCorner, Qt::RightDockWidgetArea)}) {
        setCorner(corner, area);
    }
    QUndoView* history = makeHistoryView(document_.history());
    tree_->setWindowTitle(tr("Project"));
    inspector_->setWindowTitle(tr("Inspector"));
    log_->setWindowTitle(tr("Log"));

    auto* project = new PanelTabs;
    auto* mapPanels = new PanelTabs;
    project->add(tree_);
    project->setCornerWidget(tree_->createAddButton());
    std::ranges::for_each(maps_->panels(), [&](QWidget* panel) { mapPanels->add(panel); });
    inspector_->addFooter(new OddsFooter(document_));
    side_->add(inspector_);
    for (QWidget* panel : std::initializer_list<QWidget*>{problems_, log_, playtests_, history}) {
        output_->add(panel);
    }
    addDock("projectDock", tr("Project Panel"), project, Qt::LeftDockWidgetArea)
        ->toggleViewAction()
        ->setShortcut(Qt::ALT | Qt::Key_1);
    addDock("paletteDock", tr("Palette, Entities and Minimap"), mapPanels, Qt::LeftDockWidgetArea)
        ->toggleViewAction()
        ->setShortcut(Qt::ALT | Qt::Key_2);
    addDock("inspectorDock", tr("Inspector"), side_, Qt::RightDockWidgetArea)
        ->toggleViewAction()
        ->setShortcut(Qt::ALT | Qt::Key_3);
    addDock("outputDock", tr("Problems, Log, Playtests and History"), output_, Qt::BottomDockWidgetArea)
        ->toggleViewAction()
        ->setShortcut(Qt::ALT | Qt::Key_4);
}

void Workspace::addStatusBar() {
    constexpr int readingMilliseconds = 6000;
    QLabel* announcement = plainLabel();
    announcement->setObjectName("announcement");
    announcement->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setObjectName("status");
    status_->setMinimumWidth(200);
    auto* tally = new QToolButton;
    tally->setObjectName("tally");
    tally->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(8, 0, 4, 0);
    statusBar()->addWidget(status_);
    statusBar()->addWidget(announcement, 1);
    statusBar()->addPermanentWidget(tally);

    auto* fading = new QTimer(this);
    fading->setSingleShot(true);
    connect(fading, &QTimer::timeout, announcement, &QLabel::clear);
    connect(&document_, &Document::announced, this, [=](const QString& message, bool isProblem) {
        setRole(announcement, isProblem ? "error" : "dim");
        announcement->setText(isProblem ? "⚠ " + message : message);
        announcement->setToolTip(plainTooltip(message));
        fading->start(readingMilliseconds);
    });
    const auto recount = [this, tally] {
        const std::vector<Finding>& findings = document_.checks().findings();
        tally->setText(problems_->tally());
        tally->setIcon(findings.empty()                                       ? icon("check", colours().good)
                       : findings.front().problem.severity == Severity::Error ? icon("error", colours().error)
                                                                              : icon("warning", colours().warning));
    };
    recount();
    connect(&document_.checks(), &LiveChecks::updated, this, recount);
    connect(tally, &QToolButton::clicked, this, [this] { output_->raise(problems_); });
}

void Workspace::fillToolBar(const QList<QAction*>& leading) {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->addActions(leading);
    bar->addSeparator();
    bar->addActions(maps_->toolActions());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QAction* action : {lab_, play_->playAction(), play_->playHereAction()}) {
        QToolButton* button = commandButton(action, Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(76);
        setRole(button, action == play_->playAction() ? "accented" : "");
        bar->addWidget(button);
    }
}

QList<QAction*> Workspace::dockActions() const {
    QList<QAction*> actions;
    std::ranges::transform(docks_, std::back_inserter(actions), &QDockWidget::toggleViewAction);
    return actions;
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (std::exchange(laidOut_, true)) {
        return;
    }
    if (!restoreState(QSettings().value(layoutKey).toByteArray())) {
        resetLayout();
    }
    if (Page* page = pages_->currentPage()) {
        page->setFocus();
    }
}

void Workspace::resetLayout() {
    const int side = std::clamp(window()->width() / 6, 230, 300);
    const int tall = window()->height();
    std::ranges::for_each(docks_, &QWidget::show);
    resizeDocks({docks_[0], docks_[2]}, {side, side + 70}, Qt::Horizontal);
    resizeDocks({docks_[0], docks_[1], docks_[3]}, {tall * 2 / 5, tall / 2, tall / 6}, Qt::Vertical);
}

void Workspace::rememberLayout() const {
    if (laidOut_) {
        QSettings().setValue(layoutKey, saveState());
    }
}

void Workspace::reveal(const Path& path, std::optional<Cell> cell) {
    const Path key = pageFor(path);
    if (Page* page = key.empty() ? nullptr : pages_->open(key)) {
        page->reveal(path, cell);
        return;
    }
    for (Path owner = path; !owner.empty(); owner = owner.parent()) {
        if (const Result<Owner> found = findOwner(document_.project(), owner); found && found->kind == nullptr) {
            document_.select({owner});
            side_->raise(inspector_);
            return;
        }
    }
}

void Workspace::followFront() {
    maps_->setCurrentPage(qobject_cast<MapPage*>(pages_->currentPage()));
    if (const std::optional<RecordKey> map = RecordKey::of(pages_->currentKey())) {
        document_.setMapAtHand(map->id);
    }
    tree_->mark(pages_->currentKey());
    inspector_->setIsInFront([front = pages_->currentKey()](const Path& path) { return pageFor(path) == front; });
    status_->clear();
    if (Page* page = pages_->currentPage()) {
        // Which also enters what was being typed there.
        if (inspector_->isAncestorOf(QApplication::focusWidget())) {
            page->setFocus();
        }
        page->reselect();
    }
}

} // namespace emberforge
