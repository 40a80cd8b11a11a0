// The map editor's questions. Each opens a dialog that deletes itself, and applies its edit if it is accepted.
#pragma once

#include "core/edit/generator.h"

class QString;
class QWidget;

namespace emberforge {

class Document;
struct Stamp;

/// Then asks for the new map to be revealed.
void askForNewMap(Document& document, Layout layout, QWidget* window);
void askToResize(Document& document, const Id& map, QWidget* window);
void askToSaveStamp(Document& document, const Stamp& stamp, QWidget* window);
void askToExportPng(Document& document, const Id& map, QWidget* window);

/// 32 pixels to a cell, or fewer where the picture would pass 8,192 on a side. A failure leaves the file as it was.
Result<void> exportPng(const Project& project, const Id& map, const QString& file);

} // namespace emberforge
