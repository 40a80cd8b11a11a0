#include "ui/fields/field_binding.h"

#include "core/edit/entities.h"
#include "core/edit/entries.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "ui/fields/field_text.h"
#include "ui/render/text.h"

namespace emberforge {

FieldBinding::FieldBinding(Document& document, const Path& field)
    : FieldBinding(document, std::make_shared<Selection>(1, field.parent()), field.last()) {}

std::vector<Path> FieldBinding::paths() const {
    std::vector<Path> paths;
    paths.reserve(owners_->size());
    for (const Path& owner : *owners_) {
        paths.push_back(owner / key_);
    }
    return paths;
}

Result<FieldAt> FieldBinding::first() const {
    return findFieldAt(project(), owners_->front() / key_);
}

Result<QString> FieldBinding::preview(const QString& typed) const {
    const Path path = owners_->front() / key_;
    const Result<Project> edited = enterTyped(project(), std::array{path}, typed.toStdString(), decimalMark());
    if (!edited) {
        return failure(edited);
    }
    const FieldAt at = *findFieldAt(*edited, path);
    Formulas formulas(*edited);
    const ShownValue shown = shownValue(formulas, at.owner.view, *at.field, at.owner.scope);
    const bool surprises = shown.number && shown.text != typed.trimmed();
    return surprises ? "= " + shown.text : QString();
}

Result<void> FieldBinding::enter(const QString& typed, Gesture gesture) const {
    Result<Project> edited = enterTyped(project(), paths(), typed.toStdString(), decimalMark());
    if (!edited) {
        Problem problem = edited.error();
        if (owners_->size() > 1) {
            problem.message = fmt::format("{}: {}", labelOf(project(), problem.path.parent()), problem.message);
        }
        return Failure(std::move(problem));
    }
    EditOptions options{.gesture = gesture};
    if (const Path& owner = owners_->front(); key_ == fields::name.key && owners_->size() == 1 && owner.size() == 2) {
        AddedRecord settled = settleId(std::move(*edited), *RecordKey::of(owner));
        edited = std::move(settled.project);
        options.select = document_->selection();
        std::ranges::replace(*options.select, owner, settled.key.path());
    }
    document_->apply(labelled(QObject::tr("Set %1 of %2")), std::move(edited), options);
    return {};
}

void FieldBinding::choose(const Project& base, std::string_view text) const {
    Result<Project> edited = enterTyped(base, paths(), text);
    for (const Path& path : paths()) {
        if (edited && entityIndexOf(path.parent()) && path.last() == fields::entity::actor.key) {
            edited = keepingPlayer(base, std::move(*edited), path.parent());
        }
    }
    apply(std::move(edited));
}

void FieldBinding::apply(Result<Project> edited) const {
    document_->apply(labelled(QObject::tr("Set %1 of %2")), std::move(edited));
}

void FieldBinding::reset() const {
    Project edited = project();
    for (const Path& path : paths()) {
        edited = clearValue(std::move(edited), path);
    }
    document_->apply(labelled(QObject::tr("Reset %1 of %2")), std::move(edited));
}

QString FieldBinding::labelled(const QString& pattern) const {
    const Result<FieldAt> at = first();
    if (!at) {
        return {};
    }
    const QString owner = at->owner.scope.table() ? toQString(at->owner.scope.name()) : QObject::tr("the project");
    return pattern.arg(translated(at->field->label),
                       owners_->size() == 1 ? owner : QObject::tr("%1 records").arg(owners_->size()));
}

} // namespace emberforge
