// The row of buttons that ends a dialog.
#pragma once

#include <QPushButton>

class QDialog;

namespace emberforge {

struct DialogButtons {
    /// For the dialog to lay out.
    QWidget* row;
    /// Accepts the dialog, as Enter does. Its objectName is "confirm".
    QPushButton* confirm;
    QPushButton* cancel;
};

/// `verb` says what confirming does: "Export".
DialogButtons makeDialogButtons(QDialog* dialog, const QString& verb);

} // namespace emberforge
