// Asks for a map's new size and anchor, shows the result, and names what would be lost.
#include "core/edit/resize.h"
#include "ui/document/document.h"
#include "ui/map/map_dialogs.h"
#include "ui/map/preview_dialog.h"
#include "ui/map/record_box.h"
#include "ui/map/toolbox.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace emberforge {

namespace {

class ResizeDialog final : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    ResizeDialog(Document& document, const MapView& map, QWidget* window)
        : PreviewDialog(tr("Resize Map"), window), document_(document), map_(map.id()), grid_(map.grid()) {
        setObjectName("resizeDialog");
        std::tie(width_, height_) = addSizeRow(1, {grid_.width(), grid_.height()});
        addAnchors();
        const Legend legend(document.project());
        terrain_->list(document.project(), TableKind::Terrain);
        terrain_->choose(legend.defaultTerrain() != nullptr ? legend.defaultTerrain()->id : Id());
        form().addRow(tr("&New cells"), terrain_);
        connect(terrain_, &QComboBox::currentIndexChanged, this, &ResizeDialog::outdate);
        losses_->setObjectName("losses");
        losses_->setWordWrap(true);
        losses_->setFixedWidth(260);
        form().addRow(losses_);
        width_->setFocus();
        width_->selectAll();
    }

    void accept() override {
        document_.apply(tr("Resize the map"), resized(frame()), {Selection{mapPath(map_)}});
        PreviewDialog::accept();
    }

private:
    void addAnchors() {
        const std::array names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Middle"),
                               tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
        const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
        auto* square = new QGridLayout;
        square->setSpacing(2);
        square->setColumnStretch(3, 1);
        for (int place = 0; place < std::ssize(names); ++place) {
            auto* button = new QToolButton;
            button->setObjectName(QString("anchor%1").arg(place));
            button->setText(arrows[place]);
            button->setAccessibleName(names[static_cast<std::size_t>(place)]);
            button->setToolTip(tr("%1: this part of the map stays where it is").arg(button->accessibleName()));
            button->setCheckable(true);
            button->setChecked(place == 0);
            button->setFixedSize(30, 30);
            anchors_->addButton(button, place);
            square->addWidget(button, place / 3, place % 3);
        }
        form().addRow(tr("Anchor"), square);
        connect(anchors_, &QButtonGroup::idClicked, this, &ResizeDialog::outdate);
    }

    CellRect frame() const {
        const Cell anchor{anchors_->checkedId() % 3, anchors_->checkedId() / 3};
        return anchoredFrame(grid_, width_->value(), height_->value(), directionToward({1, 1}, anchor));
    }

    Result<Project> resized(const CellRect& cells) const {
        return resizeMap(document_.project(), map_, cells, glyphOfTerrain(document_.project(), terrain_->chosen()));
    }

    void preview() override {
        constexpr std::size_t mostNamed = 6;
        const CellRect kept = frame();
        std::vector<std::string> lost = lostByResizing(document_.project(), map_, kept);
        if (lost.size() > mostNamed + 1) {
            const QString rest = tr("%1 more").arg(lost.size() - mostNamed);
            lost.resize(mostNamed);
            lost.push_back(rest.toStdString());
        }
        losses_->setText(lost.empty() ? tr("No entity or door is lost.")
                                      : tr("This removes %1.").arg(toQString(listed(lost))));
        setRole(losses_, lost.empty() ? "dim" : "warning");
        acceptButton().setText(lost.empty() ? tr("Resize") : tr("Resize and Remove"));
        const CellRect both = kept.united(grid_.bounds());
        showMap(resized(both).value_or(Project()), map_, {0, 0, both.width, both.height},
                {kept.x - both.x, kept.y - both.y, kept.width, kept.height});
    }

    Document& document_;
    Id map_;
    Grid grid_;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QButtonGroup* anchors_ = new QButtonGroup(this);
    RecordBox* terrain_ = new RecordBox(tr("Terrain of new cells"));
    QLabel* losses_ = plainLabel();
};

} // namespace

void askToResize(Document& document, const Id& map, QWidget* window) {
    if (const std::optional<MapView> view = MapView::find(document.project(), map)) {
        (new ResizeDialog(document, *view, window))->open();
    }
}

} // namespace emberforge
