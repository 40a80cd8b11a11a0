#include "ui/exchange/exchange_actions.h"

#include "core/exchange/formats.h"
#include "ui/document/document.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFileDialog>
#include <QMenu>
#include <QProcess>

namespace emberforge {

namespace {

/// It ends when the project is closed.
class ExportedGame : public QProcess {
public:
    explicit ExportedGame(QObject* parent) : QProcess(parent) { setProcessChannelMode(ForwardedChannels); }
    ~ExportedGame() override {
        disconnect();
        close();
    }
};

} // namespace

ExchangeActions::ExchangeActions(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window) {
    const auto exporting = [&](ExportKind kind) { return [this, kind] { exportAs(kind); }; };
    auto* exports = new QMenu(tr("&Export"), window);
    exports->setIcon(icon("export"));
    exports->menuAction()->setObjectName("export");
    exports->addActions({
        makeAction(this, "exportGame", tr("Export &Game…"), "play", QKeySequence(tr("Ctrl+Shift+E")),
                   exporting(ExportKind::Game)),
        makeAction(this, "exportMap", tr("Export &Map…"), "map", {}, exporting(ExportKind::Map)),
        makeAction(this, "exportTable", tr("Export &Table…"), "table", {}, exporting(ExportKind::Table)),
        makeAction(this, "exportData", tr("Export All &Data as JSON…"), "export", {}, exporting(ExportKind::Data)),
        makeAction(this, "exportSchemas", tr("Export JSON &Schemas…"), "formula", {}, exporting(ExportKind::Schemas)),
    });
    actions_ = {makeSeparator(this),
                makeAction(this, "import", tr("&Import Map or Table…"), "import", QKeySequence(tr("Ctrl+Shift+I")),
                           [this] { chooseFile(); }),
                exports->menuAction(), makeSeparator(this)};
}

QString ExchangeActions::orBesideProject(const QString& folder) const {
    const std::optional<std::filesystem::path>& project = document_.store().folder();
    return !folder.isEmpty() ? folder : project ? fromFilePath(project->parent_path()) : QDir::homePath();
}

void ExchangeActions::chooseFile() {
    QStringList maps;
    QStringList tables;
    for (const Format& format : formats()) {
        if (format.canRead()) {
            (format.readMap != nullptr ? maps : tables) << '*' + toQString(format.extension);
        }
    }
    auto* chooser = new QFileDialog(window_, tr("Import"),
                                    orBesideProject(importFolder_.isEmpty() ? exportFolder_ : importFolder_));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->setNameFilters({tr("Maps and tables (%1)").arg((maps + tables).join(' ')),
                             tr("Maps (%1)").arg(maps.join(' ')), tr("Tables (%1)").arg(tables.join(' '))});
    // Queued, so that the chooser has closed before the preview opens.
    connect(chooser, &QFileDialog::fileSelected, this, &ExchangeActions::importFile, Qt::QueuedConnection);
    chooser->open();
}

void ExchangeActions::importFile(const QString& path) {
    if (document_.commitTyping()) {
        importFolder_ = QFileInfo(path).absolutePath();
        (new ImportDialog(document_, path, current_, window_))->open();
    }
}

void ExchangeActions::exportAs(ExportKind kind) {
    if (!document_.commitTyping()) {
        emit document_.announced(tr("Correct what is being typed, or press Esc, before exporting."), true);
        return;
    }
    auto* dialog = new ExportDialog(document_, kind, current_, orBesideProject(exportFolder_), window_);
    connect(dialog, &ExportDialog::exported, this,
            [this](const QString& target) { exportFolder_ = QFileInfo(target).absolutePath(); });
    connect(dialog, &ExportDialog::playRequested, this, [this](const QString& launcher) {
        auto* game = new ExportedGame(this);
        connect(game, &QProcess::errorOccurred, this, [this, game] {
            emit document_.announced(tr("The exported game did not run: %1").arg(game->errorString()), true);
        });
        connect(game, &QProcess::finished, game, &QObject::deleteLater);
        game->start(launcher, {});
    });
    dialog->open();
}

} // namespace emberforge
