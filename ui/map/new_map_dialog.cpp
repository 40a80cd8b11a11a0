// Asks for a new map's name, size and layout, and shows what they would give.
#include "ui/document/document.h"
#include "ui/map/map_dialogs.h"
#include "ui/map/preview_dialog.h"
#include "ui/map/record_box.h"
#include "ui/map/toolbox.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QToolButton>

namespace emberforge {

namespace {

/// The default terrain, unless the player could not stand on it for long.
Id usualGround(const Legend& legend) {
    const Legend::Entry* usual = legend.defaultTerrain();
    const auto safe = std::ranges::find_if(legend.entries(), &Legend::Entry::isOpen);
    return usual == nullptr ? Id() : usual->isOpen() || safe == legend.entries().end() ? usual->id : safe->id;
}

class NewMapDialog final : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(NewMapDialog)

public:
    NewMapDialog(Document& document, Layout layout, QWidget* window)
        : PreviewDialog(tr("New Map"), window), document_(document) {
        setObjectName("newMapDialog");
        const Project& project = document.project();
        const Legend legend(project);
        name_->setObjectName("name");
        name_->setPlaceholderText(tr("Map %1").arg(project.table(TableKind::Maps).size() + 1));
        form().addRow(tr("&Name"), name_);
        std::tie(width_, height_) = addSizeRow(MapPlan::smallestSide, {MapPlan().width, MapPlan().height});
        layout_->setObjectName("layout");
        layout_->addItems({tr("One walled room"), tr("Open ground"), tr("Rooms and corridors"), tr("Caves")});
        layout_->setCurrentIndex(static_cast<int>(layout));
        form().addRow(tr("&Start from"), layout_);
        addSeedRow();
        ground_->list(project, TableKind::Terrain);
        ground_->choose(usualGround(legend));
        form().addRow(tr("&Ground"), ground_);
        wall_->list(project, TableKind::Terrain);
        wall_->choose(usualWall(legend));
        form().addRow(tr("&Walls"), wall_);
        player_->setEnabled(firstPlayerActor(project).has_value());
        player_->setChecked(player_->isEnabled());
        player_->setToolTip(tr("Then the map can be played at once"));
        form().addRow(QString(), player_);
        acceptButton().setText(tr("Create"));
        for (QComboBox* box : std::initializer_list<QComboBox*>{layout_, ground_, wall_}) {
            connect(box, &QComboBox::currentIndexChanged, this, &NewMapDialog::outdate);
        }
        connect(player_, &QCheckBox::toggled, this, &NewMapDialog::outdate);
        name_->setFocus();
    }

    void accept() override {
        const AddedRecord added = planned();
        document_.apply(tr("Add map %1").arg(name()), added.project, {Selection{added.key.path()}});
        PreviewDialog::accept();
        emit document_.revealRequested(added.key.path(), std::nullopt);
    }

private:
    void addSeedRow() {
        constexpr int seedCount = 100'000;
        seed_->setObjectName("seed");
        seed_->setAccessibleName(tr("Seed"));
        seed_->setRange(0, seedCount - 1);
        seed_->setValue(1);
        another_->setIcon(icon("generate"));
        another_->setText(tr("Another"));
        another_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        auto* row = new QHBoxLayout;
        row->setSpacing(6);
        row->addWidget(seed_, 1);
        row->addWidget(another_);
        form().addRow(tr("Seed"), row);
        connect(seed_, &QSpinBox::valueChanged, this, &NewMapDialog::outdate);
        connect(another_, &QToolButton::clicked, this,
                [this] { seed_->setValue(QRandomGenerator::global()->bounded(seedCount)); });
    }

    QString name() const {
        return name_->text().trimmed().isEmpty() ? name_->placeholderText() : name_->text().trimmed();
    }
    Layout chosenLayout() const { return static_cast<Layout>(layout_->currentIndex()); }

    AddedRecord planned(int longestSide = Grid::maxSide) const {
        const Project& project = document_.project();
        const MapPlan plan{std::min(width_->value(), longestSide),
                           std::min(height_->value(), longestSide),
                           chosenLayout(),
                           static_cast<Seed>(seed_->value()),
                           glyphOfTerrain(project, ground_->chosen()),
                           glyphOfTerrain(project, wall_->chosen())};
        return addMap(project, name().toStdString(), plan,
                      player_->isChecked() ? firstPlayerActor(project) : std::nullopt);
    }

    void preview() override {
        // A larger map would show no more, and would hold up typing.
        constexpr int longestPreviewed = 512;
        const bool isSeeded = chosenLayout() == Layout::Rooms || chosenLayout() == Layout::Caves;
        seed_->setEnabled(isSeeded);
        another_->setEnabled(isSeeded);
        wall_->setEnabled(chosenLayout() != Layout::Empty);
        acceptButton().setEnabled(!ground_->chosen().empty() && !wall_->chosen().empty());
        const AddedRecord added = planned(longestPreviewed);
        const CellRect cells = MapView::find(added.project, added.key.id)->grid().bounds();
        showMap(added.project, added.key.id, cells, cells);
    }

    Document& document_;
    QLineEdit* name_ = new QLineEdit;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QComboBox* layout_ = new QComboBox;
    QSpinBox* seed_ = new QSpinBox;
    QToolButton* another_ = new QToolButton;
    RecordBox* ground_ = new RecordBox(tr("Ground"));
    RecordBox* wall_ = new RecordBox(tr("Walls"));
    QCheckBox* player_ = new QCheckBox(tr("Place the &player"));
};

} // namespace

void askForNewMap(Document& document, Layout layout, QWidget* window) {
    (new NewMapDialog(document, layout, window))->open();
}

} // namespace emberforge
