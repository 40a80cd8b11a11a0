#include "ui/fields/file_export.h"

#include "ui/document/document.h"
#include "ui/render/text.h"

#include <QBuffer>
#include <QFileDialog>
#include <QSaveFile>

namespace emberforge {

void askToExport(Document& document, QWidget* parent, const FileExport& asked) {
    auto* dialog = new QFileDialog(parent, asked.title, {}, asked.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(asked.fileName).suffix());
    dialog->selectFile(asked.fileName);
    QObject::connect(dialog, &QFileDialog::fileSelected, &document,
                     [&document, write = asked.write](const QString& file) {
                         const Result<void> written = write(file);
                         emit document.announced(
                             written ? QObject::tr("Exported %1").arg(file) : sentenceOf(written.error()), !written);
                     });
    dialog->open();
}

Result<void> writeExport(const QString& file, const QByteArray& bytes) {
    QSaveFile saved(file);
    if (!saved.open(QIODevice::WriteOnly) || saved.write(bytes) != bytes.size() || !saved.commit()) {
        return failure("{}", QObject::tr("%1 could not be written: %2").arg(file, saved.errorString()).toStdString());
    }
    return {};
}

QByteArray pngOf(const QImage& picture) {
    QBuffer bytes;
    picture.save(&bytes, "png");
    return bytes.data();
}

} // namespace emberforge
