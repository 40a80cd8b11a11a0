#include "ui/fields/field_form.h"

#include "ui/fields/field_row.h"
#include "ui/fields/field_text.h"
#include "ui/fields/group_heading.h"
#include "ui/fields/layouts.h"
#include "ui/fields/step_list.h"

namespace emberforge {

namespace {

/// A map's rows and entities are edited on the map, and a field with one possible value needs no editor.
bool isEditable(const Field& field, std::size_t ownerCount) {
    const bool isSteps = field.kind == FieldKind::Steps;
    if (field.kind == FieldKind::Rows || (isSteps && field.steps == StepFamily::Entities) ||
        (field.least && field.least == field.most && !field.column)) {
        return false;
    }
    const bool isUnique = field.required && (field.personal || field.kind == FieldKind::Cell);
    return ownerCount == 1 || !(isSteps || isUnique);
}

/// Those that all have, with each group together, in the order in which the groups first occur.
std::vector<const Field*> commonFields(const std::vector<Owner>& owners) {
    std::vector<const Field*> fields(owners.front().fields.begin(), owners.front().fields.end());
    for (const Owner& owner : owners) {
        if (owner.fields.data() != owners.front().fields.data()) {
            std::erase_if(fields, [&](const Field* field) { return findField(owner.fields, field->key) != field; });
        }
    }
    std::erase_if(fields, [&](const Field* field) { return !isEditable(*field, owners.size()); });
    for (auto rest = fields.begin(); rest != fields.end();) {
        const std::string_view group = (*rest)->group;
        rest = std::stable_partition(rest, fields.end(), [&](const Field* field) { return field->group == group; });
    }
    return fields;
}

bool differIn(const std::vector<Owner>& owners, const Field& field) {
    const Value* first = owners.front().view.written(field);
    return std::ranges::any_of(owners, [&](const Owner& owner) {
        return owner.view.written(field) != first && owner.view.value(field) != owners.front().view.value(field);
    });
}

} // namespace

FieldForm::FieldForm(Document& document, Cards cards, QWidget* parent)
    : QWidget(parent), document_(document), cards_(cards) {
    tightColumn(this);
}

void FieldForm::setOwners(Selection owners) {
    if (owners != *owners_) {
        leave();
        owners_ = std::make_shared<Selection>(std::move(owners));
    }
    refresh();
}

void FieldForm::refresh() {
    const Project& project = document_.project();
    std::vector<Owner> owners;
    owners.reserve(owners_->size());
    for (const Path& path : *owners_) {
        if (Result<Owner> owner = findOwner(project, path)) {
            owners.push_back(std::move(*owner));
        }
    }
    const std::vector<const Field*> fields = owners.empty() ? std::vector<const Field*>() : commonFields(owners);
    std::vector<Line> lines;
    lines.reserve(fields.size());
    for (const Field* field : fields) {
        lines.push_back(
            {std::string(field->key), std::string(field->group), field->kind, field->column ? nullptr : field});
    }
    if (lines != lines_) {
        rebuild(std::move(lines));
    }
    Formulas formulas(project);
    std::set<std::string> groupsInUse;
    for (std::size_t line = 0; line < fields.size(); ++line) {
        const bool matters = std::ranges::any_of(owners, [&](const Owner& o) { return o.view.shows(*fields[line]); });
        if (matters) {
            groupsInUse.insert(lines_[line].group);
        }
        if (matters && !folded_.contains(lines_[line].group)) {
            presentRow(line, *fields[line], owners, formulas);
        } else if (rows_[line] != nullptr) {
            rows_[line]->editor().leave();
            rows_[line]->hide();
        }
    }
    for (const auto& [group, heading] : headings_) {
        heading->setVisible(groupsInUse.contains(group));
        std::vector<const Field*> hidden;
        if (folded_.contains(group) && owners.size() == 1) {
            std::ranges::copy_if(fields, std::back_inserter(hidden),
                                 [&name = group](const Field* field) { return field->group == name; });
        }
        heading->present(folded_.contains(group), summaryOf(project, owners.front(), hidden));
    }
}

void FieldForm::presentRow(std::size_t line, const Field& field, const std::vector<Owner>& owners, Formulas& formulas) {
    const FieldBinding binding(document_, owners_, field.key);
    if (rows_[line] == nullptr) {
        const bool headingNamesIt = field.kind == FieldKind::Steps && field.label == field.group;
        rows_[line] = new FieldRow(binding, field, !headingNamesIt, cards_, body_);
        const bool isSecond = line > 0 && places_[line - 1] == places_[line];
        places_[line]->insertWidget(isSecond ? -1 : 0, rows_[line]);
        // Tab follows the order of creation, and a row may be made after those below it.
        for (std::size_t later = line + 1; later < rows_.size(); ++later) {
            if (rows_[later] != nullptr) {
                setTabOrder(rows_[line]->editor().control(), rows_[later]->editor().control());
                setTabOrder(rows_[later]->editor().control(), rows_[line]->editor().control());
                break;
            }
        }
    }
    const bool isMixed = differIn(owners, field);
    const bool isOverridden =
        std::ranges::any_of(std::span(owners).first(isMixed ? owners.size() : 1),
                            [&](const Owner& owner) { return isOverride(formulas.project(), owner, field); });
    rows_[line]->present(binding, {owners.front(), field, isMixed}, isOverridden, formulas);
    rows_[line]->show();
}

void FieldForm::rebuild(std::vector<Line> lines) {
    QWidget* oldBody = std::exchange(body_, new QWidget(this));
    leave();
    if (oldBody != nullptr) {
        discard(oldBody);
    }
    lines_ = std::move(lines);
    rows_.assign(lines_.size(), nullptr);
    places_.clear();
    headings_.clear();
    QBoxLayout* column = tightColumn(body_);
    // The line on which a short field waits for a second.
    QBoxLayout* half = nullptr;
    for (const Line& line : lines_) {
        if (!line.group.empty() && !headings_.contains(line.group)) {
            half = nullptr;
            auto* heading = new GroupHeading(line.group, body_);
            connect(heading, &QToolButton::clicked, this, [this, group = line.group] {
                commit();
                if (folded_.erase(group) == 0) {
                    folded_.insert(group);
                }
                refresh();
            });
            column->addWidget(headings_[line.group] = heading);
        }
        const bool isShort = line.kind == FieldKind::Flag || line.kind == FieldKind::Choice ||
                             line.kind == FieldKind::Number || line.kind == FieldKind::Chance;
        if (isShort && half != nullptr) {
            places_.push_back(std::exchange(half, nullptr));
        } else {
            column->addLayout(places_.emplace_back(tightColumn()));
            half = isShort ? places_.back() : nullptr;
        }
    }
    setPaired(isPaired_);
    layout()->addWidget(body_);
    body_->show();
}

void FieldForm::setPaired(bool paired) {
    isPaired_ = paired;
    for (QBoxLayout* place : places_) {
        place->setDirection(paired ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        place->setSpacing(paired ? 14 : 4);
    }
}

void FieldForm::commit() {
    // Entering one may rebuild the rows, which stay alive until control returns to the event loop.
    for (const FieldRow* row : findChildren<FieldRow*>()) {
        row->editor().commit();
    }
}

void FieldForm::leave() {
    for (const FieldRow* row : findChildren<FieldRow*>()) {
        row->editor().leave();
    }
}

QWidget* FieldForm::reveal(const Path& path) {
    const std::size_t depth = owners_->size() == 1 ? owners_->front().size() : path.size();
    const auto line = depth < path.size() ? std::ranges::find(lines_, path[depth], &Line::key) : lines_.end();
    if (line == lines_.end()) {
        return nullptr;
    }
    folded_.erase(line->group);
    const auto index = static_cast<std::size_t>(line - lines_.begin());
    refresh();
    if (rows_[index] == nullptr) {
        return nullptr;
    }
    auto* steps = dynamic_cast<StepList*>(&rows_[index]->editor());
    QWidget* inside = steps != nullptr ? steps->reveal(path) : nullptr;
    return inside != nullptr ? inside : rows_[index]->editor().control();
}

} // namespace emberforge
