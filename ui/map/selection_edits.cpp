#include "ui/map/selection_edits.h"

#include "ui/map/map_clipboard.h"
#include "ui/map/tools/tools.h"
#include "ui/render/text.h"

#include <numeric>

namespace emberforge {

std::optional<Piece> SelectionEdits::piece() const {
    Piece piece = map_.selectedPiece();
    if (!piece.empty() && map_.view()) {
        return piece;
    }
    const bool hasArea = map_.area() != nullptr;
    if ((!hasArea && map_.selectedEntities().empty()) || map_.mayEdit(hasArea ? Layer::Terrain : Layer::Entities)) {
        emit map_.document().announced(tr("Select something on the map first"), true);
    }
    return std::nullopt;
}

QString SelectionEdits::labelled(const QString& pattern, const Piece& piece) const {
    if (!piece.terrain.empty()) {
        return pattern.arg(tr("the selection"));
    }
    const Entity* only = piece.entities.size() == 1 ? map_.entity(piece.entities.front()) : nullptr;
    return pattern.arg(only != nullptr ? map_.nameOf(*only) : tr("%1 entities").arg(piece.entities.size()));
}

std::optional<Stamp> SelectionEdits::lifted() const {
    const std::optional<Piece> selected = piece();
    return selected ? std::optional(copyPiece(*map_.view(), *selected)) : std::nullopt;
}

void SelectionEdits::copy() const {
    if (const std::optional<Stamp> stamp = lifted()) {
        putOnClipboard(map_.project(), *stamp);
    }
}

void SelectionEdits::cut() const {
    if (const std::optional<Piece> selected = piece()) {
        copy();
        map_.document().apply(labelled(tr("Cut %1"), *selected), erasePiece(map_.project(), map_.id(), *selected),
                              {map_.pathsOf({})});
    }
}

void SelectionEdits::erase() const {
    if (const std::optional<Piece> selected = piece()) {
        map_.document().apply(labelled(tr("Delete %1"), *selected), erasePiece(map_.project(), map_.id(), *selected),
                              {map_.pathsOf({})});
    }
}

void SelectionEdits::paste() const {
    Result<Arrival> arrival = takeFromClipboard(map_.project());
    if (!arrival) {
        emit map_.document().announced(sentenceOf(arrival.error()), true);
        return;
    }
    // A selected area would keep the stamp from going anywhere else.
    map_.selectArea({});
    map_.toolbox().hold(std::move(arrival->stamp));
    const bool lacks = !arrival->missing.empty();
    emit map_.document().announced(
        lacks ? tr("Left out, since this project has none: %1").arg(toQString(listed(arrival->missing)))
              : tr("Click to paste. X and Y flip, Z rotates, Esc lets go."),
        lacks);
}

void SelectionEdits::duplicate() const {
    const std::optional<Piece> selected = piece();
    if (!selected) {
        return;
    }
    Stamp stamp = copyPiece(*map_.view(), *selected);
    if (map_.area() != nullptr) {
        map_.selectArea({});
        map_.toolbox().hold(std::move(stamp));
        return;
    }
    constexpr int searched = 3;
    const CellRect bounds = boundsOf(*map_.view(), *selected);
    Result<Project> edited = failure("{}", tr("there is no room beside it").toStdString());
    nearestCell({bounds.x, bounds.y}, searched, [&](Cell corner) {
        edited = pasteStamp(map_.project(), map_.id(), stamp, corner);
        return edited.has_value();
    });
    if (!edited || *edited == map_.project()) {
        emit map_.document().announced(
            edited ? tr("A map has one player") : tr("There is no room nearby; copy and paste instead"), true);
        return;
    }
    const std::size_t before = map_.view()->entityValues().size();
    std::vector<std::size_t> copies(MapView::find(*edited, map_.id())->entityValues().size() - before);
    std::iota(copies.begin(), copies.end(), before);
    map_.document().apply(labelled(tr("Duplicate %1"), *selected), std::move(edited), {map_.pathsOf(copies)});
}

void SelectionEdits::selectAll() const {
    if (map_.toolbox().settings().tool == &pointerTool() && map_.toolbox().canEdit(Layer::Entities)) {
        map_.selectEntities(map_.entitiesWhere([](Cell) { return true; }));
        return;
    }
    CellSet all(map_.grid().width(), map_.grid().height());
    all.add(all.map());
    map_.selectArea(std::move(all));
}

void SelectionEdits::apply(const QString& pattern, Turn turn, Cell offset) const {
    const std::optional<Piece> selected = piece();
    if (!selected) {
        return;
    }
    const Motion motion{map_.area() != nullptr ? map_.area()->bounds() : boundsOf(*map_.view(), *selected), turn,
                        offset};
    const bool moved =
        map_.document().apply(labelled(pattern, *selected), movePiece(map_.project(), map_.id(), *selected, motion));
    if (moved && map_.area() != nullptr) {
        map_.selectArea(motion.of(*map_.area()));
    }
}

void SelectionEdits::move(Cell offset) const {
    apply(tr("Move %1"), Turn::None, offset);
}

void SelectionEdits::turn(Turn turn) const {
    if (map_.toolbox().heldStamp() != nullptr) {
        map_.toolbox().change([&](ToolSettings& settings) { settings.stamp = turned(*settings.stamp, turn); });
        return;
    }
    const bool rotates = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    apply(rotates ? tr("Rotate %1") : tr("Flip %1"), turn, {});
}

} // namespace emberforge
