#include "ui/map/nudging.h"

#include <QCoreApplication>

namespace emberforge {

bool Nudging::nudge(OpenMap& map, Cell step) {
    const Piece selected = map.selectedPiece();
    if (selected.empty()) {
        return false;
    }
    if (!run_ || run_->after != map.project() || run_->pieceAfter != selected) {
        run_ = Run{map.document().newGesture(), map.project(), selected,
                   map.area() != nullptr ? std::optional(*map.area()) : std::nullopt};
    }
    const Motion motion{.offset = run_->offset + step};
    if (map.document().apply(QCoreApplication::translate("Nudging", "Nudge the selection"),
                             movePiece(run_->before, map.id(), run_->piece, motion), {.gesture = run_->gesture})) {
        run_->offset = motion.offset;
        if (run_->area) {
            map.selectArea(motion.of(*run_->area));
        }
    }
    run_->after = map.project();
    run_->pieceAfter = map.selectedPiece();
    return true;
}

} // namespace emberforge
