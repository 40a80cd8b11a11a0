#include "ui/shell/history_view.h"

#include "ui/render/theme.h"

#include <QStyledItemDelegate>
#include <QUndoStack>

namespace emberforge {

namespace {

class StepPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.row() > static_cast<const QUndoView*>(parent())->stack()->index()) {
            option->font.setItalic(true);
            option->palette.setColor(QPalette::Text, colours().dimText);
        }
    }
};

} // namespace

QUndoView* makeHistoryView(QUndoStack& history) {
    auto* view = new QUndoView(&history);
    view->setObjectName("history");
    view->setWindowTitle(QObject::tr("History"));
    view->setAccessibleName(view->windowTitle());
    view->setEmptyLabel(QObject::tr("As it was opened"));
    view->setCleanIcon(icon("save"));
    view->setFrameShape(QFrame::NoFrame);
    view->setItemDelegate(new StepPainter(view));
    return view;
}

} // namespace emberforge
