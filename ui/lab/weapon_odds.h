// The weapon table's computed columns: each weapon in the chosen duel.
#pragma once

#include "core/odds/armoury.h"
#include "ui/document/record_figures.h"
#include "ui/lab/job.h"

#include <QTimer>

#include <set>

namespace emberforge {

class Document;

/// It works out only the weapons that are asked for, so a table of thousands costs no more than what is in view.
class WeaponOdds : public RecordFigures {
    Q_OBJECT

public:
    explicit WeaponOdds(Document& document);

    std::vector<Column> columns() const override;
    Figure figureOf(const Id& record, std::size_t column) override;
    QWidget* createControls() override;

private:
    struct Known {
        /// None for a template, or a weapon that the player may not hold.
        std::optional<WeaponFigures> figures;
        bool isCurrent = false;
    };

    void workOutWanted();

    Document& document_;
    std::unordered_map<Id, Known> known_;
    std::set<Id> wanted_;
    QTimer soon_;
    Job job_;
};

} // namespace emberforge
