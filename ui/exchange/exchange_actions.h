// The File menu's commands for importing and exporting.
#pragma once

#include "core/base/path.h"

#include <QObject>

class QAction;

namespace emberforge {

class Document;
enum class ExportKind : std::uint8_t;

class ExchangeActions : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `window`, which owns it.
    ExchangeActions(Document& document, QWidget* window);

    QList<QAction*> actions() const { return actions_; }
    /// Opens the preview.
    void importFile(const QString& path);
    /// The map or table in front, which an export offers first.
    void setCurrent(const Path& path) { current_ = path; }

private:
    void chooseFile();
    void exportAs(ExportKind kind);
    QString orBesideProject(const QString& folder) const;

    Document& document_;
    QWidget* window_;
    QList<QAction*> actions_;
    Path current_;
    /// Of the last one of each.
    QString importFolder_;
    QString exportFolder_;
};

} // namespace emberforge
