// The palette: the terrain, actors, weapons, objects and stamps that can be put on a map.
#pragma once

#include "core/model/project.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace emberforge {

class PaletteModel;
class Toolbox;

/// A click takes a record in hand, and a drag carries it to a map.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(std::shared_ptr<Toolbox> toolbox, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {230, 380}; }
    /// The widget that takes mouse events.
    QWidget* tiles() const;
    /// Scrolls to the record's tile, and gives its centre in tiles().
    QPoint pointOf(const RecordKey& record);

signals:
    /// A click or Enter has chosen something, so the keys can go back to the map.
    void chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();
    void hold(const QModelIndex& index);
    void showHeld();

    std::shared_ptr<Toolbox> toolbox_;
    QLineEdit* search_;
    QListView* view_;
    QLabel* empty_;
    PaletteModel* model_;
    bool isStale_ = false;
};

} // namespace emberforge
