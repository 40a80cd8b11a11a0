#include "ui/map/palette_model.h"

#include "core/model/record_fields.h"
#include "ui/document/record_drag.h"
#include "ui/fields/field_text.h"
#include "ui/render/drawn_icon.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace emberforge {

namespace {

constexpr int pictureSide = 32;

QIcon stampIcon(const Project& project, const Id& id) {
    return drawnIcon([project, id](int side) {
        const MapView stamp = *MapView::find(project, id, TableKind::Stamps);
        const QImage picture = mapPicture(project, stamp, stamp.grid().bounds(), {side, side});
        return picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    });
}

/// With its edges, by which a dark wall is told from a dark pit.
QIcon terrainIcon(Look look) {
    return drawnIcon([look = std::move(look)](int side) {
        QImage tile = look.image(side);
        QPainter painter(&tile);
        for (const char* direction : {"west", "east", "north", "south"}) {
            painter.drawImage(0, 0, look.edge(side, direction));
        }
        painter.setPen(colours().border);
        painter.drawRect(tile.rect().adjusted(0, 0, -1, -1));
        painter.end();
        return tile;
    });
}

QIcon pictureOf(const Project& project, const RecordKey& record) {
    if (record.table == TableKind::Stamps) {
        return stampIcon(project, record.id);
    }
    return record.table == TableKind::Terrain ? terrainIcon(Look::of(project, record)) : recordIcon(project, record);
}

bool isHeading(const QModelIndex& index) {
    return !index.flags().testFlag(Qt::ItemIsEnabled);
}

QFont captionFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.82);
    return font;
}

} // namespace

void PaletteModel::list(Project project, const QString& search) {
    beginResetModel();
    project_ = std::move(project);
    rows_.clear();
    for (const TableKind table :
         {TableKind::Terrain, TableKind::Actors, TableKind::Weapons, TableKind::Objects, TableKind::Stamps}) {
        const std::size_t heading = rows_.size();
        rows_.push_back({{table, Id()}, translated(infoOf(table).label)});
        for (const Record& record : project_.table(table).records()) {
            const RecordView view(project_, table, record);
            if (QString name = toQString(view.name());
                !view.flag(fields::isTemplate) && name.contains(search, Qt::CaseInsensitive)) {
                rows_.push_back({{table, record.id}, std::move(name)});
            }
        }
        if (rows_.size() == heading + 1) {
            rows_.pop_back();
        }
    }
    endResetModel();
}

std::optional<RecordKey> PaletteModel::recordAt(const QModelIndex& index) const {
    const RecordKey* record = index.isValid() ? &rows_[static_cast<std::size_t>(index.row())].record : nullptr;
    return record != nullptr && !record->id.empty() ? std::optional(*record) : std::nullopt;
}

QModelIndex PaletteModel::indexOf(const RecordKey& record) const {
    return index(static_cast<int>(std::ranges::find(rows_, record, &Row::record) - rows_.begin()));
}

int PaletteModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        return row.name;
    }
    if (role == Qt::DecorationRole && recordAt(index)) {
        if (row.picture.isNull()) {
            row.picture = pictureOf(project_, row.record);
        }
        return row.picture;
    }
    if (role == Qt::ToolTipRole && recordAt(index)) {
        return plainTooltip(row.record.table == TableKind::Terrain
                                ? tr("Click, then paint on the map")
                                : tr("Click, then click on the map; or drag it there"),
                            row.name);
    }
    return {};
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex& index) const {
    return recordAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QStringList PaletteModel::mimeTypes() const {
    return {recordMimeType};
}

QMimeData* PaletteModel::mimeData(const QModelIndexList& indexes) const {
    const std::optional<RecordKey> record = recordAt(indexes.value(0));
    return record ? mimeDataOf(*record) : nullptr;
}

PaletteDelegate::PaletteDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), view_(view) {}

QSize PaletteDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int narrowestTile = 68;
    const int width = std::max(view_->maximumViewportSize().width() - 2, narrowestTile);
    const int line = option.fontMetrics.height();
    return isHeading(index) ? QSize(width, line + 8) : QSize(width / (width / narrowestTile), pictureSide + line + 6);
}

void PaletteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QString name = index.data().toString();
    painter->save();
    if (isHeading(index)) {
        QFont font = captionFont(option.font);
        font.setWeight(QFont::DemiBold);
        painter->setFont(font);
        painter->setPen(colours().dimText);
        painter->drawText(option.rect.adjusted(8, 0, 0, -3), Qt::AlignBottom, name.toUpper());
        painter->restore();
        return;
    }
    const bool isHeld = option.state.testFlag(QStyle::State_Selected);
    const bool isOutlined = isHeld || option.state.testFlag(QStyle::State_HasFocus);
    if (isOutlined || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isOutlined ? QPen(colours().accent) : QPen(Qt::NoPen));
        painter->setBrush(isHeld ? option.palette.highlight() : option.palette.button());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 0.5, -0.5, -0.5), 5, 5);
    }
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter,
               QRect(option.rect.center().x() + 1 - pictureSide / 2, option.rect.top() + 4, pictureSide, pictureSide));
    painter->setFont(captionFont(option.font));
    painter->setPen(option.palette.color(QPalette::Text));
    const QRect caption = option.rect.adjusted(3, pictureSide + 4, -2, -1);
    painter->drawText(caption, Qt::AlignCenter,
                      painter->fontMetrics().elidedText(name, Qt::ElideRight, caption.width()));
    painter->restore();
}

} // namespace emberforge
