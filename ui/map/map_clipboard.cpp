#include "ui/map/map_clipboard.h"

#include "core/storage/yaml_file.h"
#include "core/storage/yaml_writer.h"
#include "ui/render/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace emberforge {

namespace {

constexpr auto clippingMimeType = "application/x-emberforge-clipping";

} // namespace

void putOnClipboard(const Project& project, const Stamp& stamp) {
    auto* data = new QMimeData;
    data->setText(toQString(glyphTextOf(project, stamp)));
    data->setData(clippingMimeType, QByteArray::fromStdString(YamlWriter().file(clippingOf(project, stamp))));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Arrival> takeFromClipboard(const Project& project) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasFormat(clippingMimeType)) {
        const Result<YamlFile> file =
            YamlFile::read(std::make_shared<const std::string>(data->data(clippingMimeType).toStdString()));
        return stampFromClipping(project, file ? file->root().value : Value());
    }
    Result<Stamp> stamp = stampFromGlyphText(project, QGuiApplication::clipboard()->text().toStdString());
    return stamp ? Result<Arrival>(Arrival{std::move(*stamp)}) : failure(stamp);
}

} // namespace emberforge
