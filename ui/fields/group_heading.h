// The heading of a group of fields, which folds it.
#pragma once

#include <QToolButton>

namespace emberforge {

struct Field;
struct Owner;
class Project;

class GroupHeading : public QToolButton {
public:
    GroupHeading(std::string_view group, QWidget* parent);

    /// `summary` stands beside the title, for the fields that are folded away.
    void present(bool isFolded, const QString& summary);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// What the owner sets among these fields, and the first of them if that is a choice: "Used, Price 200".
QString summaryOf(const Project& project, const Owner& owner, const std::vector<const Field*>& fields);

} // namespace emberforge
