// The colours of the programs, light and dark, and icons that follow them.
#pragma once

#include <QColor>
#include <QIcon>

namespace emberforge {

enum class Shade { Dark, Light };

/// Those that QPalette has no role for.
struct Colours {
    QColor accent;
    QColor dimText;
    QColor border;
    QColor error;
    QColor warning;
    QColor good;
    /// Around a map.
    QColor backdrop;
};

/// Sets the application's style, palette and style sheet. Widgets then get a QEvent::PaletteChange.
///
/// The style sheet knows the property "role": title, heading, dim, error or warning on a label; primary on a button;
/// field, link or add on a push button; heading or chip on a tool button; card, bar, step, drop, slot, vacant, clash,
/// target or error on a frame; error or dim on a line edit.
void applyTheme(Shade shade);
Shade currentShade();
const Colours& colours();
/// Sets that property, also on a widget that is already showing.
void setRole(QWidget* widget, const char* role);

/// resources/icons/NAME.svg in the colour of text, or in `colour`.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace emberforge
