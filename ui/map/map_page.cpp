#include "ui/map/map_page.h"

#include "ui/map/map_canvas.h"
#include "ui/map/options_bar.h"
#include "ui/map/selection_edits.h"

#include <QBoxLayout>

namespace emberforge {

MapPage::MapPage(std::shared_ptr<Toolbox> toolbox, const Id& map)
    : toolbox_(std::move(toolbox)), map_(std::make_unique<OpenMap>(*toolbox_, map)),
      view_(std::make_unique<MapCanvas>(*map_)), options_(std::make_unique<OptionsBar>(*toolbox_, *view_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // A tab that is opened gives the keyboard to the widget that was added first.
    layout->addWidget(view_.get(), 1);
    layout->insertWidget(0, options_.get());
    setFocusProxy(view_.get());
    connect(view_.get(), &MapCanvas::statusChanged, this, &Page::statusChanged);
}

MapPage::~MapPage() {
    setFocusProxy(nullptr);
}

const Id& MapPage::mapId() const {
    return map_->id();
}

std::optional<Cell> MapPage::cursorCell() const {
    return view_->cursorCell();
}

QWidget* MapPage::canvas() const {
    return view_->viewport();
}

QPoint MapPage::pointOf(Cell cell) const {
    return view_->camera().centreOf(cell).toPoint();
}

void MapPage::reveal(const Path& path, std::optional<Cell> cell) {
    const std::optional<std::size_t> index = entityIndexOf(path);
    if (const Entity* entity = index ? map_->entity(*index) : nullptr) {
        cell = entity->cell;
    }
    map_->selectEntities(index ? std::vector{*index} : std::vector<std::size_t>{});
    if (cell) {
        view_->showCell(*cell);
    }
}

bool MapPage::supports(EditCommand command) const {
    return command != EditCommand::Rename;
}

void MapPage::perform(EditCommand command) {
    const SelectionEdits edits(*map_);
    switch (command) {
    case EditCommand::Cut:
        return edits.cut();
    case EditCommand::Copy:
        return edits.copy();
    case EditCommand::Paste:
        view_->setFocus();
        return edits.paste();
    case EditCommand::Duplicate:
        return edits.duplicate();
    case EditCommand::Delete:
        return edits.erase();
    case EditCommand::SelectAll:
        return edits.selectAll();
    case EditCommand::Find:
        emit findRequested();
        break;
    case EditCommand::Rename:
        break;
    }
}

} // namespace emberforge
