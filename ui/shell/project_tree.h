// The project's maps, tables, editors and tactics, to open with a click.
#pragma once

#include "core/base/path.h"

#include <QTreeWidget>

namespace emberforge {

class Document;

class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    /// Its actions() rename, duplicate and delete the map or tactic that is marked.
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void mark(const Path& key);

private:
    void refill();
    void refreshActions();
    void open(const QTreeWidgetItem* item);
    Path marked() const;
    void renameMarked();
    void duplicateMarked();
    void deleteMarked();

    Document& document_;
    /// What it shows, to tell whether an edit changes that.
    QStringList shown_;
};

} // namespace emberforge
