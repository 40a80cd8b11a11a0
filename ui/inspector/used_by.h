// Lists where the selected record is used, with a link to each place.
#pragma once

#include "core/base/path.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace emberforge {

class Document;

/// Finding uses reads the whole project, so it waits until edits and changes of selection pause.
class UsedBy : public QWidget {
    Q_OBJECT

public:
    explicit UsedBy(Document& document, QWidget* parent = nullptr);

private:
    struct Link {
        Path path;
        QString label;
        /// Of uses in the same record or map.
        int count = 1;
        friend bool operator==(const Link&, const Link&) = default;
    };

    void search();
    void list(std::vector<Link> links);

    Document& document_;
    QTimer pause_;
    QBoxLayout* lines_;
    std::optional<std::vector<Link>> shown_;
};

} // namespace emberforge
