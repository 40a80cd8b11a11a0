#include "ui/playtest/playtests_panel.h"

#include "core/game/playtest.h"
#include "ui/document/document.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace emberforge {

PlaytestsPanel::PlaytestsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QTreeWidget),
      empty_(plainLabel(
          tr("No playtests yet. Play with F5, then save the run with F7: it is rerun after every change."))) {
    constexpr int pauseMilliseconds = 400;
    setObjectName("playtests");
    setWindowTitle(tr("Playtests"));
    setRole(empty_, "dim");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    list_->setAccessibleName(tr("Playtests"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    addAction(makeAction(this, "runPlaytests", tr("Run All Playtests"), "restart", Qt::Key_F8, [this] { runAll(); }));
    addAction(makeAction(this, "watchPlaytest", tr("Watch Playtest"), "play", {}, [this] { watch(); }));
    addAction(makeAction(this, "deletePlaytest", tr("Delete Playtest…"), "delete", {},
                         [this] { emit deleteRequested(*current()); }));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(2, 2, 2, 2);
    side->setSpacing(0);
    std::ranges::for_each(actions(), [&](QAction* action) { side->addWidget(buttonFor(action)); });
    side->addStretch();
    layout->addWidget(list_, 1);
    layout->addWidget(empty_, 1);
    layout->addLayout(side);

    worker_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &PlaytestsPanel::runAll);
    connect(&document, &Document::changed, this, [this] {
        ++version_;
        pause_.start(pauseMilliseconds);
    });
    connect(list_, &QTreeWidget::itemActivated, this, &PlaytestsPanel::watch);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::ranges::for_each(actions().mid(1), [&](QAction* action) { action->setEnabled(current().has_value()); });
        if (current() && list_->hasFocus()) {
            document_.select({RecordKey{TableKind::Playtests, *current()}.path()});
        }
    });
    std::ranges::for_each(actions().mid(1), [](QAction* action) { action->setEnabled(false); });
    showVerdicts({});
    pause_.start(pauseMilliseconds);
}

PlaytestsPanel::~PlaytestsPanel() {
    ++version_;
    worker_.waitForDone();
    list_->disconnect(this);
}

std::optional<Id> PlaytestsPanel::current() const {
    const QList<QTreeWidgetItem*> selected = list_->selectedItems();
    return selected.isEmpty() ? std::nullopt
                              : std::optional(Id(selected.front()->data(0, Qt::UserRole).toString().toStdString()));
}

void PlaytestsPanel::runAll() {
    pause_.stop();
    worker_.start([this, project = document_.project(), version = ++version_] {
        const Table& playtests = project.table(TableKind::Playtests);
        const std::shared_ptr<const Rules> rules = playtests.empty() ? nullptr : compile(project);
        std::vector<Verdict> verdicts;
        for (std::size_t index = 0; index < playtests.size() && version == version_; ++index) {
            const RecordView playtest(project, TableKind::Playtests, playtests[index]);
            const Replay replay = replayPlaytest(rules, playtest);
            verdicts.push_back(
                {playtest.recordId(), toQString(playtest.name()), replay.passed(), toQString(replay.summary())});
        }
        QMetaObject::invokeMethod(this, [this, verdicts, version] {
            if (version == version_) {
                showVerdicts(verdicts);
            }
        });
    });
}

void PlaytestsPanel::showVerdicts(const std::vector<Verdict>& verdicts) {
    const std::optional<Id> chosen = current();
    list_->clear();
    for (const Verdict& verdict : verdicts) {
        auto* item = new QTreeWidgetItem(
            list_, {verdict.name, (verdict.passed ? tr("Passes: %1") : tr("Fails: %1")).arg(verdict.summary)});
        item->setIcon(0, verdict.passed ? icon("check", colours().good) : icon("error", colours().error));
        item->setData(0, Qt::UserRole, toQString(verdict.id.text()));
        item->setToolTip(1, plainTooltip(item->text(1)));
        if (verdict.id == chosen) {
            list_->setCurrentItem(item);
        }
    }
    list_->setVisible(!verdicts.empty());
    empty_->setVisible(verdicts.empty());
    const auto failed = std::ranges::count(verdicts, false, &Verdict::passed);
    setWindowTitle(failed == 0 ? tr("Playtests") : tr("Playtests (%1 failing)").arg(failed));
}

void PlaytestsPanel::watch() {
    const Project& project = document_.project();
    if (const auto playtest =
            current() ? RecordView::find(project, {TableKind::Playtests, *current()}) : std::nullopt) {
        if (const Replay replay = replayPlaytest(compile(project), *playtest); replay.run) {
            emit document_.runRequested(*replay.run);
        } else {
            emit document_.announced(sentenceOf({replay.failure}), true);
        }
    }
}

} // namespace emberforge
