// One step of a list: what it does in words, its fields, and the ways to move it.
#pragma once

#include "ui/fields/field_editor.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace emberforge {

class FieldForm;

/// The path of a step that is being dragged.
inline constexpr auto stepMimeType = "application/x-emberforge-step";

class StepCard : public QFrame {
    Q_OBJECT

public:
    StepCard(Document& document, StepFamily family, Cards cards, QWidget* parent);

    /// `count` is the length of its list.
    void present(const Owner& step, std::size_t count);
    /// Takes effect with the next present().
    void startOpen(bool open) { isOpen_ = open; }
    /// These two are as in FieldForm.
    void leave();
    QWidget* reveal(const Path& path);

signals:
    /// The steps on the clipboard should follow this one.
    void pasteRequested();

protected:
    /// Takes the keys for cut, copy and paste that its controls leave.
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void setOpen(bool open);
    void showMenu();
    void moveTo(const Path& list, std::size_t index);
    void copy(bool wholeList);
    void remove();

    Document& document_;
    StepFamily family_;
    Path path_;
    std::size_t count_ = 0;
    bool isOpen_;
    std::optional<QPoint> pressed_;
    QToolButton* fold_;
    QLabel* title_;
    QToolButton* more_;
    QLabel* problem_;
    FieldForm* form_;
};

} // namespace emberforge
