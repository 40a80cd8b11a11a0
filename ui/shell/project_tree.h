// The project's maps, tables, editors and tactics, to open with a click.
#pragma once

#include "core/base/path.h"

#include <QTreeWidget>

namespace emberforge {

class Document;

class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    /// Its actions() rename, duplicate and delete the map or tactic that is marked, and start the game on it.
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void mark(const Path& key);
    /// The actions that make a map or a tactic, for its context menu and its button.
    void offerAdditions(const QList<QAction*>& additions) { additions_ = additions; }
    QWidget* createAddButton();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refill();
    void refreshActions();
    void open(const QTreeWidgetItem* item);
    Path marked() const;
    void renameMarked();
    void duplicateMarked();
    void deleteMarked();
    Path startMap() const;

    Document& document_;
    /// What it shows, to tell whether an edit changes that.
    QStringList shown_;
    QList<QAction*> additions_;
};

} // namespace emberforge
