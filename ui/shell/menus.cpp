#include "ui/shell/menus.h"

#include "ui/document/document.h"
#include "ui/map/map_editing.h"
#include "ui/playtest/playtests_panel.h"
#include "ui/problems/problems_panel.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/picks.h"
#include "ui/shell/play_control.h"
#include "ui/shell/project_tree.h"
#include "ui/shell/workspace.h"

#include <QMenu>

namespace emberforge {

namespace {

void fill(QMenu& menu, const std::vector<QList<QAction*>>& groups) {
    menu.clear();
    for (const QList<QAction*>& group : groups) {
        menu.addSeparator();
        menu.addActions(group);
        std::ranges::for_each(group, showKeyInTooltip);
    }
}

} // namespace

ProjectMenus::ProjectMenus(Workspace& workspace, const QList<QAction*>& windowActions)
    : workspace_(workspace), edit_(std::make_unique<QMenu>(tr("&Edit"))), view_(std::make_unique<QMenu>(tr("&View"))),
      map_(std::make_unique<QMenu>(tr("&Map"))), play_(std::make_unique<QMenu>(tr("&Play"))) {
    Document& document = workspace.document();
    QUndoStack& history = document.history();
    PageTabs& pages = workspace.pages();
    undo_ = makeAction(this, "undo", tr("Undo"), "undo", QKeySequence::Undo, [&history] { history.undo(); });
    redo_ =
        makeAction(this, "redo", tr("Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [&history] { history.redo(); });
    redo_->setShortcuts({redo_->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto nameSteps = [this, &history] {
        undo_->setEnabled(history.canUndo());
        redo_->setEnabled(history.canRedo());
        undo_->setText(tr("Undo %1").arg(plainCaption(history.undoText())).trimmed());
        redo_->setText(tr("Redo %1").arg(plainCaption(history.redoText())).trimmed());
    };
    nameSteps();
    connect(&history, &QUndoStack::indexChanged, this, nameSteps);
    addEditCommands();

    const auto turnTab = [&pages](int by) {
        return [&pages, by] {
            pages.setCurrentIndex((pages.currentIndex() + by + pages.count()) % std::max(pages.count(), 1));
        };
    };
    fill(
        *view_,
        {QList{makeAction(this, "goTo", tr("Go to Anything…"), "search", Qt::CTRL | Qt::Key_P,
                          [&] { (new QuickPicker(tr("Go to Anything"), placePicks(document), &workspace))->open(); })} +
             windowActions,
         workspace.maps().viewActions(),
         {makeAction(this, "nextTab", tr("Next Tab"), "", Qt::CTRL | Qt::Key_PageDown, turnTab(1)),
          makeAction(this, "previousTab", tr("Previous Tab"), "", Qt::CTRL | Qt::Key_PageUp, turnTab(-1)),
          makeAction(this, "closeTab", tr("Close Tab"), "close", Qt::CTRL | Qt::Key_W, [&] {
              if (document.commitTyping()) {
                  pages.closeTab(pages.currentIndex());
              }
          })}});
    QMenu* panels = view_->addMenu(tr("Panels"));
    fill(*panels, {workspace.dockActions(),
                   {makeAction(this, "resetLayout", tr("Reset Layout"), "", {}, [&] { workspace.resetLayout(); })}});
    fill(*map_, {workspace.maps().mapActions(), workspace.tree().actions()});
    map_->addSeparator();
    fill(*map_->addMenu(tr("Tools")), {workspace.maps().toolActions()});
    refillEdit();
    refillPlay();
    connect(&pages, &PageTabs::frontChanged, this, &ProjectMenus::refillEdit);
    connect(&workspace.play(), &PlayControl::startedOrStopped, this, &ProjectMenus::refillPlay);
}

ProjectMenus::~ProjectMenus() = default;

QList<QMenu*> ProjectMenus::menus() const {
    return {edit_.get(), view_.get(), map_.get(), play_.get()};
}

void ProjectMenus::addEditCommands() {
    const auto add = [this](EditCommand command, const char* name, const QString& text, const char* picture,
                            const QKeySequence& key) {
        editCommands_.emplace_back(command, makeAction(this, name, text, picture, key, [this, command] {
                                       if (Page* page = workspace_.pages().currentPage()) {
                                           page->perform(command);
                                       }
                                   }));
    };
    add(EditCommand::Cut, "cut", tr("Cut"), "cut", QKeySequence::Cut);
    add(EditCommand::Copy, "copy", tr("Copy"), "copy", QKeySequence::Copy);
    add(EditCommand::Paste, "paste", tr("Paste"), "paste", QKeySequence::Paste);
    add(EditCommand::Duplicate, "duplicate", tr("Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D);
    add(EditCommand::Delete, "delete", tr("Delete"), "delete", Qt::Key_Delete);
    add(EditCommand::Rename, "rename", tr("Rename…"), "rename", Qt::SHIFT | Qt::Key_F2);
    add(EditCommand::SelectAll, "selectAll", tr("Select All"), "", QKeySequence::SelectAll);
    add(EditCommand::Find, "find", tr("Find"), "search", QKeySequence::Find);
}

void ProjectMenus::refillEdit() {
    const Page* page = workspace_.pages().currentPage();
    QList<QAction*> commands;
    for (const auto& [command, action] : editCommands_) {
        action->setEnabled(page != nullptr && page->supports(command));
        commands << action;
    }
    fill(*edit_, {historyActions(), commands, page != nullptr ? page->commands() : QList<QAction*>(),
                  workspace_.problems().actions()});
}

void ProjectMenus::refillPlay() {
    const PlayControl& play = workspace_.play();
    fill(*play_, {{play.playAction(), play.playHereAction()},
                  play.gameActions(),
                  workspace_.playtests().actions(),
                  {workspace_.labAction(), workspace_.newTacticAction()}});
}

} // namespace emberforge
