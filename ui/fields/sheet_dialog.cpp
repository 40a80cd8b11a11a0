#include "ui/fields/sheet_dialog.h"

#include "ui/fields/controls.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/fields/layouts.h"
#include "ui/render/look.h"
#include "ui/render/theme.h"

#include <QDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSvgRenderer>

namespace emberforge {

namespace {

constexpr int viewSide = 520;

/// The sheet under a grid of its cells.
class SheetView : public QWidget {
public:
    SheetView(SpriteSheet sheet, std::function<void(const QRect&)> choose)
        : sheet_(std::move(sheet)), choose_(std::move(choose)) {
        const double longest = std::max(sheet_.bounds.width(), sheet_.bounds.height());
        zoom_ = longest <= viewSide ? std::floor(viewSide / longest) : std::min(1.0, 4 * viewSide / longest);
        setObjectName("sheet");
        setAccessibleName(QObject::tr("Sprite sheet"));
        setFixedSize(sheet_.bounds.size() * zoom_);
        setMouseTracking(true);
        setCursor(Qt::PointingHandCursor);
    }

    void setCells(QSize cell, int gap) {
        cell_ = cell;
        pitch_ = cell + QSize(gap, gap);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colours().backdrop);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, sheet_.image.width() > width());
        painter.drawImage(rect(), sheet_.image);
        painter.scale(zoom_, zoom_);
        painter.setPen(QPen(QColor(128, 128, 128, 160), 0));
        for (int x = 0; x < sheet_.bounds.width(); x += pitch_.width()) {
            painter.drawLine(x, 0, x, sheet_.bounds.height());
        }
        for (int y = 0; y < sheet_.bounds.height(); y += pitch_.height()) {
            painter.drawLine(0, y, sheet_.bounds.width(), y);
        }
        painter.setPen(QPen(colours().accent, 2 / zoom_));
        painter.drawRect(hovered_);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        hovered_ = cellAt(event->position());
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
            choose_(cellAt(event->position()).translated(sheet_.bounds.topLeft()) & sheet_.bounds);
        }
    }

private:
    QRect cellAt(QPointF position) const {
        const auto start = [&](double at, int pitch) { return static_cast<int>(at / zoom_) / pitch * pitch; };
        return {QPoint(start(position.x(), pitch_.width()), start(position.y(), pitch_.height())), cell_};
    }

    SpriteSheet sheet_;
    std::function<void(const QRect&)> choose_;
    double zoom_ = 1;
    QSize cell_{1, 1};
    QSize pitch_{1, 1};
    QRect hovered_;
};

int likelyCellSide(QSize sheet) {
    for (const int side : {32, 16, 24, 8}) {
        if (sheet.width() % side == 0 && sheet.height() % side == 0 && sheet != QSize(side, side)) {
            return side;
        }
    }
    return std::min(sheet.width(), sheet.height());
}

} // namespace

std::optional<SpriteSheet> SpriteSheet::from(const std::string& bytes) {
    const QByteArray data = QByteArray::fromStdString(bytes);
    if (QSvgRenderer svg; isSelfContainedSvg(data) && svg.load(data) && !svg.viewBox().isEmpty()) {
        QImage image(svg.viewBox().size().scaled(2 * viewSide, 2 * viewSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        svg.render(&painter);
        painter.end();
        return SpriteSheet{image, svg.viewBox()};
    }
    const QImage image = QImage::fromData(data, "PNG");
    return image.isNull() ? std::nullopt : std::optional(SpriteSheet{image, image.rect()});
}

void promptPartOf(const SpriteSheet& sheet, QWidget* parent,
                  const std::function<void(const std::optional<QRect>&)>& choose) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("sheetDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Choose the Picture"));
    const auto chosen = std::make_shared<QRect>(sheet.bounds);
    auto* view = new SheetView(sheet, [=](const QRect& part) {
        *chosen = part;
        dialog->accept();
    });
    auto* area = new QScrollArea;
    area->setWidget(view);
    area->setAlignment(Qt::AlignCenter);
    area->setMinimumSize(view->size().boundedTo({viewSide, viewSide}) + QSize(16, 16));

    QBoxLayout* sizes = tightRow(nullptr, 6);
    const auto addBox = [&](const char* objectName, const QString& label, int least, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(objectName);
        box->setAccessibleName(label);
        box->setRange(least, 8192);
        box->setValue(value);
        sizes->addWidget(new QLabel(label));
        sizes->addWidget(box, 1);
        return box;
    };
    const int side = likelyCellSide(sheet.bounds.size());
    QSpinBox* width = addBox("cellWidth", QObject::tr("Cell width"), 1, side);
    QSpinBox* height = addBox("cellHeight", QObject::tr("Cell height"), 1, side);
    QSpinBox* gap = addBox("cellGap", QObject::tr("Gap"), 0, 0);
    const auto regrid = [=] { view->setCells({width->value(), height->value()}, gap->value()); };
    for (const QSpinBox* box : {width, height, gap}) {
        QObject::connect(box, &QSpinBox::valueChanged, view, regrid);
    }
    regrid();

    const DialogButtons buttons = makeDialogButtons(dialog, QObject::tr("Use the whole picture"));
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { choose(*chosen == sheet.bounds ? std::nullopt : std::optional(*chosen)); });

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(wrappedLabel(QObject::tr("If this is a sprite sheet, click the cell to use."), "dim"));
    column->addWidget(area, 1);
    column->addLayout(sizes);
    column->addWidget(buttons.row);
    dialog->open();
}

} // namespace emberforge
