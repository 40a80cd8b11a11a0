#include "ui/lab/chart.h"

#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/file_export.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QToolTip>

namespace emberforge {

namespace {

constexpr int margin = 10;
constexpr int titleHeight = 30;

QString csvCell(const QVariant& value) {
    if (value.typeId() != QMetaType::QString) {
        return value.isValid() ? QString::number(value.toDouble(), 'g', 12) : QString();
    }
    QString text = value.toString();
    // A spreadsheet would run a name that starts like a formula.
    if (const QString start = text.trimmed(); !start.isEmpty() && QStringView(u"=+-@").contains(start.front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

Chart::Chart(Document& document, const char* objectName)
    : document_(document), export_(iconButton("export", tr("Export the chart"), "export", this)) {
    setObjectName(objectName);
    setMouseTracking(true);
    setMinimumSize(150, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* menu = new QMenu(this);
    addAction(menu->addAction(tr("Export as PNG…"), this, [this] { askAndExport("png", tr("Pictures (*.png)")); }));
    addAction(menu->addAction(tr("Export as CSV…"), this, [this] { askAndExport("csv", tr("Spreadsheets (*.csv)")); }));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(export_, &QToolButton::clicked, this, [this, menu] { menu->popup(screenRectOf(*export_).bottomLeft()); });
}

void Chart::setTitle(const QString& title) {
    setAccessibleName(title);
    update();
}

QRect Chart::room() const {
    return rect().adjusted(margin, titleHeight, -margin, -margin / 2);
}

void Chart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().border);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    const QRect line(margin, 0, export_->x() - margin, titleHeight);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    paintContent(painter, event->rect());
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    export_->adjustSize();
    export_->move(width() - export_->width() - 4, 4);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = event->pos();
    const QString text = hoverText(event->pos());
    const qsizetype end = text.indexOf('\n');
    QToolTip::showText(event->globalPosition().toPoint(),
                       text.isEmpty() ? text : plainTooltip(text.mid(end + 1), text.left(std::max<qsizetype>(end, 0))),
                       this);
    update();
}

void Chart::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

QByteArray Chart::csv() const {
    // With the mark by which spreadsheets know UTF-8.
    QString text(QChar::ByteOrderMark);
    for (const QVariantList& row : sheet()) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), csvCell);
        text += cells.join(',') + "\r\n";
    }
    return text.toUtf8();
}

QByteArray Chart::png() {
    constexpr int tallest = 16'000;
    const QScopedValueRollback exporting(exporting_, true);
    hovered_.reset();
    QImage image(height() > tallest ? QSize() : size() * 2, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.setDevicePixelRatio(2);
        image.fill(Qt::transparent);
        render(&image, {}, {}, {});
    }
    return pngOf(image);
}

Result<void> Chart::exportTo(const QString& file) {
    const QByteArray bytes = file.endsWith(".csv", Qt::CaseInsensitive) ? csv() : png();
    if (bytes.isEmpty()) {
        return failure("{}", tr("the chart is too large for a picture; export it as CSV").toStdString());
    }
    return writeExport(file, bytes);
}

void Chart::askAndExport(const QString& suffix, const QString& filter) {
    askToExport(document_, this, {tr("Export Chart"), objectName() + '.' + suffix, filter, [this](const QString& file) {
                                      return exportTo(file);
                                  }});
}

} // namespace emberforge
