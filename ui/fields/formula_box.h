// A one-line text box that completes the names of formulas as they are typed.
#pragma once

#include "core/model/formula_names.h"

#include <QLineEdit>

class QTreeWidget;

namespace emberforge {

class FieldBinding;

/// Tab takes the first completion, and the arrow keys and Enter another. The list never takes the keyboard, so
/// shortcuts such as Save work while it shows.
class FormulaBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FormulaBox(QWidget* parent = nullptr);

    /// Offers the names that the field can use; none unless it holds a formula.
    void completeFor(const FieldBinding& binding);
    /// `handler` sees each key that completion does not take, and gives whether it has used it.
    void handleKeys(std::function<bool(const QKeyEvent&)> handler) { keyHandler_ = std::move(handler); }
    /// For dim text, which looks like a placeholder: the click that brings the focus selects it, so typing replaces it.
    void setSelectsOnClick(bool selects) { selectsOnClick_ = selects; }

signals:
    /// The focus went to another control; not to a menu or another window.
    void left();

protected:
    bool event(QEvent* event) override;

private:
    QString wordBeforeCaret() const;
    void offerCompletions();
    void hideCompletions();
    bool steerCompletions(int key);
    void complete(const QString& name);

    std::function<std::vector<Completion>()> completions_;
    std::function<bool(const QKeyEvent&)> keyHandler_;
    QTreeWidget* list_ = nullptr;
    bool selectsOnClick_ = false;
    bool isFirstClick_ = false;
};

} // namespace emberforge
