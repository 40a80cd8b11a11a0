// The errors and warnings of an import or an export, as a short list.
#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <QListWidget>

namespace emberforge {

/// Hidden while it has none.
class ProblemNotes : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemNotes(QWidget* parent);
    /// Each says where it is: in the project, or in its file.
    void setProblems(const Project& project, std::vector<Problem> problems);
    QSize sizeHint() const override;

signals:
    /// One that lies in the project was double-clicked.
    void chosen(const emberforge::Problem& problem);

private:
    std::vector<Problem> problems_;
};

} // namespace emberforge
