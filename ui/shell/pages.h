// The pages that a project has, by key: maps/ID, tactics/ID, a table's key, or editors/NAME.
#pragma once

#include "core/model/project.h"

#include <QIcon>

namespace emberforge {

class Document;
class MapEditing;
class Page;

struct PageEntry {
    Path key;
    QString title;
    QIcon icon;
    /// The heading that it stands under in the project tree.
    QString group;
};

/// In the order of the project tree.
std::vector<PageEntry> pagesOf(const Project& project);
/// The page that shows this record, entity or field; empty for what only the inspector does.
Path pageFor(const Path& path);
Page* makePage(const Path& key, Document& document, MapEditing& maps);

} // namespace emberforge
