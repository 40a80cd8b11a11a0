// A table's records as a list of names and pictures that can be searched, chosen from and dragged.
#pragma once

#include "core/model/record_view.h"
#include "ui/document/document.h"

#include <QListWidget>

namespace emberforge {

class RecordShelf : public QListWidget {
    Q_OBJECT

public:
    /// `admits` says which records it lists; by default, all.
    RecordShelf(Document& document, TableKind table, std::function<bool(const RecordView&)> admits, QWidget* parent);

    /// A search box for it, which the caller lays out.
    QLineEdit* search() const { return search_; }
    /// Empty for none.
    Id chosen() const;
    /// Does not emit picked().
    void choose(const Id& record);

signals:
    /// The designer has chosen it.
    void picked(const emberforge::Id& record);

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void refill();

    Document& document_;
    TableKind table_;
    std::function<bool(const RecordView&)> admits_;
    QLineEdit* search_;
    std::vector<Id> ids_;
    bool isChoosing_ = false;
};

} // namespace emberforge
