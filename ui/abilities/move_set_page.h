// The move set editor: a grid of button by direction, and the abilities to drop on it.
#pragma once

#include "ui/abilities/shelf_page.h"

namespace emberforge {

class FieldRow;
class InputSlot;

class MoveSetPage : public ShelfPage {
    Q_OBJECT

public:
    explicit MoveSetPage(Document& document, QWidget* parent = nullptr);

    void reveal(const Path& path, std::optional<Cell> cell) override;

private:
    QWidget* makeGrid();
    void present() override;
    void commit() override;
    void offerHolders(TableKind table, QWidget* button);

    FieldRow* name_;
    QLabel* summary_;
    std::vector<InputSlot*> slots_;
};

} // namespace emberforge
