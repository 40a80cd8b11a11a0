#include "ui/lab/choice_box.h"

#include "core/model/tactic_files.h"
#include "ui/render/look.h"
#include "ui/render/text.h"

#include <QAbstractItemView>

namespace emberforge {

ChoiceBox::ChoiceBox(const QString& objectName, const QString& accessibleName, int letters) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setToolTip(plainTooltip(accessibleName));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(letters);
    setMinimumWidth(60);
    setMaximumWidth(letters * 22);
    setMaxVisibleItems(24);
    // As a menu, which is how the style would show it, a long list ignores that.
    setStyleSheet("combobox-popup: 0");
    view()->setMinimumWidth(220);
}

void ChoiceBox::offer(const Project& project, const std::vector<Choice>& choices, const Id& wanted) {
    constexpr std::size_t mostPictures = 200;
    const auto isListed = [&, row = 0](const Choice& choice) mutable {
        ++row;
        return itemText(row - 1) == choice.name && itemData(row - 1) == toQString(choice.id.text());
    };
    if (!std::cmp_equal(count(), choices.size()) || !std::all_of(choices.begin(), choices.end(), isListed)) {
        clear();
        for (const Choice& choice : choices) {
            addItem(choice.table && choices.size() <= mostPictures ? recordIcon(project, {*choice.table, choice.id})
                                                                   : QIcon(),
                    choice.name, toQString(choice.id.text()));
        }
    }
    setCurrentIndex(std::max(0, findData(toQString(wanted.text()))));
}

Id ChoiceBox::chosen() const {
    return Id(currentData().toString().toStdString());
}

std::vector<ChoiceBox::Choice> ChoiceBox::records(const Project& project, TableKind table, const std::vector<Id>& ids) {
    std::vector<Choice> choices;
    std::ranges::transform(ids, std::back_inserter(choices),
                           [&](const Id& id) { return Choice{id, toQString(nameOf(project, {table, id})), table}; });
    return choices;
}

std::vector<ChoiceBox::Choice> ChoiceBox::tactics(const Project& project) {
    std::vector<Choice> choices;
    std::ranges::transform(tacticIds(project), std::back_inserter(choices),
                           [](const Id& id) { return Choice{id, toQString(id.toName())}; });
    return choices;
}

} // namespace emberforge
