#include "ui/render/theme.h"

#include "ui/render/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyle>
#include <QWidget>

namespace emberforge {

namespace {

struct Scheme {
    QColor window;
    QColor base;
    QColor raised;
    QColor text;
    QColor selection;
    Colours extra;
};

const Scheme& schemeOf(Shade shade) {
    static const Scheme dark{0x24262e, 0x1b1d23,
                             0x31343f, 0xe4e5ea,
                             0x5a3d28, {0xf08a3c, 0x9499a8, 0x3a3e4b, 0xff7b72, 0xf2c14e, 0x7cc98a, 0x121318}};
    static const Scheme light{0xf0efec, 0xffffff,
                              0xe2e0db, 0x23252c,
                              0xfbd9bb, {0xc2560c, 0x676b78, 0xcfccc5, 0xc0281e, 0x94660a, 0x24753a, 0xd4d2cd}};
    return shade == Shade::Dark ? dark : light;
}

Shade shadeInUse = Shade::Dark;

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette(scheme.raised, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.extra.dimText);
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::ToolTipBase, scheme.raised);
    palette.setColor(QPalette::Highlight, scheme.selection);
    palette.setColor(QPalette::PlaceholderText, scheme.extra.dimText);
    palette.setColor(QPalette::Link, scheme.extra.accent);
    palette.setColor(QPalette::Mid, scheme.extra.border);
    return palette;
}

QString styleSheetOf(const Scheme& scheme) {
    QString sheet = QStringLiteral(R"(
        QToolTip { background: @raised; color: @text; border: 1px solid @border; padding: 4px; }
        QMainWindow::separator, QSplitter::handle { background: @border; width: 1px; height: 1px; }
        QDockWidget { color: @dim; font-weight: 600; }
        QDockWidget::title { background: @window; padding: 7px 8px 5px 8px; }
        QMenuBar { background: @window; }
        QMenuBar::item:selected { background: @raised; }
        QToolBar { background: @window; border: none; spacing: 2px; padding: 3px; }
        QToolBar::separator { background: @border; width: 1px; margin: 5px 6px; }
        QStatusBar { border-top: 1px solid @border; }
        QStatusBar::item { border: none; }
        QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
        QToolButton:hover { background: @raised; }
        QToolButton:checked, QToolButton:pressed { background: @selection; border-color: @accent; }
        QToolButton:focus, QPushButton:focus { border-color: @accent; }
        QPushButton { background: @raised; border: 1px solid @border; border-radius: 5px; padding: 5px 12px; }
        QPushButton:hover, QPushButton:default { border-color: @accent; }
        QPushButton:pressed, QPushButton:checked { background: @selection; }
        QAbstractButton[role="primary"] { background: @accent; color: @base; border-color: @accent; font-weight: 600; }
        QAbstractButton[role="primary"]:focus { border-color: @text; }
        QAbstractButton[role="primary"]:disabled { background: @raised; color: @dim; border-color: @border; }
        QToolButton[role="accented"] { background: @selection; border-color: @accent; font-weight: 600; }
        QLineEdit { background: @base; border: 1px solid @border; border-radius: 4px; padding: 3px 5px; }
        QLineEdit:focus { border-color: @accent; }
        QLineEdit[role="error"] { border-color: @error; }
        QLineEdit[role="dim"] { color: @dim; }
        QPushButton[role="field"] { background: @base; border-radius: 4px; padding: 3px 18px 3px 5px; text-align: left; min-height: 18px; }
        QPushButton[role="link"], QPushButton[role="add"] { background: none; border-color: transparent; padding: 2px 3px; text-align: left; }
        QPushButton[role="add"] { color: @dim; }
        QPushButton[role="link"]:hover, QPushButton[role="add"]:hover { background: @raised; color: @text; }
        QPushButton[role="link"]:focus, QPushButton[role="add"]:focus { border-color: @accent; }
        QToolButton[role="heading"] { color: @dim; font-weight: 600; border-radius: 0; border-top-color: @border; margin-top: 5px; padding: 5px 0 1px 0; }
        QToolButton[role="heading"]:hover, QToolButton[role="heading"]:focus { background: none; color: @text; border-color: transparent; border-top-color: @border; }
        QFrame[role="step"] { background: @window; border: 1px solid @border; border-left: 3px solid @dim; border-radius: 4px; }
        QFrame[role="slot"] { background: @base; border: 1px solid @border; border-radius: 6px; }
        QFrame[role="vacant"] { border: 1px dashed @dim; border-radius: 6px; }
        QFrame[role="clash"] { background: @base; border: 1px solid @warning; border-radius: 6px; }
        QFrame[role="target"] { background: @selection; border: 1px solid @accent; border-radius: 6px; }
        QToolButton[role="chip"] { color: @dim; border-color: @border; padding: 0 4px; }
        QFrame[role="drop"] { background: @accent; }
        QTableView { gridline-color: @border; }
        QCheckBox::indicator:unchecked { background: @base; border: 1px solid @dim; border-radius: 2px; width: 12px; height: 12px; }
        QTabWidget::pane { border: none; border-top: 1px solid @border; }
        QTabBar::tab { background: transparent; color: @dim; padding: 6px 12px; border-bottom: 2px solid transparent; }
        #pages > QTabBar::tab { padding: 6px 0 6px 8px; }
        QTabBar::tab:hover { color: @text; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QHeaderView::section { background: @window; border: none; border-right: 1px solid @border;
                               border-bottom: 1px solid @border; padding: 4px 6px; }
        QScrollBar:vertical { background: @window; width: 11px; }
        QScrollBar:horizontal { background: @window; height: 11px; }
        QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-width: 7px; min-height: 7px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::handle:hover { background: @dim; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QLabel[role="title"] { font-size: 13pt; font-weight: 600; }
        QLabel[role="heading"] { color: @dim; font-weight: 600; }
        QLabel[role="dim"] { color: @dim; }
        QLabel[role="error"] { color: @error; }
        QLabel[role="warning"] { color: @warning; }
        .QFrame[role="card"] { background: @base; border: 1px solid @border; border-radius: 6px; }
        .QFrame[role="error"] { background: @base; border: 1px solid @error; border-radius: 6px; }
        .QFrame[role="bar"] { background: @window; }
    )");
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", scheme.window},       {"@base", scheme.base},
        {"@raised", scheme.raised},       {"@text", scheme.text},
        {"@selection", scheme.selection}, {"@accent", scheme.extra.accent},
        {"@dim", scheme.extra.dimText},   {"@border", scheme.extra.border},
        {"@error", scheme.extra.error},   {"@warning", scheme.extra.warning}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

} // namespace

void applyTheme(Shade shade) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new FlatStyle);
        if (QFontDatabase::hasFamily("Inter")) {
            QApplication::setFont(QFont("Inter", std::max(10, QApplication::font().pointSize())));
        }
    }
    shadeInUse = shade;
    QApplication::setPalette(paletteOf(schemeOf(shade)));
    qApp->setStyleSheet(styleSheetOf(schemeOf(shade)));
}

Shade currentShade() {
    return shadeInUse;
}

const Colours& colours() {
    return schemeOf(shadeInUse).extra;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == QLatin1String(role)) {
        return;
    }
    widget->setProperty("role", QLatin1String(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace emberforge
