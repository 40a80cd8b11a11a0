#include "ui/map/preview_dialog.h"

#include "ui/fields/dialog_buttons.h"
#include "ui/map/markings.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace emberforge {

PreviewDialog::PreviewDialog(const QString& title, QWidget* window)
    : QDialog(window), form_(new QFormLayout), picture_(plainLabel()), pause_(new QTimer(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    picture_->setFixedSize(480, 340);
    picture_->setAccessibleName(tr("Preview"));
    const DialogButtons buttons = makeDialogButtons(this, tr("OK"));
    accept_ = buttons.confirm;
    form_->setVerticalSpacing(10);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(form_, 0, 0);
    layout->addWidget(picture_, 0, 1, Qt::AlignTop);
    layout->addWidget(buttons.row, 1, 0, 1, 2);
    pause_->setSingleShot(true);
    connect(pause_, &QTimer::timeout, this, &PreviewDialog::preview);
    outdate();
}

std::pair<QSpinBox*, QSpinBox*> PreviewDialog::addSizeRow(int smallest, QSize size) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto addSide = [&](const char* name, const QString& text, int value) {
        auto* side = new QSpinBox;
        side->setObjectName(name);
        side->setAccessibleName(text);
        side->setToolTip(text);
        side->setRange(smallest, Grid::maxSide);
        side->setValue(value);
        row->addWidget(side, 1);
        connect(side, &QSpinBox::valueChanged, this, &PreviewDialog::outdate);
        return side;
    };
    QSpinBox* width = addSide("width", tr("Width in cells"), size.width());
    row->addWidget(plainLabel(QStringLiteral("×")));
    QSpinBox* height = addSide("height", tr("Height in cells"), size.height());
    form_->addRow(tr("Size"), row);
    return {width, height};
}

void PreviewDialog::outdate() {
    pause_->start(0);
}

void PreviewDialog::showMap(const Project& project, const Id& map, const CellRect& cells, const CellRect& kept) {
    QImage image(picture_->size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(colours().backdrop);
    if (const std::optional<MapView> view = MapView::find(project, map)) {
        const Camera camera = Camera::fitting(cells, image.size(), devicePixelRatioF());
        QPainter painter(&image);
        painter.drawImage(camera.rectOf(cells).topLeft(), mapPicture(project, *view, cells, image.size()));
        if (kept != cells) {
            for (const QRect& lost : QRegion(camera.rectOf(cells)) - camera.rectOf(kept)) {
                painter.fillRect(lost, faded(colours().backdrop, 170));
            }
            Markings(painter, camera, image.rect(), cells).outline(kept, marking::selection);
        }
    }
    image.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(QPixmap::fromImage(std::move(image)));
}

} // namespace emberforge
