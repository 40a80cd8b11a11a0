// The open pages. A game can stand in a page's place, and leaves the page just as it was.
#pragma once

#include "core/base/path.h"

#include <QTabWidget>

class QStackedWidget;

namespace emberforge {

class Document;
class MapEditing;
class Page;

class PageTabs : public QTabWidget {
    Q_OBJECT

public:
    PageTabs(Document& document, MapEditing& maps, QWidget* parent = nullptr);
    ~PageTabs() override;

    /// Brings it to the front. Null if the project has no such page.
    Page* open(const Path& key);
    void closeTab(int index);
    Path currentKey() const;
    /// Null while a game covers it.
    Page* currentPage() const;
    /// Shows the widget in the place of the page in front, until the widget is deleted.
    void cover(QWidget* widget);
    /// Brings the covered tab to the front.
    void raise(QWidget* cover);

signals:
    void frontChanged();
    void pageOpened(emberforge::Page* page);
    /// The tab that the game is in is about to close.
    void coverClosing();

private:
    QStackedWidget* stackAt(int index) const;
    Path keyAt(int index) const;
    void nameTab(int index, const QString& title);
    void followProject();

    Document& document_;
    MapEditing& maps_;
};

} // namespace emberforge
