// The Lab: what the project's numbers do to its fights.
#pragma once

#include "ui/document/page.h"

class QTabWidget;

namespace emberforge {

class Document;

class LabPage : public Page {
    Q_OBJECT

public:
    /// Revealing this path opens the Lab at the chosen duel.
    static Path duelPath() { return Path("editors/lab/duel"); }

    explicit LabPage(Document& document, QWidget* parent = nullptr);

    void reveal(const Path& path, std::optional<Cell> cell) override;
    QList<QAction*> commands() const override { return actions(); }

private:
    QTabWidget* tabs_;
    QWidget* duel_;
};

} // namespace emberforge
