#include "ui/fields/pickers.h"

#include "core/edit/entries.h"
#include "core/edit/records.h"
#include "core/edit/templates.h"
#include "core/model/description.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"
#include "ui/fields/column_commands.h"
#include "ui/fields/field_text.h"
#include "ui/fields/picture_picker.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

namespace emberforge {

namespace {

SearchPicker* referencePicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent) {
    const bool isList = at.field->kind == FieldKind::References;
    const std::vector<Id> chosen = at.owner.view.ids(*at.field);
    RecordOffer offer{.table = at.owner.tableOf(*at.field),
                      .choose =
                          [binding, isList, chosen](const Project& project, const Id& id) {
                              if (isList) {
                                  binding.apply(
                                      setListed(project, binding.paths(), id, std::ranges::count(chosen, id) == 0));
                              } else {
                                  binding.choose(project, id.text());
                              }
                          },
                      .chosen = chosen,
                      .offersNone = !isList && !at.field->required};
    if (at.field == &fields::inherits) {
        offer.admits = [self = at.owner.view.recordId()](const RecordView& other) { return other.recordId() != self; };
    }
    return recordPicker(binding.document(), offer, parent);
}

PickerItem literalItem(const FieldBinding& binding, const FieldAt& at, const QString& label, std::string_view text) {
    return {.label = label,
            .choose = [binding, value = std::string(text)] { binding.choose(binding.project(), value); },
            .isChosen = equalsIgnoringCase(at.owner.view.text(*at.field), text)};
}

SearchPicker* choicePicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent) {
    std::vector<PickerItem> items;
    for (const std::string_view choice : split(at.field->choices, '|')) {
        items.push_back(literalItem(binding, at, translated(choiceLabel(choice)), choice));
    }
    return new SearchPicker(std::move(items), parent);
}

SearchPicker* counterPicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent) {
    std::vector<PickerItem> items;
    if (!at.field->required) {
        items.push_back(literalItem(binding, at, QObject::tr("None"), ""));
    }
    for (const std::string& counter : counterNames(binding.project())) {
        items.push_back(literalItem(binding, at, toQString(counter), counter));
    }
    auto* picker = new SearchPicker(std::move(items), parent);
    picker->addButton("newCounter", icon("add"), QObject::tr("New counter…"), [binding, window = parent->window()] {
        promptAddCounter(binding.document(), window,
                         [binding](const Project& project, const std::string& name) { binding.choose(project, name); });
    });
    return picker;
}

SearchPicker* tacticPicker(const FieldBinding& binding, const FieldAt& at, QWidget* parent) {
    std::vector<PickerItem> items;
    std::vector<Id> tactics = tacticIds(binding.project());
    if (at.field == &fields::designRule::tactic) {
        tactics.insert(tactics.begin(), {Id(attackTactic), Id(bestTactic)});
    } else {
        items.push_back(literalItem(binding, at, QObject::tr("None"), ""));
    }
    for (const Id& tactic : tactics) {
        items.push_back(literalItem(binding, at, tacticLabel(tactic), tactic.text()));
    }
    return new SearchPicker(std::move(items), parent);
}

} // namespace

SearchPicker* recordPicker(Document& document, const RecordOffer& offer, QWidget* parent) {
    const Project& project = document.project();
    // Every item shares the one function, however much it has captured.
    const auto choose = std::make_shared<ChooseRecord>(offer.choose);
    std::vector<PickerItem> items;
    if (offer.offersNone) {
        items.push_back({.label = QObject::tr("None"),
                         .choose = [&document, choose] { (*choose)(document.project(), {}); },
                         .icon = [] { return icon("close", colours().dimText); },
                         .isChosen = offer.chosen.empty()});
    }
    for (const Record& record : project.table(offer.table).records()) {
        const RecordView view(project, offer.table, record);
        if (offer.admits ? !offer.admits(view) : view.flag(fields::isTemplate)) {
            continue;
        }
        const RecordKey key{offer.table, record.id};
        PickerItem item{.label = toQString(view.name()),
                        .choose = [&document, choose, key] { (*choose)(document.project(), key.id); },
                        .icon = [&document, key] { return recordIcon(document.project(), key); },
                        .isChosen = std::ranges::count(offer.chosen, record.id) > 0};
        if (offer.table == TableKind::Abilities || offer.table == TableKind::Statuses) {
            item.help = [&document, key] {
                const std::optional<RecordView> found = RecordView::find(document.project(), key);
                return found ? toQString(describeRecord(document.project(), *found)) : QString();
            };
        }
        items.push_back(std::move(item));
    }
    auto* picker = new SearchPicker(std::move(items), parent);
    if (!infoOf(offer.table).filePerRecord) {
        picker->offerNew([&document, choose, table = offer.table](const QString& name) {
            const auto make = [&document, choose, table, name] {
                const AddedRecord added =
                    addRecord(document.project(), table, name.isEmpty() ? placeholderName(table) : name.toStdString(),
                              usualFields(document.project(), table));
                (*choose)(added.project, added.key.id);
            };
            return PickerItem{.label = name.isEmpty() ? QObject::tr("New %1").arg(singularOf(table))
                                                      : QObject::tr("New %1 “%2”").arg(singularOf(table), name),
                              .choose = make,
                              .icon = [] { return icon("add", colours().accent); }};
        });
    }
    return picker;
}

QString tacticLabel(const Id& tactic) {
    return tactic.text() == attackTactic ? QObject::tr("Attacks only")
           : tactic.text() == bestTactic ? QObject::tr("Best play")
                                         : toQString(tactic.toName());
}

bool isPicked(const Field& field) {
    const FieldKind kind = field.kind;
    return namesTactic(field) || kind == FieldKind::Choice || kind == FieldKind::Counter ||
           kind == FieldKind::Reference || kind == FieldKind::References || kind == FieldKind::Picture;
}

void pickValue(const FieldBinding& binding, QWidget* parent, const QRect& anchor, const QString& typed) {
    const Result<FieldAt> at = binding.first();
    if (!at) {
        return;
    }
    const FieldKind kind = at->field->kind;
    const auto make = namesTactic(*at->field)      ? tacticPicker
                      : kind == FieldKind::Choice  ? choicePicker
                      : kind == FieldKind::Counter ? counterPicker
                      : kind == FieldKind::Picture ? picturePicker
                                                   : referencePicker;
    make(binding, *at, parent)->popUp(anchor, typed);
}

} // namespace emberforge
