#include "ui/map/panel_parts.h"

#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QDrag>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

namespace emberforge {

namespace {

/// What is dragged out of it has no picture at the cursor, which would hide the map's ghost of it.
class ListBesideMap : public QListView {
protected:
    void startDrag(Qt::DropActions actions) override {
        auto* drag = new QDrag(this);
        drag->setMimeData(model()->mimeData({currentIndex()}));
        drag->exec(actions, Qt::CopyAction);
    }
};

} // namespace

std::tuple<QLineEdit*, QListView*, QLabel*> layOutSearchableList(QWidget* panel, const QString& prompt) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(prompt);
    search->setAccessibleName(prompt);
    search->setClearButtonEnabled(true);
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    auto* list = new ListBesideMap;
    list->setAccessibleName(panel->windowTitle());
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QLabel* empty = plainLabel();
    empty->setWordWrap(true);
    empty->setAlignment(Qt::AlignCenter);
    setRole(empty, "dim");
    (new QVBoxLayout(list->viewport()))->addWidget(empty);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 2, 6, 0);
    top->addWidget(search);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(list, 1);
    panel->setFocusProxy(search);
    return {search, list, empty};
}

void refillInPlace(QListView* list, const std::function<void()>& refill) {
    const int scrolled = list->verticalScrollBar()->value();
    refill();
    if (scrolled > 0) {
        list->doItemsLayout();
        list->verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace emberforge
