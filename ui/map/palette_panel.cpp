#include "ui/map/palette_panel.h"

#include "ui/document/document.h"
#include "ui/map/palette_model.h"
#include "ui/map/panel_parts.h"
#include "ui/map/toolbox.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace emberforge {

PalettePanel::PalettePanel(std::shared_ptr<Toolbox> toolbox, QWidget* parent)
    : QWidget(parent), toolbox_(std::move(toolbox)), model_(new PaletteModel(this)) {
    setObjectName("palette");
    setWindowTitle(tr("Palette"));
    std::tie(search_, view_, empty_) = layOutSearchableList(this, tr("Search the palette"));
    view_->setModel(model_);
    view_->setItemDelegate(new PaletteDelegate(view_));
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view_->setDragDropMode(QAbstractItemView::DragOnly);
    view_->viewport()->setAttribute(Qt::WA_Hover);

    connect(search_, &QLineEdit::textChanged, this, &PalettePanel::refill);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        hold(model_->index(1));
        search_->clear();
    });
    connect(view_, &QListView::clicked, this, &PalettePanel::hold);
    connect(view_, &QListView::activated, this, &PalettePanel::hold);
    connect(toolbox_.get(), &Toolbox::changed, this, &PalettePanel::showHeld);
    connect(&toolbox_->document(), &Document::changed, this, [this](const Changes& changes) {
        if (changes.rules() || changes.table(TableKind::Stamps).any()) {
            isStale_ = true;
            if (isVisible()) {
                refill();
            }
        }
    });
    refill();
}

void PalettePanel::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        refill();
    }
}

QWidget* PalettePanel::tiles() const {
    return view_->viewport();
}

QPoint PalettePanel::pointOf(const RecordKey& record) {
    view_->scrollTo(model_->indexOf(record));
    return view_->visualRect(model_->indexOf(record)).center();
}

void PalettePanel::refill() {
    isStale_ = false;
    refillInPlace(view_, [&] { model_->list(toolbox_->document().project(), search_->text().trimmed()); });
    empty_->setText(search_->text().isEmpty()
                        ? tr("Add terrain, actors, weapons or objects to their tables, and they appear here.")
                        : tr("Nothing has that name. Clear the search to see it all."));
    empty_->setVisible(model_->rowCount() == 0);
    showHeld();
}

void PalettePanel::hold(const QModelIndex& index) {
    if (const std::optional<RecordKey> record = model_->recordAt(index)) {
        toolbox_->hold(*record);
        toolbox_->document().select({record->path()});
        emit chosen();
    }
}

void PalettePanel::showHeld() {
    const std::optional<RecordKey> held = toolbox_->held();
    view_->selectionModel()->select(held ? model_->indexOf(*held) : QModelIndex(), QItemSelectionModel::ClearAndSelect);
}

} // namespace emberforge
