// An ability's reach and area on a small grid, aimed with the pointer.
#pragma once

#include "core/game/footprint.h"
#include "core/model/map_view.h"

#include <QWidget>

namespace emberforge {

class AreaPreview : public QWidget {
    Q_OBJECT

public:
    explicit AreaPreview(QWidget* parent = nullptr);

    /// It shows the ability on the ground, and in the hands, that a trial of it would have.
    void present(const Project& project, const Id& ability);
    /// Counted from the top left of the grid, whose middle is user().
    const Footprint& footprint() const { return footprint_; }
    Cell user() const { return {grid_.width() / 2, grid_.height() / 2}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void aim(Cell toward);
    QRect rectOf(Cell cell) const;

    Project project_;
    Id ability_;
    Id map_;
    Grid grid_;
    Footprint footprint_;
};

} // namespace emberforge
