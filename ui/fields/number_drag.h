// Changes a number while its label is dragged sideways.
#pragma once

#include "core/odds/dial.h"
#include "ui/document/document.h"

#include <QPointer>

namespace emberforge {

class FieldEditor;

/// One drag is one undo step, and Esc takes it back. Only a plain number of one record or step can be dragged.
class NumberDrag : public QObject {
public:
    /// The label owns it.
    NumberDrag(QWidget& label, FieldEditor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Dial> dialOfField() const;
    void end();

    QWidget& label_;
    QPointer<FieldEditor> editor_;
    /// As it was when the drag began.
    std::optional<Dial> dial_;
    int startX_ = 0;
    Gesture gesture_ = Gesture::None;
};

} // namespace emberforge
