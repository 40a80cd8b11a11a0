#include "ui/map/map_dialogs.h"

#include "core/edit/stamp.h"
#include "ui/document/document.h"
#include "ui/fields/file_export.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"

#include <QCoreApplication>
#include <QInputDialog>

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
    askToExport(document, window,
                {Text::tr("Export Map as PNG"), toQString(map.text()) + ".png", Text::tr("PNG pictures (*.png)"),
                 [&document, map](const QString& file) { return exportPng(document.project(), map, file); }});
}

Result<void> exportPng(const Project& project, const Id& map, const QString& file) {
    constexpr int cellSide = 32;
    const std::optional<MapView> view = MapView::find(project, map);
    if (!view) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    const Grid& grid = view->grid();
    const QSize size = (QSize(grid.width(), grid.height()) * cellSide).boundedTo({Grid::maxSide, Grid::maxSide});
    const QByteArray bytes = pngOf(mapPicture(project, *view, grid.bounds(), size));
    if (bytes.isEmpty()) {
        return failure("{}", Text::tr("there is not enough memory for the picture").toStdString());
    }
    return writeExport(file, bytes);
}

} // namespace emberforge
