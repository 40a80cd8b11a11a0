#include "ui/exchange/problem_notes.h"

#include "core/model/owner.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

namespace emberforge {

ProblemNotes::ProblemNotes(QWidget* parent) : QListWidget(parent) {
    setObjectName("notes");
    setAccessibleName(tr("Errors and warnings"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    hide();
    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (const Problem& problem = problems_.at(static_cast<std::size_t>(row(item))); !problem.path.empty()) {
            emit chosen(problem);
        }
    });
}

void ProblemNotes::setProblems(const Project& project, std::vector<Problem> problems) {
    constexpr std::size_t mostShown = 500;
    problems_ = std::move(problems);
    clear();
    for (const Problem& problem : problems_ | std::views::take(mostShown)) {
        const QString file = fromFilePath(std::filesystem::path(problem.place.file).filename());
        const QString where = !problem.path.empty() ? toQString(labelOf(project, problem.path))
                              : problem.place.line > 0
                                  ? tr("%1, line %2").arg(file, QString::number(problem.place.line))
                                  : file;
        const bool isError = problem.severity == Severity::Error;
        new QListWidgetItem(isError ? icon("error", colours().error) : icon("warning", colours().warning),
                            where.isEmpty() ? sentenceOf(problem) : tr("%1: %2").arg(where, toQString(problem.message)),
                            this);
    }
    setVisible(!problems_.empty());
    updateGeometry();
}

QSize ProblemNotes::sizeHint() const {
    return {QListWidget::sizeHint().width(),
            std::clamp(count() + 1, 2, 5) * (fontMetrics().lineSpacing() + 2 * spacing() + 2) + 8};
}

} // namespace emberforge
