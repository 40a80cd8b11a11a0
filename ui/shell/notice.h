// A band above the pages for what the designer must see, such as why Play was refused.
#pragma once

#include <QWidget>

class QLabel;

namespace emberforge {

class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    /// Plain text. It stays until it is closed, or hide() is called.
    void tell(const QString& text);

private:
    QLabel* label_;
};

} // namespace emberforge
