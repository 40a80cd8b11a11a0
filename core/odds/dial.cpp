#include "core/odds/dial.h"

#include "core/edit/values.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/references.h"
#include "core/model/step_fields.h"
#include "core/odds/idle_weapons.h"

#include <cmath>
#include <set>

namespace emberforge {

namespace {

bool holdsNumber(const Field& field) {
    return field.kind == FieldKind::Number || field.kind == FieldKind::Chance;
}

/// The project's own columns say nothing of it, so they do if any record gives them one.
bool takesFractions(Formulas& formulas, const FieldAt& at) {
    const Field& field = *at.field;
    if (!field.column) {
        return std::ranges::count(std::array{&fields::weapon::delay, &fields::ability::delay, &fields::actor::walkDelay,
                                             &fields::modifier::times, &fields::damageType::resisted,
                                             &fields::damageType::exploited},
                                  &field) > 0;
    }
    const Project& project = formulas.project();
    const TableKind table = *at.owner.view.table();
    return std::ranges::any_of(project.table(table).records(), [&](const Record& record) {
        return !formulas.number(RecordView(project, table, record), field).value_or(0).isWhole();
    });
}

bool isOutOfDuels(const Project& project, const Id& id) {
    const std::optional<RecordView> ability = RecordView::find(project, {TableKind::Abilities, id});
    constexpr std::array afterwards{Trigger::Death, Trigger::Waking, Trigger::Taken};
    return ability && (isItem(project, id) ||
                       std::ranges::count(afterwards, ability->choice<Trigger>(fields::ability::trigger)) > 0);
}

/// Whether a formula that a duel may work out reads the column.
bool isReadInDuels(const Project& project, TableKind table, const Field& column) {
    return std::ranges::any_of(usesOf(project, {table, Id(column.key), true}), [&](const Use& use) {
        const std::optional<RecordKey> user = RecordKey::of(use.path);
        const Result<FieldAt> at = findFieldAt(project, use.path);
        return user && at && at->field->holdsFormula() && !infoOf(user->table).filePerRecord &&
               !(user->table == TableKind::Abilities && isOutOfDuels(project, user->id));
    });
}

/// Those that have no bearing on a duel.
bool isIdle(const Project& project, const Owner& owner, const Field& field) {
    return &field == &fields::weapon::price || &field == &fields::actor::size || &field == &fields::actor::notice ||
           (field.column && !isReadInDuels(project, *owner.view.table(), field));
}

void gatherDials(const Project& project, const Owner& owner, std::vector<RecordKey>& records,
                 std::vector<Path>& dials) {
    const bool isStep = owner.kind != nullptr;
    const bool isArmed = owner.view.table() == TableKind::Actors && !owner.view.id(fields::actor::weapon).empty();
    for (const Field* field : owner.fields) {
        const bool isUnarmedAttack = field == &fields::actor::damage || field == &fields::actor::hit;
        const bool isSet = owner.view.origin(*field) != Origin::Default;
        const bool isMain = (owner.view.table() == TableKind::Actors || owner.view.table() == TableKind::Weapons) &&
                            field != &fields::actor::walkDelay;
        if (!owner.view.shows(*field)) {
            continue;
        }
        if (holdsNumber(*field) && !isIdle(project, owner, *field) && !(isArmed && isUnarmedAttack) &&
            (isSet || (isMain && !isStep)) && !meansNone(owner.view.text(*field))) {
            dials.push_back(owner.path / field->key);
        } else if (field->kind == FieldKind::Steps) {
            for (std::size_t index = 0; index < owner.view.steps(*field).size(); ++index) {
                gatherDials(project, stepOwner(project, owner, *field, index), records, dials);
            }
        } else if (field->refersTo == TableKind::Abilities || field->refersTo == TableKind::Statuses ||
                   field->refersTo == TableKind::MoveSets) {
            for (const Id& id :
                 field->kind == FieldKind::References ? owner.view.ids(*field) : std::vector{owner.view.id(*field)}) {
                records.push_back({*field->refersTo, id});
            }
        }
    }
}

} // namespace

Result<Dial> Dial::of(const Project& project, const Path& field) {
    const Result<FieldAt> at = findFieldAt(project, field);
    if (!at) {
        return failure(at);
    }
    if (!holdsNumber(*at->field)) {
        return Failure({"this is no number or chance; name a field such as damage or hp", field});
    }
    Formulas formulas(project);
    const std::optional<Expression> now = formulas.field(at->owner, *at->field).value_or(std::nullopt);
    const bool isKnown = now && now->isConstant() && !now->constant().isFault();
    const Number value = isKnown ? now->constant() : 0;
    constexpr std::int64_t farthest = 1'000'000;
    Dial dial;
    dial.path_ = field;
    dial.isFormula_ = !parseLiteral(at->owner.view.text(*at->field)) && !meansNone(at->owner.view.text(*at->field));
    dial.isChance_ = at->field->kind == FieldKind::Chance;
    dial.unit_ = at->field->unit;
    dial.notchesPerUnit_ = dial.isChance_ || !value.isWhole() || takesFractions(formulas, *at) ? 100 : 1;
    dial.least_ = dial.notchesPerUnit_ * at->field->least.value_or(value < 0 && !dial.isChance_ ? -farthest : 0);
    dial.most_ = dial.notchesPerUnit_ * (dial.isChance_ ? 1 : std::min(at->field->most.value_or(farthest), farthest));
    dial.present_ = isKnown ? std::optional(dial.notchNear(value.toDouble())) : std::nullopt;
    return dial;
}

Dial::Notch Dial::notchNear(double value) const {
    return std::llround(std::clamp(value * static_cast<double>(notchesPerUnit_), static_cast<double>(least_),
                                   static_cast<double>(most_)));
}

std::string Dial::textAt(Notch notch) const {
    return isChance_ ? valueAt(notch).toPercentText() : valueAt(notch).toText();
}

Project Dial::turnedTo(Project project, Notch notch) const {
    return setValue(std::move(project), path_, Value(textAt(notch)));
}

std::vector<Path> dialsOf(Project project, const Matchup& matchup) {
    // Each column's uses are looked for, which must not take the whole of a large project.
    project.editTable(TableKind::Maps) = {};
    project = withoutIdleWeapons(std::move(project), std::array{matchup.player.weapon, matchup.enemy.weapon}, {});
    std::vector<RecordKey> records;
    std::set<Id> owned;
    for (const Duellist* side : {&matchup.player, &matchup.enemy}) {
        const std::optional<RecordView> actor = RecordView::find(project, {TableKind::Actors, side->actor});
        records.push_back(
            {TableKind::Weapons, side->weapon.empty() && actor ? actor->id(fields::actor::weapon) : side->weapon});
        records.push_back({TableKind::Actors, side->actor});
        std::ranges::copy(actor ? actor->ids(fields::abilities) : std::vector<Id>(), std::inserter(owned, owned.end()));
    }
    std::vector<Path> dials;
    for (std::size_t next = 0; next < records.size(); ++next) {
        const RecordKey key = records[next];
        const Record* record = project.table(key.table).find(key.id);
        if (record != nullptr &&
            !(key.table == TableKind::Abilities && owned.contains(key.id) && isOutOfDuels(project, key.id)) &&
            std::ranges::find(records, key) == records.begin() + static_cast<std::ptrdiff_t>(next)) {
            gatherDials(project, recordOwner(project, key.table, *record), records, dials);
        }
    }
    return dials;
}

} // namespace emberforge
