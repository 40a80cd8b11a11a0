// One tab of the Lab: its controls above, its findings below, and the work that keeps those up to date.
#pragma once

#include "core/odds/duel_odds.h"
#include "ui/lab/job.h"

#include <QLabel>
#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace emberforge {

class Document;

/// A finding about the project as it is, and as it was last saved if that differs.
template <typename T>
struct Compared {
    T now;
    std::optional<T> saved{};
};

class LabView : public QWidget {
    Q_OBJECT

public:
    bool isBusy() const { return job_.isBusy() || (stale_ && isVisible()); }

protected:
    explicit LabView(Document& document);

    /// Called while it shows, whenever what it shows may be out of date.
    virtual void refresh() = 0;
    /// Has refresh() called soon, or when it next shows.
    void outdate();

    /// Runs `work` off the UI thread. The findings give way to a message if it fails.
    template <typename Work, typename Show>
    void start(Work work, Show show) {
        job_.start(std::move(work), [this, show](auto&& value) {
            say({});
            show(std::forward<decltype(value)>(value));
        });
    }
    /// The same for the present project and the saved one; `work` takes a project and a Progress.
    template <typename Work, typename Show>
    void compare(Work work, Show show) {
        start(
            [work, versions = versions()](const Progress& progress) {
                return work(versions.now, progress.part(0, versions.saved ? 0.5 : 1)).map([&](auto now) {
                    // It may not have had these actors yet, and then there is nothing to compare with.
                    auto saved = versions.saved ? work(*versions.saved, progress.part(0.5, 1)) : cancellation();
                    return Compared<decltype(now)>{std::move(now),
                                                   saved ? std::optional(std::move(*saved)) : std::nullopt};
                });
            },
            std::move(show));
    }
    /// Opens in Play the run that `find` gives.
    void watch(std::function<Result<DuelReplay>(const Progress&)> find);

    /// Shows the text in place of the findings; or, for none, the findings again.
    void say(const QString& text, const char* role = "dim");
    /// Says what to do if the project has nobody to fight.
    bool hasFighters();
    void cancel() { job_.cancel(); }

    Document& document() const { return document_; }
    const Matchup& matchup() const;
    QBoxLayout& controls() const { return *controls_; }
    QBoxLayout& findings() const { return *findings_; }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Compared<Project> versions() const;
    void showProgress();

    Document& document_;
    QBoxLayout* controls_;
    QBoxLayout* findings_;
    QWidget* findingsHolder_;
    QLabel* message_;
    QPushButton* again_;
    QWidget* progressHolder_;
    QProgressBar* progress_;
    QTimer soon_;
    QTimer ticker_;
    bool stale_ = true;
    Job job_;
    Job watching_;
};

/// A button with a caption and an icon.
QPushButton* labButton(const char* objectName, const QString& iconName, const QString& caption, const QString& tooltip);
/// A dim word or two between controls.
QLabel* leadLabel(const QString& text);

} // namespace emberforge
