#include "ui/map/map_dialogs.h"

#include "core/edit/stamp.h"
#include "ui/document/document.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QSaveFile>

namespace emberforge {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapDialogs)
};

} // namespace

void askToSaveStamp(Document& document, const Stamp& stamp, QWidget* window) {
    auto* dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Save as Stamp"));
    dialog->setLabelText(Text::tr("Its name in the palette"));
    dialog->setTextValue(Text::tr("Stamp %1").arg(document.project().table(TableKind::Stamps).size() + 1));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&document, stamp](const QString& typed) {
        const QString name = typed.trimmed().isEmpty() ? Text::tr("Stamp") : typed.trimmed();
        document.apply(Text::tr("Save stamp %1").arg(name),
                       saveStamp(document.project(), name.toStdString(), stamp).project);
        emit document.announced(Text::tr("%1 is now at the end of the palette").arg(name), false);
    });
    dialog->open();
}

void askToExportPng(Document& document, const Id& map, QWidget* window) {
    auto* dialog = new QFileDialog(window, Text::tr("Export Map as PNG"), {}, Text::tr("PNG pictures (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(toQString(map.text()) + ".png");
    QObject::connect(dialog, &QFileDialog::fileSelected, &document, [&document, map](const QString& file) {
        const Result<void> written = exportPng(document.project(), map, file);
        emit document.announced(written ? Text::tr("Exported %1").arg(file) : sentenceOf(written.error()), !written);
    });
    dialog->open();
}

Result<void> exportPng(const Project& project, const Id& map, const QString& file) {
    constexpr int cellSide = 32;
    const std::optional<MapView> view = MapView::find(project, map);
    if (!view) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    const Grid& grid = view->grid();
    const QSize size = (QSize(grid.width(), grid.height()) * cellSide).boundedTo({Grid::maxSide, Grid::maxSide});
    QSaveFile out(file);
    if (!out.open(QIODevice::WriteOnly) || !mapPicture(project, *view, grid.bounds(), size).save(&out, "PNG") ||
        !out.commit()) {
        return failure("could not write {}: {}", file.toStdString(), out.errorString().toStdString());
    }
    return {};
}

} // namespace emberforge
