// The slim bar over a map: the tool in hand with its options and a hint, and the zoom.
#pragma once

#include "ui/map/tools/tool.h"

#include <QFrame>

class QBoxLayout;
class QToolButton;

namespace emberforge {

class ZoomArea;

class OptionsBar : public QFrame {
    Q_OBJECT

public:
    OptionsBar(Toolbox& toolbox, ZoomArea& view);

private:
    using Condition = std::function<bool()>;

    /// Adds a control that shows while `applies` holds, and that `show` brings up to date.
    void add(QWidget* control, Condition applies, std::function<void()> show);
    Condition toolHas(ToolKind::Trait trait) const;
    QToolButton* addToggle(const QString& name, const QString& text, Condition applies, Condition isOn,
                           std::function<void(ToolSettings&, bool)> set);
    void addHeld();
    void addShapes();
    void addSize();
    void addWall();
    void addWeights();
    void addHint();
    void addLayerNotice();
    void addAbility();
    void addZoom();
    void refresh();

    struct Control {
        QWidget* widget;
        Condition applies;
        std::function<void()> show;
    };

    Toolbox& toolbox_;
    ZoomArea& view_;
    QBoxLayout* row_;
    std::vector<Control> controls_;
};

} // namespace emberforge
