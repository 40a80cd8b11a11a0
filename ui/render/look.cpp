#include "ui/render/look.h"

#include "core/model/formulas.h"
#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"
#include "ui/render/drawn_icon.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCache>
#include <QDirIterator>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace emberforge {

namespace {

/// From "wall" or "wall.north" to its resource.
const QHash<QString, QString>& spriteFiles() {
    static const QHash<QString, QString> files = [] {
        QHash<QString, QString> found;
        for (QDirIterator entry(":/sprites", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            found.insert(file.completeBaseName(), file.filePath());
        }
        return found;
    }();
    return files;
}

QImage blank(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

struct Drawn {
    QImage image;
    /// The key holds this file's address, which must not pass to another file while the entry lives.
    std::shared_ptr<const std::string> file;
};

QImage cached(const QString& name, const std::shared_ptr<const std::string>& file, int side,
              const std::function<QImage()>& draw) {
    constexpr qsizetype budget = 96 << 20;
    static QCache<std::pair<QString, std::pair<quintptr, int>>, Drawn> cache(budget);
    const std::pair key(name, std::pair(reinterpret_cast<quintptr>(file.get()), side));
    if (const Drawn* hit = cache.object(key)) {
        return hit->image;
    }
    QImage image = draw();
    cache.insert(key, new Drawn{image, file}, image.sizeInBytes() + 256);
    return image;
}

QImage builtIn(const QString& name, int side) {
    const auto file = spriteFiles().find(name);
    return file == spriteFiles().end() ? QImage() : cached(name, nullptr, side, [&] {
        QImage image = blank({side, side});
        QPainter painter(&image);
        QSvgRenderer(*file).render(&painter);
        return image;
    });
}

QImage fromFile(const Look& look, int side) {
    const std::string text = look.picture.toStdString();
    const std::optional<CellRect> part = Picture::fromText(text).value_or(Picture{}).part;
    const QByteArray bytes = QByteArray::fromRawData(look.file->data(), std::ssize(*look.file));
    QImage image = blank({side, side});
    QPainter painter(&image);
    const auto fitted = [&](QSizeF size) {
        size.scale(side, side, look.table == TableKind::Terrain ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio);
        return QRectF(QPointF((side - size.width()) / 2, side - size.height()), size);
    };
    if (QSvgRenderer svg; isSelfContainedSvg(bytes) && svg.load(bytes)) {
        if (part) {
            svg.setViewBox(QRect(part->x, part->y, part->width, part->height));
        }
        svg.render(&painter, fitted(svg.viewBoxF().size()));
        return image;
    }
    const QImage sheet = cached("sheet", look.file, 0, [&] { return QImage::fromData(bytes, "PNG"); });
    const QImage source =
        sheet.copy(part ? QRect(part->x, part->y, part->width, part->height) & sheet.rect() : sheet.rect());
    if (source.isNull()) {
        return {};
    }
    // Pixel art stays crisp as it grows.
    const QRect target = fitted(source.size()).toRect();
    painter.drawImage(target.topLeft(), source.scaled(target.size(), Qt::IgnoreAspectRatio,
                                                      source.width() > target.width() ? Qt::SmoothTransformation
                                                                                      : Qt::FastTransformation));
    return image;
}

QColor tokenColour(const Look& look) {
    return QColor::fromHsl(static_cast<int>(look.glyph.isEmpty() ? 0 : look.glyph.back().unicode() * 47 % 360), 90,
                           look.table == TableKind::Terrain ? 80 : 105);
}

void drawGlyph(QPainter& painter, int side, const QString& glyph, const QColor& colour, qreal share) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(std::max(1, qRound(side * share)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, glyph);
}

QImage token(const Look& look, int side) {
    QImage image = blank({side, side});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(tokenColour(look));
    painter.setPen(QPen(tokenColour(look).darker(220), side / 16.0));
    const QRectF inside = QRectF(image.rect()).adjusted(side / 8.0, side / 8.0, -side / 8.0, -side / 8.0);
    if (look.table == TableKind::Terrain) {
        painter.fillRect(image.rect(), tokenColour(look));
    } else {
        painter.drawRoundedRect(inside, look.table == TableKind::Actors ? 100 : 35,
                                look.table == TableKind::Actors ? 100 : 35, Qt::RelativeSize);
    }
    drawGlyph(painter, side, look.glyph,
              look.table == TableKind::Terrain ? tokenColour(look).lighter(160) : QColor(Qt::white), 0.55);
    return image;
}

} // namespace

Look Look::ofPicture(const Project& project, std::string_view picture, TableKind table) {
    Look look{.table = table, .picture = toQString(picture), .glyph = "?"};
    if (const std::optional<Picture> parsed = Picture::fromText(picture); parsed && parsed->isAsset) {
        const auto asset = project.assets().find(parsed->source);
        look.file = asset != project.assets().end() ? asset->second : nullptr;
    }
    return look;
}

Look Look::of(const Project& project, const RecordView& record) {
    Look look = ofPicture(project, record.text(fields::sprite), record.table().value_or(TableKind::Objects));
    look.glyph = toQString(toText(shownGlyph(record)));
    if (record.table() == TableKind::Actors && record.written(fields::actor::size) != nullptr) {
        look.size = std::clamp(Formulas(project).number(record, fields::actor::size).value_or(1).toDouble(), 0.25, 3.0);
    }
    return look;
}

Look Look::of(const Project& project, const RecordKey& record) {
    const std::optional<RecordView> view = RecordView::find(project, record);
    return view ? of(project, *view) : ofPicture(project, "unknown");
}

int Look::variants() const {
    int count = 1;
    while (spriteFiles().contains(QString("%1.%2").arg(picture).arg(count + 1))) {
        ++count;
    }
    return count;
}

QImage Look::image(int side, int variant) const {
    side = std::max(side, 1);
    QImage drawn = file ? cached(picture + QString::number(static_cast<int>(table)), file, side,
                                 [&] { return fromFile(*this, side); })
                        : builtIn(variant == 0 ? picture : QString("%1.%2").arg(picture).arg(variant + 1), side);
    return drawn.isNull() ? cached(QString("token %1 %2").arg(static_cast<int>(table)).arg(glyph), nullptr, side,
                                   [&] { return token(*this, side); })
                          : drawn;
}

QImage Look::edge(int side, const char* direction) const {
    return builtIn(picture + '.' + direction, side);
}

QImage Look::glyphImage(int side) const {
    const QColor tint = QColor(colour());
    const QColor ink = QColor::fromHsl(tint.hslHue(), tint.hslSaturation(), table == TableKind::Terrain ? 140 : 205);
    return cached(QString("glyph %1 %2").arg(ink.name(), glyph), nullptr, side, [&] {
        QImage image = blank({side, side});
        image.fill(QColor(0x14, 0x15, 0x1a));
        QPainter painter(&image);
        drawGlyph(painter, side, glyph, ink, 0.8);
        return image;
    });
}

QRgb Look::colour() const {
    constexpr int sample = 16;
    return image(sample).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).rgb();
}

QIcon Look::icon() const {
    return drawnIcon([look = *this](int side) { return look.image(side); });
}

bool isSelfContainedSvg(const QByteArray& bytes) {
    // Embedded data must begin as a PNG or JPEG does, since an embedded SVG could name files in turn. Declarations
    // and compression could hide a link.
    static const QRegularExpression outside(
        R"(href\s*=\s*["'](?!#|data:image/\w+;base64,(iVBOR|/9j/)(?:[\w+/=\s]++|&#1[03];)*+["'])|<!(ENTITY|ATTLIST)|^\x1F)");
    return bytes.contains("<svg") && !bytes.contains('\0') && !outside.match(QString::fromLatin1(bytes)).hasMatch();
}

QStringList builtInSprites(const QString& folder) {
    QStringList names;
    for (auto file = spriteFiles().begin(); file != spriteFiles().end(); ++file) {
        if (!file.key().contains('.') && file.value().startsWith(":/sprites/" + folder + '/')) {
            names << file.key();
        }
    }
    names.sort();
    return names;
}

QIcon tableIcon(TableKind table) {
    constexpr std::array<const char*, allTables.size()> names{"terrain", "weapon", "ability",  "status",
                                                              "actor",   "object", "move-set", "damage-type",
                                                              "formula", "map",    "stamp",    "check"};
    return icon(names[static_cast<std::size_t>(table)]);
}

QIcon recordIcon(const Project& project, const RecordKey& record) {
    const Look look = Look::of(project, record);
    const bool isOnMaps = record.table == TableKind::Terrain || !project.schema().entityFields(record.table).empty();
    return look.picture.isEmpty() && !isOnMaps ? tableIcon(record.table) : look.icon();
}

} // namespace emberforge
