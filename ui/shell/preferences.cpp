#include "ui/shell/preferences.h"

#include <QDir>
#include <QSettings>

namespace emberforge {

namespace {
constexpr auto recentKey = "recent";
constexpr auto lightKey = "window/light";
} // namespace

QStringList recentProjects() {
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeIf([](const QString& folder) { return !QDir(folder).exists(); });
    return folders;
}

void noteRecentProject(const QString& folder) {
    constexpr int mostRemembered = 10;
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(recentKey, folders.mid(0, mostRemembered));
}

Shade preferredShade() {
    return QSettings().value(lightKey).toBool() ? Shade::Light : Shade::Dark;
}

void preferShade(Shade shade) {
    QSettings().setValue(lightKey, shade == Shade::Light);
    applyTheme(shade);
}

} // namespace emberforge
