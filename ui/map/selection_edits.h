// The commands that act on what is selected on a map.
#pragma once

#include "ui/map/open_map.h"

#include <QCoreApplication>

namespace emberforge {

/// Each says so, and changes nothing, if there is nothing for it to act on.
class SelectionEdits {
    Q_DECLARE_TR_FUNCTIONS(SelectionEdits)

public:
    explicit SelectionEdits(OpenMap& map) : map_(map) {}

    /// The selection, lifted off the map.
    std::optional<Stamp> lifted() const;
    void copy() const;
    void cut() const;
    /// Takes up what is on the clipboard as a stamp, which the next click puts down.
    void paste() const;
    /// Entities get copies on the nearest free cells. An area is taken up as a stamp.
    void duplicate() const;
    void erase() const;
    /// The entities with the tool that selects them, and otherwise the whole area.
    void selectAll() const;
    void move(Cell offset) const;
    /// Turns the held stamp if there is one, and otherwise the selection.
    void turn(Turn turn) const;

private:
    std::optional<Piece> piece() const;
    /// "Delete Yhorm the Giant", from "Delete %1".
    QString labelled(const QString& pattern, const Piece& piece) const;
    void apply(const QString& pattern, Turn turn, Cell offset) const;

    OpenMap& map_;
};

} // namespace emberforge
