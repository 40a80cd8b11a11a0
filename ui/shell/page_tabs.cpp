#include "ui/shell/page_tabs.h"

#include "ui/document/document.h"
#include "ui/document/page.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/shell/pages.h"

#include <QStackedWidget>
#include <QTabBar>

namespace emberforge {

PageTabs::PageTabs(Document& document, MapEditing& maps, QWidget* parent)
    : QTabWidget(parent), document_(document), maps_(maps) {
    setObjectName("pages");
    setAccessibleName(tr("Open pages"));
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    connect(this, &QTabWidget::currentChanged, this, &PageTabs::frontChanged);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        const TableChange& mapRecords = changes.table(TableKind::Maps);
        // A stroke changes a map too, and should not pay for this.
        if (changes.assets || mapRecords.ids ||
            std::ranges::any_of(changes.maps, [](const auto& map) { return map.second.cells.empty(); })) {
            followProject();
        }
    });
}

PageTabs::~PageTabs() {
    blockSignals(true);
}

QStackedWidget* PageTabs::stackAt(int index) const {
    return static_cast<QStackedWidget*>(widget(index));
}

Path PageTabs::keyAt(int index) const {
    return widget(index) == nullptr ? Path() : Path(widget(index)->objectName().toStdString());
}

Path PageTabs::currentKey() const {
    return keyAt(currentIndex());
}

Page* PageTabs::currentPage() const {
    // While a tab is being removed, the current index may lie past the last page.
    const QStackedWidget* stack = stackAt(currentIndex());
    return stack != nullptr ? qobject_cast<Page*>(stack->currentWidget()) : nullptr;
}

Page* PageTabs::open(const Path& key) {
    for (int index = 0; index < count(); ++index) {
        if (keyAt(index) == key) {
            setCurrentIndex(index);
            return static_cast<Page*>(stackAt(index)->widget(0));
        }
    }
    const std::vector<PageEntry> pages = pagesOf(document_.project());
    const auto entry = std::ranges::find(pages, key, &PageEntry::key);
    if (entry == pages.end()) {
        return nullptr;
    }
    Page* page = makePage(key, document_, maps_);
    auto* stack = new QStackedWidget;
    stack->setObjectName(toQString(key.text()));
    stack->addWidget(page);
    connect(stack, &QStackedWidget::currentChanged, this, &PageTabs::frontChanged);
    emit pageOpened(page);
    const int index = addTab(stack, entry->icon, {});
    nameTab(index, entry->title);
    QToolButton* closer = buttonFor(
        makeAction(stack, "closeThisTab", tr("Close Tab"), "close", {}, [this, stack] { closeTab(indexOf(stack)); }));
    closer->setIconSize({10, 10});
    closer->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, closer);
    setCurrentIndex(index);
    return page;
}

void PageTabs::nameTab(int index, const QString& title) {
    constexpr int widest = 200;
    setTabText(index, plainCaption(fontMetrics().elidedText(title, Qt::ElideRight, widest)));
    setTabToolTip(index, plainTooltip(title));
}

void PageTabs::closeTab(int index) {
    QStackedWidget* stack = stackAt(index);
    if (stack == nullptr) {
        return;
    }
    if (stack->count() > 1) {
        emit coverClosing();
    }
    removeTab(indexOf(stack));
    // It may be the page itself, or its tab's button, that is asking.
    stack->disconnect(this);
    stack->deleteLater();
}

void PageTabs::cover(QWidget* widget) {
    QStackedWidget* stack = stackAt(currentIndex());
    stack->setCurrentIndex(stack->addWidget(widget));
}

void PageTabs::raise(QWidget* cover) {
    setCurrentWidget(cover->parentWidget());
}

void PageTabs::followProject() {
    const std::vector<PageEntry> pages = pagesOf(document_.project());
    for (int index = count() - 1; index >= 0; --index) {
        if (const auto entry = std::ranges::find(pages, keyAt(index), &PageEntry::key); entry != pages.end()) {
            nameTab(index, entry->title);
        } else {
            closeTab(index);
        }
    }
}

} // namespace emberforge
