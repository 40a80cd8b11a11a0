// A search box over a list: the command palette, Go to Anything, and the list of keys.
#pragma once

#include <QDialog>
#include <QIcon>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace emberforge {

struct Pick {
    QString text;
    /// Dim, beside it: a command's menu, or the table that a record is in. It is searched too, as is the key.
    QString detail;
    /// Asked only for those that are shown.
    std::function<QIcon()> icon{};
    std::function<void()> run{};
    QString key{};
};

/// Deletes itself when it closes.
class QuickPicker : public QDialog {
    Q_OBJECT

public:
    QuickPicker(const QString& prompt, std::vector<Pick> picks, QWidget* parent);

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();

    std::vector<Pick> picks_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace emberforge
