// The questions that guard a designer's work. Each waits for its answer.
#pragma once

#include "core/base/problem.h"
#include "core/storage/merge.h"

class QWidget;

namespace emberforge {

struct LostWork;

enum class Unsaved { Save, Discard, Cancel };
Unsaved askAboutUnsavedWork(QWidget* window);
/// Gives whether to save somewhere else.
bool tellSaveFailed(QWidget* window, const Problem& problem);
std::optional<Favour> askAboutConflicts(QWidget* window, const Project& project, const std::vector<Path>& conflicts);
/// Save stands for Recover, and Cancel for asking again next time.
Unsaved askAboutLostWork(QWidget* window, const LostWork& lost);

} // namespace emberforge
