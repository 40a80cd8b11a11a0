// Fusion without its gradients and stock icons, for the controls that a style sheet cannot restyle in part.
#pragma once

#include <QProxyStyle>

namespace emberforge {

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
};

/// The mark of a control that opens a list, in the middle of `room`.
void paintChevron(QPainter& painter, const QRect& room, const char* direction = "down");

} // namespace emberforge
