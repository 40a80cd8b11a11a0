// Adding art to a project.
#pragma once

#include "core/model/project.h"

namespace emberforge {

/// Copies a file into the project as art/NAME, under another name if a different file has that one.
struct AddedPicture {
    Project project;
    std::string picture;
};
AddedPicture addPicture(Project project, std::string_view fileName, std::string bytes);

} // namespace emberforge
