// The editor of a list of steps, such as effects: cards that nest and reorder, and a button that adds one.
#pragma once

#include "ui/fields/field_editor.h"

class QBoxLayout;
class QFrame;
class QPushButton;

namespace emberforge {

class StepCard;

class StepList : public FieldEditor {
public:
    StepList(const FieldBinding& binding, const Field& field, Cards cards, QWidget* parent);

    QWidget* control() const override;
    QWidget* widget() const override { return panel_; }
    bool wantsWholeWidth() const override { return true; }
    /// As FieldForm::reveal.
    QWidget* reveal(const Path& path);

protected:
    /// Takes the cards that are dragged onto the list.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(const FieldState& state) override;
    void offerKinds();
    void add(const StepKind& kind);
    void paste(std::size_t index);
    std::size_t gapAt(int y) const;

    StepFamily family_;
    Cards cards_;
    Path path_;
    QWidget* panel_;
    QBoxLayout* column_;
    QPushButton* add_;
    QFrame* dropMark_;
    std::vector<StepCard*> shown_;
};

} // namespace emberforge
