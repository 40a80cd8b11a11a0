// What the quick picker offers: every command, every key, and everything in a project.
#pragma once

#include "ui/shell/quick_picker.h"

class QMenuBar;

namespace emberforge {

class Document;

/// The enabled actions of the menus.
std::vector<Pick> commandPicks(const QMenuBar& menus);
/// The actions that have a key, and the keys of the map and the game that are no action's.
std::vector<Pick> keyPicks(const QMenuBar& menus);
std::vector<Pick> placePicks(Document& document);

} // namespace emberforge
