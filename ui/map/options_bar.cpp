#include "ui/map/options_bar.h"

#include "core/model/record_fields.h"
#include "ui/map/record_box.h"
#include "ui/map/zoom_area.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>
#include <QWidgetAction>

namespace emberforge {

namespace {

/// Gives way when the bar is narrow, and then has its whole text as a tooltip.
class HintLabel final : public QLabel {
public:
    HintLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect area = rect().adjusted(6, 0, 0, 0);
        painter.setPen(colours().dimText);
        painter.drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

QToolButton* barButton(const QString& name, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    // A click leaves the keys with the map.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* weightsForm(Toolbox& toolbox) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const auto addRow = [&](const Id& terrain, const QString& name) {
        auto* weight = new QSpinBox;
        weight->setObjectName("weight_" + toQString(terrain.text()));
        weight->setAccessibleName(name);
        weight->setValue(static_cast<int>(toolbox.scatterWeights()[terrain]));
        form->addRow(plainLabel(name), weight);
        QObject::connect(weight, &QSpinBox::valueChanged, &toolbox, [&toolbox, terrain](int value) {
            toolbox.change([&](ToolSettings& settings) {
                settings.scatterWeights = toolbox.scatterWeights();
                settings.scatterWeights[terrain] = static_cast<unsigned>(value);
            });
        });
    };
    addRow(Id(), OptionsBar::tr("Leave as it is"));
    const Project& project = toolbox.document().project();
    for (const Record& record : project.table(TableKind::Terrain).records()) {
        if (const RecordView terrain(project, TableKind::Terrain, record); !terrain.flag(fields::isTemplate)) {
            addRow(record.id, toQString(terrain.name()));
        }
    }
    return page;
}

} // namespace

OptionsBar::OptionsBar(Toolbox& toolbox, ZoomArea& view) : toolbox_(toolbox), view_(view), row_(new QHBoxLayout(this)) {
    setAccessibleName(tr("Tool options"));
    setFixedHeight(std::max(34, fontMetrics().height() + 16));
    // The options of one tool must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row_->setContentsMargins(10, 2, 4, 2);
    row_->setSpacing(4);
    addHeld();
    addShapes();
    addSize();
    addWall();
    addWeights();
    const ToolSettings& settings = toolbox.settings();
    addToggle(
        "flip-horizontal", tr("Mirror left and right"), toolHas(ToolKind::HasMirror),
        [&] { return settings.mirror.leftRight; }, [](ToolSettings& s, bool on) { s.mirror.leftRight = on; });
    addToggle(
        "flip-vertical", tr("Mirror top and bottom"), toolHas(ToolKind::HasMirror),
        [&] { return settings.mirror.topBottom; }, [](ToolSettings& s, bool on) { s.mirror.topBottom = on; });
    addHint();
    addLayerNotice();
    addAbility();
    addZoom();
    connect(&toolbox, &Toolbox::changed, this, &OptionsBar::refresh);
    connect(&toolbox, &Toolbox::viewChanged, this, &OptionsBar::refresh);
    refresh();
}

void OptionsBar::add(QWidget* control, Condition applies, std::function<void()> show) {
    row_->addWidget(control);
    controls_.push_back({control, std::move(applies), std::move(show)});
}

void OptionsBar::refresh() {
    for (const auto& [widget, applies, show] : controls_) {
        const bool shown = !applies || applies();
        widget->setVisible(shown);
        if (shown && show) {
            const QSignalBlocker quiet(widget);
            show();
        }
    }
}

OptionsBar::Condition OptionsBar::toolHas(ToolKind::Trait trait) const {
    return [this, trait] { return toolbox_.settings().tool->has(trait); };
}

QToolButton* OptionsBar::addToggle(const QString& name, const QString& text, Condition applies, Condition isOn,
                                   std::function<void(ToolSettings&, bool)> set) {
    QToolButton* button = barButton(name, text);
    button->setIcon(icon(name));
    button->setCheckable(true);
    add(button, std::move(applies), [button, isOn = std::move(isOn)] { button->setChecked(isOn()); });
    connect(button, &QToolButton::clicked, this, [this, set = std::move(set)](bool on) {
        toolbox_.change([&](ToolSettings& settings) { set(settings, on); });
    });
    return button;
}

void OptionsBar::addHeld() {
    QLabel* tool = plainLabel();
    setRole(tool, "heading");
    add(tool, {}, [this, tool] { tool->setText(toolbox_.settings().tool->text); });
    QLabel* picture = plainLabel();
    QLabel* name = plainLabel();
    name->setObjectName("held");
    name->setMaximumWidth(160);
    name->setContentsMargins(0, 0, 6, 0);
    picture->setContentsMargins(4, 0, 0, 0);
    const Condition holds = [this] { return toolbox_.held() || toolbox_.heldStamp() != nullptr; };
    add(picture, holds, [this, picture, name] {
        const Project& project = toolbox_.document().project();
        const Stamp* stamp = toolbox_.heldStamp();
        const QIcon look = stamp != nullptr ? icon("stamp") : recordIcon(project, *toolbox_.held());
        picture->setPixmap(look.pixmap(QSize(20, 20), devicePixelRatioF()));
        name->setText(stamp != nullptr ? tr("Stamp, %1 × %2").arg(stamp->grid.width()).arg(stamp->grid.height())
                                       : toQString(nameOf(project, *toolbox_.held())));
    });
    add(name, holds, {});
}

void OptionsBar::addShapes() {
    const ToolSettings& settings = toolbox_.settings();
    for (const auto& [kind, name, text] :
         {std::tuple(ShapeKind::Rectangle, "rectangle", tr("Rectangle")),
          std::tuple(ShapeKind::Ellipse, "ellipse", tr("Ellipse")), std::tuple(ShapeKind::Line, "line", tr("Line"))}) {
        addToggle(
            name, text, toolHas(ToolKind::HasShape), [&settings, kind = kind] { return settings.shape == kind; },
            [kind = kind](ToolSettings& s, bool /*on*/) { s.shape = kind; });
    }
    addToggle(
        "outline", tr("Outline"),
        [&] { return settings.tool->has(ToolKind::HasShape) && settings.shape != ShapeKind::Line; },
        [&] { return settings.filling == Filling::Outline; },
        [](ToolSettings& s, bool on) { s.filling = on ? Filling::Outline : Filling::Filled; })
        ->setToolButtonStyle(Qt::ToolButtonTextOnly);
}

void OptionsBar::addSize() {
    const ToolSettings& settings = toolbox_.settings();
    auto* size = new QSpinBox;
    size->setObjectName("brushSize");
    size->setAccessibleName(tr("Brush size"));
    size->setToolTip(tr("Brush size ([ and ])"));
    size->setPrefix(tr("Size "));
    size->setRange(1, ToolSettings::largestBrush);
    add(
        size,
        [&] {
            return (settings.tool->has(ToolKind::HasSize) && toolbox_.heldStamp() == nullptr) ||
                   (settings.tool->has(ToolKind::HasShape) && settings.shape == ShapeKind::Line);
        },
        [&settings, size] { size->setValue(settings.brushSize); });
    connect(size, &QSpinBox::valueChanged, this,
            [this](int value) { toolbox_.change([&](ToolSettings& s) { s.brushSize = value; }); });
}

void OptionsBar::addWall() {
    auto* wall = new RecordBox(tr("Walls of the room"));
    wall->setFocusPolicy(Qt::TabFocus);
    add(plainLabel(tr("Walls")), toolHas(ToolKind::HasWall), {});
    add(wall, toolHas(ToolKind::HasWall), [this, wall] {
        wall->list(toolbox_.document().project(), TableKind::Terrain);
        wall->choose(toolbox_.settings().wall);
    });
    connect(wall, &QComboBox::activated, this,
            [this, wall] { toolbox_.change([&](ToolSettings& s) { s.wall = wall->chosen(); }); });
}

void OptionsBar::addWeights() {
    QToolButton* button = barButton("weights", tr("Weights…"));
    auto* menu = new QMenu(button);
    add(button, toolHas(ToolKind::HasWeights), {});
    connect(button, &QToolButton::clicked, this, [this, button, menu] {
        menu->clear();
        auto* form = new QWidgetAction(menu);
        form->setDefaultWidget(weightsForm(toolbox_));
        menu->addAction(form);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

void OptionsBar::addHint() {
    auto* hint = new HintLabel;
    add(hint, {}, [this, hint] {
        hint->setText(toolbox_.heldStamp() != nullptr ? tr("X and Y flip the stamp, Z rotates it, Esc lets go of it.")
                                                      : toolbox_.settings().tool->hint);
        hint->setToolTip(plainTooltip(hint->text()));
    });
    row_->setStretchFactor(hint, 1);
}

void OptionsBar::addLayerNotice() {
    QLabel* notice = plainLabel();
    notice->setToolTip(tr("Change this in the View menu"));
    setRole(notice, "warning");
    add(
        notice, [this] { return !toolbox_.canEdit(Layer::Terrain) || !toolbox_.canEdit(Layer::Entities); },
        [this, notice] {
            const ViewSettings& view = toolbox_.view();
            QStringList parts;
            if (!toolbox_.canEdit(Layer::Terrain)) {
                parts << (view.terrainHidden ? tr("Terrain hidden") : tr("Terrain locked"));
            }
            if (!toolbox_.canEdit(Layer::Entities)) {
                parts << (view.entitiesHidden ? tr("Entities hidden") : tr("Entities locked"));
            }
            notice->setText(parts.join(" · "));
        });
}

void OptionsBar::addAbility() {
    auto* ability = new RecordBox(tr("Ability to preview"));
    ability->setObjectName("previewedAbility");
    ability->setPlaceholderText(tr("Choose an ability"));
    ability->setMinimumContentsLength(13);
    ability->setToolTip(tr("Used by the selected actor, or else the player, and aimed at the cursor"));
    ability->setFocusPolicy(Qt::TabFocus);
    add(
        ability, [this] { return toolbox_.view().footprint; },
        [this, ability] {
            ability->list(toolbox_.document().project(), TableKind::Abilities, [this](const RecordView& record) {
                return record.choice<Trigger>(fields::ability::trigger) == Trigger::Used ||
                       record.recordId() == toolbox_.view().ability;
            });
            ability->choose(toolbox_.view().ability);
        });
    connect(ability, &QComboBox::activated, this,
            [this, ability] { toolbox_.changeView([&](ViewSettings& view) { view.ability = ability->chosen(); }); });
}

void OptionsBar::addZoom() {
    const auto addButton = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        QToolButton* button = barButton(name, text);
        row_->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    addButton("zoomOut", tr("Zoom out"), [this] { view_.zoomBy(-1); })->setIcon(icon("zoom-out"));
    QToolButton* percent = addButton("zoom", tr("Zoom to 100%"), [this] { view_.setZoom(1); });
    percent->setMinimumWidth(fontMetrics().horizontalAdvance("0000%") + 8);
    addButton("zoomIn", tr("Zoom in"), [this] { view_.zoomBy(1); })->setIcon(icon("zoom-in"));
    addButton("zoomToFit", tr("Fit the map in view"), [this] { view_.zoomToFit(); })->setIcon(icon("zoom-fit"));
    const auto showZoom = [this, percent] {
        percent->setText(tr("%1%").arg(locale().toString(view_.zoom() * 100, 'f', view_.zoom() < 0.02 ? 1 : 0)));
    };
    connect(&view_, &ZoomArea::cameraChanged, this, showZoom);
    showZoom();
}

} // namespace emberforge
