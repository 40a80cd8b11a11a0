// Moves the selection by the arrow keys.
#pragma once

#include "ui/map/open_map.h"

namespace emberforge {

/// A run of nudges is one move and one undo step, so an area does not wipe out the terrain that it passes over.
class Nudging {
public:
    /// False if nothing that can be edited is selected.
    bool nudge(OpenMap& map, Cell step);

private:
    struct Run {
        Gesture gesture = Gesture::None;
        Project before;
        Piece piece;
        std::optional<CellSet> area;
        Cell offset{};
        /// The run goes on while the project and the selection are as it left them.
        Project after{};
        Piece pieceAfter{};
    };

    std::optional<Run> run_;
};

} // namespace emberforge
