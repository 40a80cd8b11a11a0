#include "core/model/record_view.h"

#include "core/base/text.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

const Value& orBlank(const Value* value) {
    static const Value blank;
    return value != nullptr ? *value : blank;
}

} // namespace

RecordView::RecordView(const Project& project, TableKind table, const Record& record) : RecordView(record.fields) {
    record_ = &record;
    table_ = table;
    if (infoOf(table).filePerRecord) {
        return;
    }
    while (const Value* parentId = layers_[layerCount_ - 1]->find(fields::inherits.key)) {
        const Record* parent = project.table(table).find(Id(parentId->text()));
        endless_ = parent != nullptr && layerCount_ > maxAncestors;
        if (parent == nullptr || endless_) {
            break;
        }
        layers_[layerCount_++] = &parent->fields;
    }
}

std::optional<RecordView> RecordView::find(const Project& project, const RecordKey& key) {
    const Record* record = project.table(key.table).find(key.id);
    return record != nullptr ? std::optional(RecordView(project, key.table, *record)) : std::nullopt;
}

RecordView RecordView::overriddenBy(const Value& entity) const {
    RecordView view = *this;
    std::shift_right(view.layers_.begin(), view.layers_.end(), 1);
    view.layers_[0] = &entity;
    ++view.layerCount_;
    ++view.personalCount_;
    return view;
}

std::string RecordView::name() const {
    const std::string_view written = text(fields::name);
    return written.empty() && record_ != nullptr ? record_->id.toName() : std::string(written);
}

const Value* RecordView::search(const Field& field, std::size_t firstLayer) const {
    for (std::size_t layer = firstLayer; layer < (field.personal ? personalCount_ : layerCount_); ++layer) {
        // A key with nothing after it says nothing, but for text, where it may override a template's with none.
        const Value* value = layers_[layer]->find(field.key);
        if (value != nullptr && (!value->isBlank() || field.kind == FieldKind::Text)) {
            return value;
        }
    }
    return nullptr;
}

Value RecordView::valueFrom(const Field& field, std::size_t firstLayer) const {
    if (const Value* value = search(field, firstLayer)) {
        return *value;
    }
    const bool isList =
        field.kind == FieldKind::References || field.kind == FieldKind::Words || field.kind == FieldKind::Steps;
    return isList ? Value(Value::List{}) : Value(std::string(field.fallback));
}

Origin RecordView::origin(const Field& field) const {
    const Value* value = written(field);
    if (value == nullptr) {
        return Origin::Default;
    }
    return value == own().find(field.key) ? Origin::Own : Origin::Inherited;
}

bool RecordView::shows(const Field& field) const {
    if (field.shownWith == nullptr) {
        return true;
    }
    const Field& other = *field.shownWith;
    return shows(other) &&
           (other.kind == FieldKind::Flag ? flag(other) == flagFromText(field.shownFor)
                                          : choiceIndex({.choices = field.shownFor}, text(other)).has_value());
}

std::string_view RecordView::text(const Field& field) const {
    const Value* value = written(field);
    return value != nullptr && value->isText() ? std::string_view(value->text()) : field.fallback;
}

bool RecordView::flag(const Field& field) const {
    return flagFromText(text(field)).value_or(false);
}

Id RecordView::id(const Field& field) const {
    const std::string_view written = text(field);
    return meansNone(written) ? Id() : Id(trimmed(written));
}

std::vector<Id> RecordView::ids(const Field& field) const {
    return idsIn(orBlank(written(field)));
}

std::optional<Cell> RecordView::cell(const Field& field) const {
    return orBlank(written(field)).cell();
}

const Value::List& RecordView::steps(const Field& field) const {
    return orBlank(written(field)).list();
}

const Grid& RecordView::grid(const Field& field) const {
    return orBlank(written(field)).grid();
}

std::string nameOf(const Project& project, const RecordKey& key) {
    const std::optional<RecordView> view = RecordView::find(project, key);
    return view ? view->name() : key.id.text();
}

std::vector<Id> idsIn(const Value& value) {
    std::vector<Id> ids;
    for (const Value& item : value.list()) {
        ids.emplace_back(trimmed(item.text()));
    }
    if (!meansNone(value.text())) {
        for (const std::string_view part : split(value.text(), ',')) {
            if (!trimmed(part).empty()) {
                ids.emplace_back(trimmed(part));
            }
        }
    }
    return ids;
}

} // namespace emberforge
