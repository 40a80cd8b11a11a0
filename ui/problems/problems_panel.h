// The project's problems, live: a click goes to the cause, and another applies the fix.
#pragma once

#include <QWidget>

class QLabel;
class QTreeView;

namespace emberforge {

class Document;
class FindingsModel;

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    /// Its windowTitle() has the count. Its actions() go to the next problem, and fix the chosen one.
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    /// "No problems", "2 errors, 1 warning"
    QString tally() const;

private:
    void refresh();
    void reveal(int row);
    void fix(int row);

    Document& document_;
    FindingsModel* model_;
    QTreeView* list_;
    QLabel* empty_;
};

} // namespace emberforge
