// Asks where to put a picture or a list, writes it there, and says how that went.
#pragma once

#include "core/base/problem.h"

#include <QString>

#include <functional>

class QImage;
class QWidget;

namespace emberforge {

class Document;

struct FileExport {
    QString title;
    /// Suggested; its suffix is the default.
    QString fileName;
    /// As QFileDialog takes it.
    QString filter;
    std::function<Result<void>(const QString& file)> write;
};

void askToExport(Document& document, QWidget* parent, const FileExport& asked);
/// Replaces the file whole or not at all.
Result<void> writeExport(const QString& file, const QByteArray& bytes);
/// Empty if the picture is null.
QByteArray pngOf(const QImage& picture);

} // namespace emberforge
