#include "ui/shell/panel_tabs.h"

namespace emberforge {

PanelTabs::PanelTabs(QWidget* parent) : QTabWidget(parent) {
    setElideMode(Qt::ElideRight);
    setUsesScrollButtons(false);
}

void PanelTabs::add(QWidget* panel) {
    addTab(panel, panel->windowTitle());
    connect(panel, &QWidget::windowTitleChanged, this,
            [this, panel](const QString& title) { setTabText(indexOf(panel), title); });
}

void PanelTabs::raise(QWidget* panel) {
    parentWidget()->show();
    setCurrentWidget(panel);
}

} // namespace emberforge
