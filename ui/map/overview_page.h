// The project's maps as cards, with an arrow for each door between them.
#pragma once

#include "core/base/id.h"
#include "ui/document/page.h"

class QGraphicsView;

namespace emberforge {

class Document;

/// The start map is on the left, and each column is one door further from it. A click on a card opens its map.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Document& document);

    void reveal(const Path& path, std::optional<Cell> cell) override;
    /// The widget that takes mouse events, and the middle of a map's card in it.
    QWidget* canvas() const;
    QPoint pointOf(const Id& map) const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void fit();

    Document& document_;
    QGraphicsView* view_;
    std::map<Id, QRectF> cards_;
};

} // namespace emberforge
