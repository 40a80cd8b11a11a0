// The headline of a finding: one large chance, and a line or two about it.
#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace emberforge {

class Verdict : public QWidget {
    Q_OBJECT

public:
    Verdict();

    /// All plain text.
    void present(const QString& figure, const QString& line, const QString& remark);
    void addButton(QWidget* button);

private:
    QBoxLayout* row_;
    QLabel* figure_;
    QLabel* line_;
    QLabel* remark_;
};

} // namespace emberforge
