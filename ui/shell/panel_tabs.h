// Several panels in one dock, each on a tab that has its windowTitle().
#pragma once

#include <QTabWidget>

namespace emberforge {

class PanelTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit PanelTabs(QWidget* parent = nullptr);

    void add(QWidget* panel);
    /// Also shows the dock, if it is hidden.
    void raise(QWidget* panel);
};

} // namespace emberforge
