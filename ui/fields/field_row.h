// One line of a form: a field's label, its editor, its unit, and below them its result or what is wrong with it.
// A formula that is too long for its box is repeated there in full.
#pragma once

#include "ui/fields/field_editor.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace emberforge {

class Formulas;

class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// A row with no label is one whose heading names it.
    FieldRow(const FieldBinding& binding, const Field& field, bool hasLabel, Cards cards, QWidget* parent);

    FieldEditor& editor() const { return *editor_; }
    void present(const FieldBinding& binding, const FieldState& state, bool isOverridden, Formulas& formulas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNote();

    std::unique_ptr<FieldEditor> editor_;
    QBoxLayout* line_;
    QLabel* label_;
    QLabel* unit_;
    QToolButton* reset_;
    QLabel* note_;
    QString result_;
    std::optional<Problem> problem_;
};

} // namespace emberforge
