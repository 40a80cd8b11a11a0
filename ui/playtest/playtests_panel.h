// The project's playtests with their results, rerun off the UI thread whenever the project changes.
#pragma once

#include "core/base/id.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <atomic>

class QLabel;
class QTreeWidget;

namespace emberforge {

class Document;

class PlaytestsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestsPanel(Document& document, QWidget* parent = nullptr);
    ~PlaytestsPanel() override;

    void runAll();
    std::optional<Id> current() const;

signals:
    void deleteRequested(const emberforge::Id& playtest);

private:
    struct Verdict {
        Id id;
        QString name;
        bool passed = false;
        QString summary;
    };

    void showVerdicts(const std::vector<Verdict>& verdicts);
    void watch();

    Document& document_;
    QTreeWidget* list_;
    QLabel* empty_;
    QTimer pause_;
    std::atomic<std::uint64_t> version_ = 0;
    QThreadPool worker_;
};

} // namespace emberforge
