#include "ui/render/drawn_icon.h"

#include "ui/render/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace emberforge {

namespace {

class DrawnIconEngine final : public QIconEngine {
public:
    explicit DrawnIconEngine(std::function<QImage(int)> draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIconEngine(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->save();
        painter->setOpacity(painter->opacity() * (mode == QIcon::Disabled ? 0.35 : 1.0));
        painter->drawImage(square, draw_(qRound(side * painter->device()->devicePixelRatio())));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        if (!size.isEmpty()) {
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
        }
        return result;
    }

private:
    std::function<QImage(int)> draw_;
};

QImage tinted(const QString& name, const QColor& colour, int side) {
    static QHash<QString, QImage> drawn;
    QImage& image = drawn[QString("%1 %2 %3").arg(name, colour.name()).arg(side)];
    if (image.isNull()) {
        QFile file(":/icons/" + name + ".svg");
        QSvgRenderer renderer(file.open(QIODevice::ReadOnly)
                                  ? file.readAll().replace("currentColor", colour.name().toLatin1())
                                  : QByteArray());
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        renderer.render(&painter);
    }
    return image;
}

} // namespace

QIcon drawnIcon(std::function<QImage(int)> draw) {
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

QIcon icon(const QString& name, const QColor& colour) {
    return drawnIcon([name, colour](int side) {
        return tinted(name, colour.isValid() ? colour : QApplication::palette().color(QPalette::Text), side);
    });
}

} // namespace emberforge
