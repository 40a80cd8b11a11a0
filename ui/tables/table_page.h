// A table of the project as a spreadsheet, with its filter and its commands.
#pragma once

#include "core/model/project.h"
#include "ui/document/page.h"

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace emberforge {

class Document;
class RecordFigures;
class RecordModel;
class RecordTable;

/// For every table but Maps and Stamps. Its QTableView has the objectName "table".
class TablePage : public Page {
    Q_OBJECT

public:
    TablePage(Document& document, TableKind table, QWidget* parent = nullptr);

    /// Shows them as columns at the right, under their controls.
    void addFigures(std::unique_ptr<RecordFigures> figures);

    void reveal(const Path& path, std::optional<Cell> cell) override;
    void reselect() override;
    bool supports(EditCommand /*command*/) const override { return true; }
    /// Delete takes the records if their names are selected, and otherwise resets the cells.
    void perform(EditCommand command) override;
    QList<QAction*> commands() const override { return actions(); }

private:
    QWidget* makeBar();
    std::vector<RecordKey> selectedRecords() const;
    void add(const std::optional<Id>& base);
    /// Where the current cell's value is written, if it is inherited.
    std::optional<Path> sourceOfCell() const;
    void showRowMenu(const QPoint& onScreen);
    void showColumnMenu(int column, const QPoint& onScreen);
    void describeSelection();

    Document& document_;
    RecordModel* model_;
    RecordTable* table_;
    QLineEdit* filter_;
    QLabel* cellName_;
    QLabel* cellText_;
    QBoxLayout* cellLine_ = nullptr;
    QBoxLayout* tables_ = nullptr;
    /// Those that need a selection.
    QList<QAction*> rowCommands_;
    QAction* addColumn_ = nullptr;
    QAction* editSource_ = nullptr;
};

} // namespace emberforge
