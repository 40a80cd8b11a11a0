#include "ui/map/record_box.h"

#include "core/model/record_fields.h"
#include "ui/render/look.h"
#include "ui/render/text.h"

namespace emberforge {

RecordBox::RecordBox(const QString& accessibleName, QWidget* parent) : QComboBox(parent) {
    setAccessibleName(accessibleName);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
}

void RecordBox::list(const Project& project, TableKind table, const std::function<bool(const RecordView&)>& fits) {
    clear();
    for (const Record& record : project.table(table).records()) {
        const RecordView view(project, table, record);
        if (!view.flag(fields::isTemplate) && (!fits || fits(view))) {
            addItem(recordIcon(project, {table, record.id}), toQString(view.name()), toQString(record.id.text()));
        }
    }
}

Id RecordBox::chosen() const {
    return Id(currentData().toString().toStdString());
}

void RecordBox::choose(const Id& record) {
    setCurrentIndex(findData(toQString(record.text())));
}

} // namespace emberforge
