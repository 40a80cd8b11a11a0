#include "ui/shell/notice.h"

#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace emberforge {

Notice::Notice(QWidget* parent) : QWidget(parent), label_(plainLabel()) {
    auto* frame = new QFrame;
    setRole(frame, "error");
    label_->setObjectName("notice");
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(10, 6, 4, 6);
    row->addWidget(label_, 1);
    row->addWidget(buttonFor(makeAction(this, "closeNotice", tr("Close"), "close", {}, [this] { hide(); })), 0,
                   Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->addWidget(frame);
    hide();
}

void Notice::tell(const QString& text) {
    label_->setText(text);
    show();
}

} // namespace emberforge
