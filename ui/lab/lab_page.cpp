#include "ui/lab/lab_page.h"

#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/lab/duel_view.h"
#include "ui/lab/finisher_view.h"
#include "ui/lab/level_view.h"
#include "ui/lab/matrix_view.h"
#include "ui/lab/tuning_view.h"

#include <QTabWidget>

namespace emberforge {

LabPage::LabPage(Document& document, QWidget* parent)
    : Page(parent), tabs_(new QTabWidget), duel_(new DuelView(document)) {
    setObjectName("lab");
    tabs_->setAccessibleName(tr("Parts of the Lab"));
    tightColumn(this)->addWidget(tabs_);
    setFocusProxy(tabs_);
    const auto add = [this](QWidget* view, const char* name, const QString& title, const QString& command) {
        tabs_->setTabToolTip(tabs_->addTab(view, title), command);
        addCommand(this, name, "lab", command, {}, [this, view] { tabs_->setCurrentWidget(view); });
    };
    auto* matrix = new MatrixView(document);
    add(matrix, "compareWeapons", tr("All Duels"), tr("Compare Every Weapon"));
    add(duel_, "showDuel", tr("One Duel"), tr("Show a Duel's Odds"));
    add(new TuningView(document), "solveForValue", tr("Tune"), tr("Solve for a Value"));
    add(new LevelView(document), "simulateLevel", tr("Whole Level"), tr("Play a Level Many Times"));
    add(new FinisherView(document), "findFinisher", tr("Finisher"), tr("Find a Finisher"));
    connect(matrix, &MatrixView::duelPicked, this, [this] { tabs_->setCurrentWidget(duel_); });
}

void LabPage::reveal(const Path& path, std::optional<Cell> /*cell*/) {
    if (path == duelPath()) {
        tabs_->setCurrentWidget(duel_);
    }
}

} // namespace emberforge
