// What a record looks like, apart from the project that it came from.
#pragma once

#include "core/model/record_view.h"

#include <QIcon>
#include <QImage>

namespace emberforge {

struct Look {
    TableKind table{};
    /// A built-in sprite's name, or the whole text of a Picture field that names a file. May be empty.
    QString picture{};
    /// That file.
    std::shared_ptr<const std::string> file{};
    /// Drawn where there is no picture, and when a map is shown as glyphs.
    QString glyph{};
    /// In cells.
    qreal size = 1;

    static Look of(const Project& project, const RecordView& record);
    /// A question mark if there is no such record.
    static Look of(const Project& project, const RecordKey& record);
    static Look ofPicture(const Project& project, std::string_view picture, TableKind table = TableKind::Objects);

    /// How many variants its sprite has; at least 1.
    int variants() const;
    /// Square and cached; for the UI thread only. With no picture, a token with its glyph.
    QImage image(int side, int variant = 0) const;
    /// The overlay for a side of a terrain that joins up: north, south, east or west. Null if it has none.
    QImage edge(int side, const char* direction) const;
    QImage glyphImage(int side) const;
    /// Stands for it where it is too small to draw.
    QRgb colour() const;
    QIcon icon() const;

    friend bool operator==(const Look&, const Look&) = default;
};

/// Whether it is safe to draw. Qt would open any file that an SVG's image element names, also outside the project.
bool isSelfContainedSvg(const QByteArray& bytes);
/// The names of the sprites in resources/sprites/FOLDER: terrain, actors, weapons, objects or effects.
QStringList builtInSprites(const QString& folder);
/// The line icon of a table, which also stands for its records where they have no picture.
QIcon tableIcon(TableKind table);
/// A record's picture, or its table's icon.
QIcon recordIcon(const Project& project, const RecordKey& record);

} // namespace emberforge
