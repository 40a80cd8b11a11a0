// The weapon table with the inspector beside it. Each figure includes the repaint.
#include "core/model/owner.h"
#include "tests/bench/editor.h"
#include "tests/bench/inputs.h"
#include "tests/bench/sections.h"
#include "ui/fields/field_binding.h"
#include "ui/tables/record_model.h"
#include "ui/tables/record_table.h"

#include <QLineEdit>

#include <fmt/core.h>

namespace emberforge::bench {

namespace {

struct WeaponTable {
    explicit WeaponTable(const Project& project) : editor(project), page(editor.open(Path("weapons"))) {
        editor.document().select({Path("weapons/melee_weapon")});
        editor.settle();
    }

    /// `act` is told whether this is an odd run, so that each run changes something.
    Timing time(const std::function<void(bool)>& act) {
        bool odd = false;
        return timingOf([&] {
            act(odd = !odd);
            table.viewport()->update();
            Editor::repaint();
        });
    }

    Timing sort(std::string_view key) {
        const int column = page.findChild<RecordModel*>()->columnOf(key);
        return time([&](bool odd) { table.sortBy(column, odd ? Qt::AscendingOrder : Qt::DescendingOrder); });
    }

    Timing filter(const char* first, const char* second) {
        return time([&](bool odd) { page.findChild<QLineEdit*>("filter")->setText(odd ? first : second); });
    }

    Timing enter(const FieldBinding& binding, const char* first, const char* second) {
        return time([&](bool odd) {
            if (!binding.enter(odd ? first : second)) {
                throw std::runtime_error("an entry was refused");
            }
        });
    }

    Editor editor;
    Page& page;
    RecordTable& table = *page.findChild<RecordTable*>();
};

Timing changeTemplate(WeaponTable& weapons) {
    return weapons.enter({weapons.editor.document(), Path("weapons/melee_weapon/max_damage")},
                         "floor((tier * tier + 12) / acu * dly)", "floor((tier * tier - tier + 10) / acu * dly)");
}

Timing changeEveryRow(WeaponTable& weapons) {
    Document& document = weapons.editor.document();
    weapons.table.selectAll();
    return weapons.enter({document, std::make_shared<Selection>(document.selection()), "dly"}, "*2", "/2");
}

struct Job {
    std::string_view what;
    Timing (*time)(WeaponTable&);
    double millisecondsWhenLarge = 50;
};

} // namespace

Section tableSection(Seed seed) {
    Section section{"The weapon table"};
    for (const Job& job :
         {Job{"sort by name", [](WeaponTable& weapons) { return weapons.sort("name"); }},
          Job{"sort by a formula", [](WeaponTable& weapons) { return weapons.sort("max_damage"); }},
          Job{"filter by text", [](WeaponTable& weapons) { return weapons.filter("blade", "blade 1"); }},
          Job{"filter by a formula",
              [](WeaponTable& weapons) { return weapons.filter("max_damage > 20", "max_damage > 10"); }},
          Job{"change the formula that all inherit", changeTemplate},
          Job{"change a cell in every row", changeEveryRow, 0}}) {
        for (const Size& size : sizes) {
            section.add(fmt::format("{}, {}", job.what, size.name),
                        {.milliseconds = size.weapons <= large.weapons ? job.millisecondsWhenLarge : 0}, [=] {
                            WeaponTable weapons(generatedArmoury(size, seed));
                            return Measurement{job.time(weapons)};
                        });
        }
    }
    return section;
}

} // namespace emberforge::bench
