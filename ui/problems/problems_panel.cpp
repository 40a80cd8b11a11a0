#include "ui/problems/problems_panel.h"

#include "core/model/owner.h"
#include "core/model/tactic_files.h"
#include "ui/document/document.h"
#include "ui/document/live_checks.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace emberforge {

class FindingsModel final : public QAbstractTableModel {
public:
    enum Column : int { Message, Where, Fix, Columns };

    FindingsModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    void reload() {
        beginResetModel();
        endResetModel();
    }
    const Finding* at(int row) const {
        return row >= 0 && row < rowCount({}) ? &document_.checks().findings()[static_cast<std::size_t>(row)] : nullptr;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(document_.checks().findings().size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Finding* finding = at(index.row());
        if (finding == nullptr) {
            return {};
        }
        const Problem& problem = finding->problem;
        const int column = index.column();
        switch (role) {
        case Qt::DisplayRole:
            return column == Message ? sentenceOf(problem)
                   : column == Where ? whereOf(problem)
                                     : toQString(finding->fix ? finding->fix->label : "");
        case Qt::ToolTipRole:
            return column == Fix && finding->fix
                       ? plainTooltip(ProblemsPanel::tr("Click, or press Alt+Enter"), toQString(finding->fix->label))
                       : plainTooltip(toQString(problem.text()));
        case Qt::DecorationRole:
            if (column == Message) {
                return problem.severity == Severity::Error ? icon("error", colours().error)
                                                           : icon("warning", colours().warning);
            }
            return column == Fix && finding->fix ? icon("fix", colours().accent) : QVariant();
        case Qt::ForegroundRole:
            return column == Message ? QVariant() : column == Where ? colours().dimText : colours().accent;
        default:
            return {};
        }
    }

private:
    QString whereOf(const Problem& problem) const {
        if (problem.path.empty() || tacticOf(problem.path)) {
            return toQString(problem.place.file) +
                   (problem.place.line > 0 ? ProblemsPanel::tr(", line %1").arg(problem.place.line) : QString());
        }
        return toQString(labelOf(document_.project(), problem.path));
    }

    Document& document_;
};

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new FindingsModel(document, this)), list_(new QTreeView),
      empty_(plainLabel(tr("No problems. The project is checked as you work; press F5 to play it."))) {
    setObjectName("problems");
    setRole(empty_, "dim");
    empty_->setAlignment(Qt::AlignCenter);
    list_->setAccessibleName(tr("Problems"));
    list_->setModel(model_);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(FindingsModel::Message, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addWidget(empty_);

    addAction(makeAction(this, "nextProblem", tr("Go to Next Problem"), "warning", Qt::Key_F4, [this] {
        list_->setCurrentIndex(model_->index((list_->currentIndex().row() + 1) % model_->rowCount({}), 0));
        reveal(list_->currentIndex().row());
    }));
    addAction(makeAction(this, "fixProblem", tr("Fix Problem"), "fix", Qt::ALT | Qt::Key_Return,
                         [this] { fix(std::max(0, list_->currentIndex().row())); }));
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        index.column() == FindingsModel::Fix && model_->at(index.row())->fix ? fix(index.row()) : reveal(index.row());
    });
    connect(list_, &QTreeView::activated, this, [this](const QModelIndex& index) { reveal(index.row()); });
    connect(&document.checks(), &LiveChecks::updated, this, &ProblemsPanel::refresh);
    refresh();
}

QString ProblemsPanel::tally() const {
    const std::vector<Finding>& findings = document_.checks().findings();
    const auto errors =
        std::ranges::count(findings, Severity::Error, [](const Finding& finding) { return finding.problem.severity; });
    const auto warnings = std::ssize(findings) - errors;
    QStringList parts;
    if (errors > 0) {
        parts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    }
    if (warnings > 0) {
        parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    }
    return parts.isEmpty() ? tr("No problems") : parts.join(", ");
}

void ProblemsPanel::refresh() {
    constexpr int widest = 240;
    model_->reload();
    const int count = model_->rowCount({});
    setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    list_->setVisible(count > 0);
    empty_->setVisible(count == 0);
    std::ranges::for_each(actions(), [&](QAction* action) { action->setEnabled(count > 0); });
    list_->header()->setResizeContentsPrecision(20);
    for (const int column : {FindingsModel::Where, FindingsModel::Fix}) {
        list_->resizeColumnToContents(column);
        list_->setColumnWidth(column, std::min(list_->columnWidth(column) + 12, widest));
    }
}

void ProblemsPanel::reveal(int row) {
    if (const Finding* finding = model_->at(row); finding != nullptr && !finding->problem.path.empty()) {
        const Problem problem = finding->problem;
        emit document_.revealRequested(problem.path, problem.cell);
    }
}

void ProblemsPanel::fix(int row) {
    // A fix names things by their positions in the version that was checked.
    if (const Finding* finding = model_->at(row);
        finding != nullptr && finding->fix && document_.commitTyping() && document_.checks().isCurrent()) {
        document_.apply(toQString(finding->fix->label), finding->fix->apply(document_.project()));
    }
}

} // namespace emberforge
