#include "ui/fields/column_commands.h"

#include "core/edit/columns.h"
#include "core/edit/values.h"
#include "core/model/description.h"
#include "core/model/project_fields.h"
#include "core/model/references.h"
#include "ui/fields/edit_dialog.h"
#include "ui/fields/field_text.h"
#include "ui/render/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace emberforge {

namespace {

namespace spec = fields::column;

QComboBox* addChoice(EditDialog& dialog, const Field& field, std::string_view chosen) {
    auto* box = new QComboBox;
    box->setObjectName(toQString(field.key));
    for (const std::string_view choice : split(field.choices, '|')) {
        box->addItem(translated(choiceLabel(choice)), toQString(choice));
    }
    box->setCurrentIndex(box->findData(toQString(chosen)));
    dialog.addRow(translated(field.label), box);
    QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, &EditDialog::judge);
    return box;
}

/// `install` is given a project whose last column is the new one.
void promptColumn(Document& document, TableKind table, bool asCounter, QWidget* parent,
                  const std::function<void(const Project&)>& install) {
    auto* dialog = new EditDialog(asCounter ? QObject::tr("New Counter") : QObject::tr("Add a Column"),
                                  QObject::tr("Add"), parent);
    dialog->setObjectName("columnDialog");
    QLineEdit* name = dialog->addText("name", QObject::tr("Name"));
    QLineEdit* key = dialog->addText("key", QObject::tr("In formulas"));
    QComboBox* owner = addChoice(*dialog, spec::table, infoOf(table).key);
    QComboBox* kind = addChoice(*dialog, spec::kind, spec::kind.fallback);
    QLineEdit* fallback = dialog->addText("default", translated(spec::fallback.label));
    fallback->setPlaceholderText(translated(spec::fallback.help));
    auto* counter = new QCheckBox(QObject::tr("Effects change it in play, as with a charge or coins"));
    counter->setObjectName("counter");
    counter->setChecked(asCounter);
    counter->setEnabled(!asCounter);
    dialog->addRow(translated(spec::counter.label), counter);
    QObject::connect(counter, &QCheckBox::toggled, dialog, &EditDialog::judge);
    QObject::connect(name, &QLineEdit::textEdited, key, [key](const QString& text) {
        if (!key->isModified()) {
            key->setText(toQString(Id::fromName(text.toStdString()).text()));
        }
    });
    const auto edit = [=, &document]() -> Result<Project> {
        const Id id(key->text().trimmed().toStdString());
        if (id.empty()) {
            return failure("");
        }
        Value column;
        const auto set = [&](const Field& field, const QString& text) {
            if (!text.isEmpty() && (field.required || text != toQString(field.fallback))) {
                column.set(field.key, Value(text.toStdString()));
            }
        };
        set(spec::key, toQString(id.text()));
        set(spec::table, owner->currentData().toString());
        set(spec::name, name->text().trimmed() == toQString(id.toName()) ? QString() : name->text().trimmed());
        set(spec::kind, kind->currentData().toString());
        set(spec::counter, counter->isChecked() ? "true" : "");
        set(spec::shown, counter->isChecked() ? "true" : "");
        const Path path = columnPath(document.project().schema().columns().list().size());
        return addColumn(document.project(), std::move(column)).and_then([&](Project added) {
            return setTyped(std::move(added), path / spec::fallback.key, fallback->text().toStdString(), decimalMark());
        });
    };
    dialog->ask(edit, install);
}

} // namespace

bool takesColumns(TableKind table) {
    return choiceIndex(spec::table, infoOf(table).key).has_value();
}

void promptAddColumn(Document& document, TableKind table, QWidget* parent) {
    promptColumn(document, table, false, parent, [&document](const Project& project) {
        const RecordView column(project.schema().columns().list().back());
        document.apply(QObject::tr("Add column %1").arg(toQString(column.text(spec::key))), project);
    });
}

void promptAddCounter(Document& document, QWidget* parent,
                      const std::function<void(const Project&, const std::string&)>& use) {
    promptColumn(document, TableKind::Actors, true, parent, [use](const Project& project) {
        const Referent column = referentOfColumn(project, project.schema().columns().list().size() - 1);
        use(project, (column.table == TableKind::Actors ? "self." : "weapon.") + column.id.text());
    });
}

void confirmAndDeleteColumn(Document& document, std::size_t column, QWidget* parent) {
    const Referent referent = referentOfColumn(document.project(), column);
    const QString label = QObject::tr("Delete column %1").arg(toQString(referent.id.text()));
    auto* dialog = new EditDialog(label, QObject::tr("Delete"), parent);
    dialog->setObjectName("deleteDialog");
    dialog->addNote(QObject::tr("Its values go with it. Undo brings them back."));
    std::vector<Path> uses;
    std::ranges::transform(usesOf(document.project(), referent), std::back_inserter(uses), &Use::path);
    if (!uses.empty()) {
        dialog->addNote(QObject::tr("These name it. Formulas will read 0, and effects that change it are removed:"));
        dialog->addUses(document.project(), uses);
    }
    dialog->ask([&document, column] { return removeColumn(document.project(), column); },
                [&document, label](const Project& edited) { document.apply(label, edited); });
}

} // namespace emberforge
