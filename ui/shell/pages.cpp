#include "ui/shell/pages.h"

#include "core/model/map_view.h"
#include "core/model/tactic_files.h"
#include "ui/abilities/ability_page.h"
#include "ui/abilities/move_set_page.h"
#include "ui/fields/field_text.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/weapon_odds.h"
#include "ui/map/map_editing.h"
#include "ui/map/map_page.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/tables/table_page.h"
#include "ui/tactics/tactic_page.h"

#include <QCoreApplication>

namespace emberforge {

namespace {

struct Editor {
    std::string_view name;
    const char* title;
    const char* icon;
    Page* (*make)(Document&, MapEditing&);
};

constexpr std::string_view editorsKey = "editors";
/// One that has a table's key as its name opens that table's records.
constexpr auto editors = std::to_array<Editor>({
    {"abilities", QT_TRANSLATE_NOOP("Pages", "Ability Editor"), "ability",
     [](Document& document, MapEditing&) -> Page* { return new AbilityPage(document); }},
    {"move_sets", QT_TRANSLATE_NOOP("Pages", "Move Set Editor"), "move-set",
     [](Document& document, MapEditing&) -> Page* { return new MoveSetPage(document); }},
    {"lab", QT_TRANSLATE_NOOP("Pages", "Lab"), "lab",
     [](Document& document, MapEditing&) -> Page* { return new LabPage(document); }},
    {"overview", QT_TRANSLATE_NOOP("Pages", "Maps and Doors"), "world",
     [](Document&, MapEditing& maps) { return maps.createOverviewPage(); }},
});

const Editor* findEditor(std::string_view name) {
    const auto* found = std::ranges::find(editors, name, &Editor::name);
    return found == editors.end() ? nullptr : found;
}

QString captionOf(const char* text) {
    return QCoreApplication::translate("Pages", text);
}

} // namespace

std::vector<PageEntry> pagesOf(const Project& project) {
    using enum TableKind;
    std::vector<PageEntry> pages;
    for (const Record& map : project.table(Maps).records()) {
        pages.push_back({mapPath(map.id), toQString(nameOf(project, {Maps, map.id})), tableIcon(Maps),
                         captionOf(QT_TRANSLATE_NOOP("Pages", "Maps"))});
    }
    for (const TableKind table :
         {Weapons, Actors, Abilities, Statuses, Terrain, Objects, MoveSets, DamageTypes, Formulas}) {
        pages.push_back({Path(infoOf(table).key), translated(infoOf(table).label), tableIcon(table),
                         captionOf(QT_TRANSLATE_NOOP("Pages", "Tables"))});
    }
    for (const Editor& editor : editors) {
        pages.push_back({Path(editorsKey) / editor.name, captionOf(editor.title), icon(editor.icon),
                         captionOf(QT_TRANSLATE_NOOP("Pages", "Workshop"))});
    }
    for (const Id& tactic : tacticIds(project)) {
        pages.push_back({tacticPath(tactic), toQString(tactic.toName()), icon("log"),
                         captionOf(QT_TRANSLATE_NOOP("Pages", "Tactics"))});
    }
    return pages;
}

Path pageFor(const Path& path) {
    const std::optional<TableKind> table = path.empty() ? std::nullopt : tableFromKey(path[0]);
    if (table == TableKind::Maps || (!table && path.size() >= 2 && !path.startsWith(settingsPath()))) {
        return path.first(2);
    }
    if (!table || infoOf(*table).filePerRecord) {
        return {};
    }
    return path.size() > 1 && findEditor(path[0]) != nullptr ? Path(editorsKey) / path[0] : path.first(1);
}

Page* makePage(const Path& key, Document& document, MapEditing& maps) {
    if (const std::optional<Id> tactic = tacticOf(key)) {
        return new TacticPage(document, *tactic);
    }
    if (key[0] == editorsKey) {
        return findEditor(key[1])->make(document, maps);
    }
    if (key.size() == 2) {
        return maps.createPage(Id(key[1]));
    }
    auto* page = new TablePage(document, *tableFromKey(key[0]));
    if (tableFromKey(key[0]) == TableKind::Weapons) {
        page->addFigures(std::make_unique<WeaponOdds>(document));
    }
    return page;
}

} // namespace emberforge
