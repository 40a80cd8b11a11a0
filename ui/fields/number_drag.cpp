#include "ui/fields/number_drag.h"

#include "core/script/syntax.h"
#include "ui/fields/field_editor.h"
#include "ui/render/text.h"

#include <QKeyEvent>
#include <QWidget>

namespace emberforge {

NumberDrag::NumberDrag(QWidget& label, FieldEditor& editor) : QObject(&label), label_(label), editor_(&editor) {
    label.installEventFilter(this);
}

std::optional<Dial> NumberDrag::dialOfField() const {
    const FieldBinding& binding = editor_->binding();
    const Result<FieldAt> at = binding.first();
    if (binding.owners().size() != 1 || !at || !parseLiteral(at->owner.view.text(*at->field))) {
        return std::nullopt;
    }
    const Result<Dial> dial = Dial::of(binding.project(), at->path());
    return dial && dial->present() ? std::optional(*dial) : std::nullopt;
}

void NumberDrag::end() {
    dial_.reset();
    label_.releaseKeyboard();
}

bool NumberDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int pixelsPerNotch = 3;
    const QEvent::Type type = event->type();
    const auto mouseX = [&] { return static_cast<QMouseEvent*>(event)->globalPosition().toPoint().x(); };
    if (!editor_) {
        return false;
    }
    if (type == QEvent::Enter) {
        label_.setCursor(dialOfField() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (type == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        editor_->commit();
        if (dial_ = dialOfField(); dial_) {
            startX_ = mouseX();
            gesture_ = editor_->binding().document().newGesture();
            label_.grabKeyboard();
        }
    } else if (dial_ && type == QEvent::MouseMove) {
        // A large number moves by about a hundredth of itself.
        const Dial::Notch stride = std::max<Dial::Notch>(1, std::abs(*dial_->present()) / 100);
        const Dial::Notch notch = *dial_->present() + stride * ((mouseX() - startX_) / pixelsPerNotch);
        const Dial::Notch kept = std::clamp(notch, dial_->least(), dial_->most());
        const QString text = toQString(dial_->textAt(kept));
        std::ignore = FieldBinding(editor_->binding()).enter(text, gesture_);
    } else if (dial_ && type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        end();
        editor_->binding().document().cancel(gesture_);
    } else if (dial_ && (type == QEvent::MouseButtonRelease || type == QEvent::Hide)) {
        end();
    }
    // The label must take the press, or it would not be told of the moves.
    return dial_ && type == QEvent::MouseButtonPress;
}

} // namespace emberforge
