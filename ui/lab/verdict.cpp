#include "ui/lab/verdict.h"

#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"

namespace emberforge {

Verdict::Verdict()
    : row_(tightRow(this, 12)), figure_(plainLabel()), line_(wrappedLabel({}, "")), remark_(wrappedLabel({}, "dim")) {
    figure_->setObjectName("figure");
    line_->setObjectName("line");
    remark_->setObjectName("remark");
    QFont large = font();
    large.setPointSizeF(2 * large.pointSizeF());
    large.setWeight(QFont::DemiBold);
    figure_->setFont(large);
    QBoxLayout* lines = tightColumn(nullptr, 0);
    lines->addWidget(line_);
    lines->addWidget(remark_);
    row_->addWidget(figure_);
    row_->addLayout(lines, 1);
}

void Verdict::present(const QString& figure, const QString& line, const QString& remark) {
    figure_->setText(figure);
    line_->setText(line);
    remark_->setText(remark);
}

void Verdict::addButton(QWidget* button) {
    row_->addWidget(button);
}

} // namespace emberforge
