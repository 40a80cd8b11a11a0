// The fields of one or several records, entities or steps, under their headings, made from the field tables.
#pragma once

#include "ui/fields/field_editor.h"

#include <QWidget>

#include <set>

class QBoxLayout;

namespace emberforge {

class FieldRow;
class Formulas;
class GroupHeading;

/// It keeps its rows for as long as the same fields are shown, so a change elsewhere disturbs no typing.
/// Its panel calls refresh() when the document or its checks change.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    FieldForm(Document& document, Cards cards, QWidget* parent = nullptr);

    const Selection& owners() const { return *owners_; }
    /// Shows the fields that they all have.
    void setOwners(Selection owners);
    void refresh();
    /// The groups that start folded, by their names in the field tables.
    void setFolded(std::set<std::string> groups) { folded_ = std::move(groups); }

    /// Whether short fields stand two to a line, as suits a wide panel.
    void setPaired(bool paired);

    /// Enters what is typed in it. Not while the document announces a change.
    void commit();
    /// As FieldEditor::leave, for all its editors.
    void leave();
    /// Unfolds what holds the field or step, and gives its control, or null.
    QWidget* reveal(const Path& path);

private:
    struct Line {
        std::string key;
        std::string group;
        FieldKind kind{};
        /// Null for one of the project's columns, whose Field does not outlive its schema.
        const Field* builtIn = nullptr;
        friend bool operator==(const Line&, const Line&) = default;
    };

    void rebuild(std::vector<Line> lines);
    void presentRow(std::size_t line, const Field& field, const std::vector<Owner>& owners, Formulas& formulas);

    Document& document_;
    Cards cards_;
    std::shared_ptr<const Selection> owners_ = std::make_shared<Selection>();
    std::set<std::string> folded_;
    std::vector<Line> lines_;
    /// For each line: its row, made when it first shows, and the layout that holds it.
    std::vector<FieldRow*> rows_;
    std::vector<QBoxLayout*> places_;
    std::map<std::string, GroupHeading*> headings_;
    QWidget* body_ = nullptr;
    bool isPaired_ = false;
};

} // namespace emberforge
