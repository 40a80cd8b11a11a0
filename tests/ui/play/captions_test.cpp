// The texts that lie over the game.
#include "tests/support/testing.h"
#include "ui/play/captions.h"

#include <QImage>
#include <QPainter>

using namespace emberforge;

class CaptionsTest : public QObject {
    Q_OBJECT

    static QImage plateAfter(const QPen& pen) {
        QImage image(300, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setPen(pen);
        paintPlate(painter, "Needs a full charge", {150, 90}, image.rect());
        painter.end();
        return image;
    }

private slots:
    /// A boss's bar is painted just before the plate, and leaves no pen.
    void aPlateIsTheSameWhateverWasPaintedBefore() { QCOMPARE(plateAfter(Qt::NoPen), plateAfter(QPen(Qt::red))); }
};

EMBERFORGE_TEST(CaptionsTest)
#include "captions_test.moc"
