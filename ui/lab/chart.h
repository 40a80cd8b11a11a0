// What every chart of the Lab has: a card with a title, values on hovering, and export as PNG and CSV.
#pragma once

#include "core/base/problem.h"

#include <QVariant>
#include <QWidget>

class QToolButton;

namespace emberforge {

class Document;

class Chart : public QWidget {
    Q_OBJECT

public:
    /// A row of headings, then the values: text, numbers, or nothing.
    using Sheet = std::vector<QVariantList>;

    void setTitle(const QString& title);
    /// What hovering there tells; empty for nothing.
    virtual QString hoverText(QPoint point) const = 0;
    virtual Sheet sheet() const = 0;
    /// As CSV if the name ends in .csv, and else as a PNG of twice its size.
    Result<void> exportTo(const QString& file);

protected:
    Chart(Document& document, const char* objectName);

    /// Within the card, below the title.
    QRect room() const;
    virtual void paintContent(QPainter& painter, const QRect& exposed) = 0;
    /// None while the mouse is elsewhere.
    std::optional<QPoint> hovered() const { return hovered_; }
    bool isExporting() const { return exporting_; }
    Document& document() const { return document_; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void askAndExport(const QString& suffix, const QString& filter);
    QByteArray csv() const;
    QByteArray png();

    Document& document_;
    QToolButton* export_;
    std::optional<QPoint> hovered_;
    bool exporting_ = false;
};

} // namespace emberforge
