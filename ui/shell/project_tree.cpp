#include "ui/shell/project_tree.h"

#include "core/edit/tactics.h"
#include "core/model/map_view.h"
#include "core/model/project_fields.h"
#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_binding.h"
#include "ui/fields/layouts.h"
#include "ui/fields/record_commands.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/shell/pages.h"
#include "ui/tactics/tactic_page.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QToolButton>

namespace emberforge {

namespace {

void popUpMenu(const QList<QAction*>& actions, QPoint onScreen, QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions);
    menu->popup(onScreen);
}

} // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent) : QTreeWidget(parent), document_(document) {
    setObjectName("projectTree");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(12);
    setIconSize({18, 18});
    setUniformRowHeights(true);
    addAction(makeAction(this, "renamePage", tr("Rename Map or Tactic…"), "rename", {}, [this] { renameMarked(); }));
    addAction(makeAction(this, "duplicatePage", tr("Duplicate Map or Tactic"), "duplicate", {},
                         [this] { duplicateMarked(); }));
    addAction(makeAction(this, "deletePage", tr("Delete Map or Tactic…"), "delete", {}, [this] { deleteMarked(); }));
    addAction(makeAction(this, "makeStartMap", tr("Make It the Start Map"), "home", {}, [this] {
        FieldBinding(document_, settingsPath() / fields::project::startMap.key)
            .choose(document_.project(), marked().last());
    }));
    connect(this, &QTreeWidget::itemClicked, this, &ProjectTree::open);
    connect(this, &QTreeWidget::itemActivated, this, &ProjectTree::open);
    connect(this, &QTreeWidget::currentItemChanged, this, &ProjectTree::refreshActions);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.rules() ||
            std::ranges::any_of(changes.maps, [](const auto& map) { return map.second.cells.empty(); })) {
            refill();
        }
    });
    refill();
}

QWidget* ProjectTree::createAddButton() {
    QToolButton* button = iconButton("add", tr("Add a map or a tactic"), "addPage", this);
    button->setFixedSize(28, 26);
    connect(button, &QToolButton::clicked, this,
            [this, button] { popUpMenu(additions_, screenRectOf(*button).bottomLeft(), this); });
    return button;
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    QList<QAction*> offered = actions();
    offered.removeIf([](const QAction* action) { return !action->isEnabled(); });
    popUpMenu(offered + additions_, event->globalPos(), this);
}

Path ProjectTree::startMap() const {
    return mapPath(RecordView(document_.project().settings()).id(fields::project::startMap));
}

Path ProjectTree::marked() const {
    return Path(currentItem() != nullptr ? currentItem()->data(0, Qt::UserRole).toString().toStdString() : "");
}

void ProjectTree::mark(const Path& key) {
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if (!key.empty() && (*item)->data(0, Qt::UserRole) == toQString(key.text())) {
            setCurrentItem(*item);
        }
    }
}

void ProjectTree::refill() {
    const Project& project = document_.project();
    const Path start = startMap();
    const std::vector<PageEntry> pages = pagesOf(project);
    QStringList shown{toQString(start.text())};
    std::ranges::for_each(pages, [&](const PageEntry& page) { shown << toQString(page.key.text()) << page.title; });
    if (std::exchange(shown_, shown) == shown) {
        return;
    }
    const Path was = marked();
    clear();
    const auto add = [](QTreeWidgetItem* under, const PageEntry& page) {
        auto* item = new QTreeWidgetItem(under, {page.title});
        item->setIcon(0, page.icon);
        item->setData(0, Qt::UserRole, toQString(page.key.text()));
        return item;
    };
    QTreeWidgetItem* group = nullptr;
    for (const PageEntry& page : pages) {
        if (group == nullptr || group->text(0) != page.group) {
            group = new QTreeWidgetItem(this, {page.group});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
        }
        QTreeWidgetItem* item = add(group, page);
        if (page.key == start) {
            item->setIcon(0, icon("home"));
            item->setToolTip(0, tr("The start map"));
        }
    }
    add(invisibleRootItem(), {settingsPath(), tr("Project Settings"), icon("settings"), {}});
    expandAll();
    mark(was);
    refreshActions();
}

void ProjectTree::refreshActions() {
    const bool isMap = RecordKey::of(marked()).has_value();
    const bool isTactic = tacticOf(marked()).has_value();
    const QStringList texts = isTactic ? QStringList{tr("Rename Tactic…"), tr("Duplicate Tactic"), tr("Delete Tactic")}
                                       : QStringList{tr("Rename Map…"), tr("Duplicate Map"), tr("Delete Map…")};
    for (int index = 0; index < texts.size(); ++index) {
        actions()[index]->setText(texts[index]);
        actions()[index]->setEnabled(isMap || isTactic);
    }
    actions().back()->setEnabled(isMap && marked() != startMap());
}

void ProjectTree::open(const QTreeWidgetItem* item) {
    if (const Path key(item->data(0, Qt::UserRole).toString().toStdString()); !key.empty()) {
        emit document_.revealRequested(key, std::nullopt);
    }
}

void ProjectTree::renameMarked() {
    if (const std::optional<RecordKey> map = RecordKey::of(marked())) {
        promptRename(document_, *map, this);
    } else {
        promptRenameTactic(document_, *tacticOf(marked()), this);
    }
}

void ProjectTree::duplicateMarked() {
    if (const std::optional<RecordKey> map = RecordKey::of(marked())) {
        duplicateRecords(document_, {*map});
        return;
    }
    const Id original = *tacticOf(marked());
    const Id copy = unusedTacticId(document_.project(), original.text());
    document_.apply(tr("Duplicate tactic %1").arg(toQString(original.toName())),
                    tacticSource(document_.project(), original).map([&](const std::string& source) {
                        return writeTactic(document_.project(), copy, source);
                    }));
    emit document_.revealRequested(tacticPath(copy), std::nullopt);
}

void ProjectTree::deleteMarked() {
    if (const std::optional<RecordKey> map = RecordKey::of(marked())) {
        confirmAndDelete(document_, {*map}, this);
        return;
    }
    const Id tactic = *tacticOf(marked());
    document_.apply(tr("Delete tactic %1").arg(toQString(tactic.toName())), removeTactic(document_.project(), tactic));
}

} // namespace emberforge
