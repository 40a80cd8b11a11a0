// The entities of the map in front, as a list to search and select from.
#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace emberforge {

class MapPage;

class EntityList : public QWidget {
    Q_OBJECT

public:
    explicit EntityList(QWidget* parent = nullptr);

    /// Null for none.
    void setPage(MapPage* page);
    QSize sizeHint() const override { return {230, 240}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void refill();
    void showSelection();
    void selectOnMap();

    QPointer<MapPage> page_;
    QLineEdit* search_;
    QListView* view_;
    QLabel* empty_;
    Model* model_;
    /// Set while one side's selection is being copied to the other.
    bool isSyncing_ = false;
};

} // namespace emberforge
