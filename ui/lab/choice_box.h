// A drop-down list of things that have ids, which keeps its choice when it is filled again.
#pragma once

#include "core/model/project.h"

#include <QComboBox>

namespace emberforge {

class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        Id id;
        QString name;
        /// Of the record whose picture it has, if any.
        std::optional<TableKind> table{};
    };

    ChoiceBox(const QString& objectName, const QString& accessibleName, int letters = 10);

    void offer(const Project& project, const std::vector<Choice>& choices, const Id& wanted);
    Id chosen() const;

    static std::vector<Choice> records(const Project& project, TableKind table, const std::vector<Id>& ids);
    static std::vector<Choice> tactics(const Project& project);
};

} // namespace emberforge
