// Adding and deleting the project's own columns. Each opens a dialog, and returns.
#pragma once

#include "core/model/project.h"

#include <functional>

class QWidget;

namespace emberforge {

class Document;

/// Whether the table can have columns of the designer's own.
bool takesColumns(TableKind table);
/// `table` is the one that the dialog starts with.
void promptAddColumn(Document& document, TableKind table, QWidget* parent);
/// `use` is given a project that has the counter, and its name in formulas. It installs the project.
void promptAddCounter(Document& document, QWidget* parent,
                      const std::function<void(const Project&, const std::string& name)>& use);
/// Lists the formulas that name it first.
void confirmAndDeleteColumn(Document& document, std::size_t column, QWidget* parent);

} // namespace emberforge
