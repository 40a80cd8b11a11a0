// One input of a move set: the moves that are bound to it, with their holds and clashes. Abilities are dropped on it.
#pragma once

#include "core/model/bound_moves.h"
#include "ui/document/document.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace emberforge {

/// Whether an ability is one that an input can use.
bool isBindable(const RecordView& ability);

/// Its objectName is that of its input: "special_side".
class InputSlot : public QFrame {
    Q_OBJECT

public:
    InputSlot(Document& document, Button button, Stick stick, QWidget* parent);

    /// `moves` are all of the move set's.
    void present(const Id& moveSet, const std::vector<BoundMove>& moves);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Line;
    void bind(const Project& project, const Id& ability);
    void showState();

    Document& document_;
    Button button_;
    Stick stick_;
    Id moveSet_;
    bool clashes_ = false;
    QBoxLayout* column_;
    QPushButton* add_;
    std::vector<Line*> lines_;
};

} // namespace emberforge
