#include "ui/fields/dialog_buttons.h"

#include "ui/render/theme.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace emberforge {

DialogButtons makeDialogButtons(QDialog* dialog, const QString& verb) {
    // With no parent yet, it comes last in the order of focus. It makes the confirming button the default when shown.
    auto* row = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = row->addButton(verb, QDialogButtonBox::AcceptRole);
    confirm->setObjectName("confirm");
    setRole(confirm, "primary");
    QObject::connect(row, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(row, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return {row, confirm, row->button(QDialogButtonBox::Cancel)};
}

} // namespace emberforge
