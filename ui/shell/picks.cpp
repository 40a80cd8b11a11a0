#include "ui/shell/picks.h"

#include "core/model/record_view.h"
#include "ui/document/document.h"
#include "ui/fields/field_text.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/shell/pages.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>

namespace emberforge {

namespace {

void collect(const QList<QAction*>& actions, const QString& menu, const std::function<bool(const QAction&)>& wanted,
             std::vector<Pick>& picks) {
    for (QAction* action : actions) {
        if (const QMenu* inner = action->menu()) {
            collect(inner->actions(), menu.isEmpty() ? action->iconText() : menu + " › " + action->iconText(), wanted,
                    picks);
        } else if (!action->isSeparator() && wanted(*action)) {
            picks.push_back({action->iconText(), menu, [picture = action->icon()] { return picture; },
                             [alive = QPointer(action)] {
                                 if (alive) {
                                     alive->trigger();
                                 }
                             },
                             action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

} // namespace

std::vector<Pick> commandPicks(const QMenuBar& menus) {
    std::vector<Pick> picks;
    collect(menus.actions(), {}, [](const QAction& action) { return action.isEnabled(); }, picks);
    return picks;
}

std::vector<Pick> keyPicks(const QMenuBar& menus) {
    std::vector<Pick> picks;
    collect(menus.actions(), {}, [](const QAction& action) { return !action.shortcut().isEmpty(); }, picks);
    const auto tr = [](const char* text) { return QuickPicker::tr(text); };
    const auto add = [&](const QString& where, const QString& text, const QString& key) {
        picks.push_back({.text = text, .detail = where, .key = key});
    };
    const QString map = tr("On a map");
    add(map, tr("Paint a line"), tr("Shift+click"));
    add(map, tr("Pick up a stamp"), tr("Right-click or right-drag"));
    add(map, tr("Pan"), tr("Space+drag or middle button"));
    add(map, tr("Zoom at the cursor"), tr("Ctrl+wheel"));
    add(map, tr("Cancel a drag"), tr("Esc"));
    add(map, tr("Move the cursor, and use the tool"), tr("Arrows, Enter"));
    const QString game = tr("In the game");
    add(game, tr("Walk or attack"), tr("Arrows, number pad, H J K L Y U B N"));
    add(game, tr("Wait"), tr("Space or ."));
    add(game, tr("Take"), tr("G or ,"));
    add(game, tr("Use a skill"), tr("1 to 9"));
    add(game, tr("Attack and special moves"), tr("Z and X, with a direction"));
    add(game, tr("Charge a move"), tr("Keep Z or X down, or + and −"));
    return picks;
}

std::vector<Pick> placePicks(Document& document) {
    const auto going = [&document](const Path& path) {
        return [&document, path] { emit document.revealRequested(path, std::nullopt); };
    };
    std::vector<Pick> picks;
    for (const PageEntry& page : pagesOf(document.project())) {
        picks.push_back({page.title, page.group, [picture = page.icon] { return picture; }, going(page.key)});
    }
    for (const TableKind table : allTables) {
        for (const Record& record : document.project().table(table).records()) {
            if (const RecordKey key{table, record.id}; table != TableKind::Maps) {
                picks.push_back({toQString(nameOf(document.project(), key)), translated(infoOf(table).label),
                                 [&document, key] { return recordIcon(document.project(), key); }, going(key.path())});
            }
        }
    }
    return picks;
}

} // namespace emberforge
