// Chooses a picture: a built-in sprite, or a designer's own file or one cell of it.
#pragma once

#include "ui/fields/field_binding.h"

namespace emberforge {

class SearchPicker;

SearchPicker* picturePicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent);
/// Asks which part of a PNG or SVG is meant, then copies the file into the project and sets the field, in one step.
void importPicture(const FieldBinding& binding, const QString& file, QWidget* parent);
/// "Storm sword" for a sprite, and a file's own name.
QString pictureLabel(std::string_view picture);

} // namespace emberforge
