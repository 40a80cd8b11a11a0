#include "ui/fields/record_commands.h"

#include "core/edit/records.h"
#include "core/edit/templates.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "ui/fields/edit_dialog.h"
#include "ui/fields/field_text.h"
#include "ui/render/text.h"

#include <QLineEdit>

namespace emberforge {

namespace {

QString titleOf(const Project& project, const std::vector<RecordKey>& records) {
    return records.size() == 1 ? toQString(nameOf(project, records.front()))
                               : QObject::tr("%1 records").arg(records.size());
}

/// Leaves out the uses that go with the records themselves.
std::vector<Path> usesOutside(const Project& project, const std::vector<RecordKey>& records) {
    const std::set<RecordKey> doomed(records.begin(), records.end());
    std::vector<Path> uses;
    for (const RecordKey& record : thoseInUse(project, records)) {
        for (Use& use : usesOf(project, {record.table, record.id})) {
            if (const std::optional<RecordKey> user = RecordKey::of(use.path); !user || !doomed.contains(*user)) {
                uses.push_back(std::move(use.path));
            }
        }
    }
    return uses;
}

} // namespace

RecordKey addNewRecord(Document& document, TableKind table, const std::optional<Id>& base) {
    AddedRecord added = addRecord(document.project(), table, placeholderName(table),
                                  base ? basedOn(*base) : usualFields(document.project(), table));
    document.apply(QObject::tr("Add %1").arg(singularOf(table)), std::move(added.project),
                   {.select = Selection{added.key.path()}});
    return added.key;
}

void promptRename(Document& document, const RecordKey& record, QWidget* parent) {
    if (!document.commitTyping() || !RecordView::find(document.project(), record)) {
        return;
    }
    const QString oldName = toQString(nameOf(document.project(), record));
    auto* dialog = new EditDialog(QObject::tr("Rename %1").arg(oldName), QObject::tr("Rename"), parent);
    dialog->setObjectName("renameDialog");
    QLineEdit* name = dialog->addText("name", QObject::tr("Name"), oldName);
    QLineEdit* id = dialog->addText("id", QObject::tr("Id"), toQString(record.id.text()));
    dialog->addNote(QObject::tr("Formulas and files know it by its id. All that refers to it in the project follows."));
    QObject::connect(name, &QLineEdit::textEdited, id, [&document, record, id](const QString& text) {
        if (!id->isModified()) {
            const std::string typed = text.toStdString();
            const bool stays = Id::fromName(typed) == record.id || Id::fromName(typed).empty();
            id->setText(toQString((stays ? record.id : unusedId(document.project(), record.table, typed)).text()));
        }
    });
    const auto newKey = [record, id] { return RecordKey{record.table, Id(id->text().trimmed().toStdString())}; };
    dialog->ask(
        [&document, record, name, newKey]() -> Result<Project> {
            const std::string typed = name->text().trimmed().toStdString();
            if (typed.empty()) {
                return failure("{}", QObject::tr("Give it a name.").toStdString());
            }
            return renameRecord(setValue(document.project(), record.path() / fields::name.key, Value(typed)), record,
                                newKey().id);
        },
        [&document, oldName, newKey](const Project& renamed) {
            document.apply(QObject::tr("Rename %1").arg(oldName), renamed, {.select = Selection{newKey().path()}});
        });
}

void confirmAndDelete(Document& document, const std::vector<RecordKey>& records, QWidget* parent) {
    if (records.empty() || !document.commitTyping()) {
        return;
    }
    const QString title = titleOf(document.project(), records);
    const QString label = QObject::tr("Delete %1").arg(title);
    const std::vector<Path> uses = usesOutside(document.project(), records);
    const auto edit = [&document, records] { return removeRecords(document.project(), records); };
    if (uses.empty() && records.front().table != TableKind::Maps) {
        document.apply(label, edit());
        return;
    }
    auto* dialog = new EditDialog(label, QObject::tr("Delete"), parent);
    dialog->setObjectName("deleteDialog");
    if (uses.empty()) {
        dialog->addNote(QObject::tr("%1 goes, with all that is on it. Undo brings it back.").arg(title));
    } else {
        dialog->addNote(QObject::tr("These use %1:").arg(title));
        dialog->addUses(document.project(), uses);
        dialog->addNote(records.front().table == TableKind::Terrain
                            ? QObject::tr("Its cells become the default terrain. Undo brings everything back.")
                            : QObject::tr("They lose it, and entities and effects that need it are removed. Undo "
                                          "brings everything back."));
    }
    dialog->ask(edit, [&document, label](const Project& edited) { document.apply(label, edited); });
}

void duplicateRecords(Document& document, const std::vector<RecordKey>& records) {
    if (records.empty() || !document.commitTyping()) {
        return;
    }
    Project project = document.project();
    Selection copies;
    for (const RecordKey& record : records) {
        if (project.table(record.table).find(record.id) != nullptr) {
            AddedRecord added = duplicateRecord(std::move(project), record);
            project = std::move(added.project);
            copies.push_back(added.key.path());
        }
    }
    document.apply(QObject::tr("Duplicate %1").arg(titleOf(document.project(), records)), std::move(project),
                   {.select = copies});
}

} // namespace emberforge
