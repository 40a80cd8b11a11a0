// A form beside a picture of the map that accepting it would give.
#pragma once

#include "core/model/map_view.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace emberforge {

class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(const QString& title, QWidget* window);

protected:
    QFormLayout& form() const { return *form_; }
    QPushButton& acceptButton() const { return *accept_; }
    /// Adds the row for a map's width and height.
    std::pair<QSpinBox*, QSpinBox*> addSizeRow(int smallest, QSize size);

    /// Has preview() called once the changes that come together have been made.
    void outdate();
    virtual void preview() = 0;
    /// Shows `cells`, which may reach beyond the map. What lies outside `kept` is dimmed.
    void showMap(const Project& project, const Id& map, const CellRect& cells, const CellRect& kept);

private:
    QFormLayout* form_;
    QLabel* picture_;
    QPushButton* accept_;
    QTimer* pause_;
};

} // namespace emberforge
