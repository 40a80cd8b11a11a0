// The editor of the fields that are typed: text, numbers and formulas.
#pragma once

#include "ui/fields/field_editor.h"

class QKeyEvent;

namespace emberforge {

class FormulaBox;

/// Enter, or leaving the box, enters the text, and Esc drops it. Up and Down step a plain number.
class TextEditor : public FieldEditor {
public:
    TextEditor(const FieldBinding& binding, QWidget* parent);

    QWidget* control() const override;
    bool wantsWholeWidth() const override { return isLong_; }
    QString textOutOfSight() const override;
    std::optional<Result<QString>> draft() const override { return draft_; }
    void commit() override;
    void leave() override;

private:
    void show(const FieldState& state) override;
    void showStored();
    void refuseCommit();
    bool handleKey(const QKeyEvent& key);
    void step(bool up);

    FormulaBox* box_;
    QString stored_;
    std::optional<Result<QString>> draft_;
    /// What the first owner held, if it is a step or an entity: its path may come to name another.
    std::optional<Value> step_;
    Gesture stepping_ = Gesture::None;
    bool isLong_ = false;
    bool isFormula_ = false;
    bool isDim_ = false;
    bool canStep_ = false;
};

} // namespace emberforge
