// The palette's rows, and how they are drawn: a heading for each table, then a tile for each of its records.
#pragma once

#include "core/model/project.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QStyledItemDelegate>

namespace emberforge {

class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Leaves out templates, and records whose names lack `search`.
    void list(Project project, const QString& search);
    /// None for a heading.
    std::optional<RecordKey> recordAt(const QModelIndex& index) const;
    QModelIndex indexOf(const RecordKey& record) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Row {
        /// A heading has no id.
        RecordKey record;
        QString name;
        /// Made when it is first drawn, since a table may have thousands.
        mutable QIcon picture{};
    };

    Project project_;
    std::vector<Row> rows_;
};

/// For a QListView that wraps. A heading is as wide as the view, which gives it a line of its own.
class PaletteDelegate : public QStyledItemDelegate {
public:
    explicit PaletteDelegate(QAbstractItemView* view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QAbstractItemView* view_;
};

} // namespace emberforge
