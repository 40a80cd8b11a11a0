#include "core/odds/armoury.h"

#include "core/base/outcomes.h"
#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/odds/duel.h"
#include "core/odds/duel_odds.h"
#include "core/odds/roster.h"

namespace emberforge {

namespace {

WinChance chanceOf(const Odds& odds) {
    return {odds.win, odds.rounds, odds.runs};
}

/// Both stand side by side, whatever the duel's map.
double damagePerRound(const Duel& duel) {
    Bout opening;
    FixedDice fixed;
    duel.begin(opening, fixed);
    State& before = opening.state;
    before[theEnemy].cell = before[thePlayer].cell + Direction::East;
    before.level.occupancy.rebuild(before.level.actors);
    const Action attack = Action::attack(Direction::East);
    if (before.due != thePlayer || refusalOf(duel.rules(), before, attack)) {
        return 0;
    }
    double damage = 0;
    double ticks = 0;
    State state;
    Events events;
    const auto count = [&](Dice& dice, const auto& weight) {
        events.clear();
        step(duel.rules(), state = before, attack, dice, &events);
        for (const Event& event : events) {
            const bool isDealt = event.type == EventType::Damage && event.targetIndex == theEnemy;
            damage += isDealt ? weight() * static_cast<double>(event.amount) : 0;
        }
        ticks += weight() * static_cast<double>(state[thePlayer].due);
    };
    constexpr int mostPaths = 20'000;
    EveryOutcome every;
    int paths = 0;
    do {
        count(every, [&] { return every.probability(); });
    } while (++paths < mostPaths && every.next());
    if (paths == mostPaths) {
        damage = ticks = 0;
        SeededDice rolled(Seed{1});
        for (int run = 0; run < mostPaths; ++run) {
            count(rolled, [] { return 1.0; });
        }
    }
    return ticks > 0 ? damage / ticks * ticksPerRound : 0;
}

Result<WeaponFigures> figuresOf(const Duel& duel, const Progress& progress) {
    const Result<Odds> fought = oddsOf(duel, lightEffort, progress);
    const Result<Odds> unopposed =
        fought ? oddsOf(duel.preferring({}).againstSittingEnemy(), lightEffort, progress) : fought;
    return unopposed.map([&](const Odds& odds) {
        return WeaponFigures{damagePerRound(duel), odds.win > 1 - 1e-6 ? std::optional(odds.rounds) : std::nullopt,
                             chanceOf(*fought)};
    });
}

std::vector<Duellist> rowsFor(const Project& project, const Id& player) {
    std::vector<Duellist> rows;
    for (const Id& id : weaponsOf(project)) {
        if (allowsHolder(RecordView::find(project, {TableKind::Weapons, id})->ids(fields::weapon::holders), player,
                         false, true)) {
            rows.push_back({player, id});
        }
    }
    if (rows.empty()) {
        std::ranges::transform(fightersOf(project), std::back_inserter(rows),
                               [](const Id& id) { return Duellist{id}; });
    }
    return rows;
}

} // namespace

Result<void> weighWeapons(const Project& project, const Matchup& matchup, std::span<const Id> weapons,
                          const Progress& progress,
                          const std::function<void(std::size_t, const WeaponFigures&)>& take) {
    Matchup unarmed = matchup;
    unarmed.player.weapon = {};
    return Duel::stage(project, unarmed).and_then([&](const Duel& staged) {
        return shareOut(weapons.size(), 0, progress, [&](std::size_t weapon, std::size_t /*thread*/) -> Result<void> {
            const Result<Duel> duel = staged.holding(weapons[weapon]);
            return duel ? figuresOf(*duel, progress.silent()).map([&](const WeaponFigures& figures) {
                take(weapon, figures);
            })
                        : Result<void>();
        });
    });
}

const WinChance* Matrix::find(const Duellist& row, const Id& enemy) const {
    const auto down = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    const auto across = static_cast<std::size_t>(std::ranges::find(enemies, enemy) - enemies.begin());
    return down < rows.size() && across < enemies.size() ? &at(down, across) : nullptr;
}

double Matrix::power(std::size_t row) const {
    double sum = 0;
    for (std::size_t enemy = 0; enemy < enemies.size(); ++enemy) {
        sum += at(row, enemy).win;
    }
    return sum / static_cast<double>(enemies.size());
}

Result<Matrix> matrixOf(const Project& project, const Matchup& matchup, const Progress& progress) {
    Matrix matrix{rowsFor(project, matchup.player.actor), {}, {}};
    const bool byWeapon = !matrix.rows.empty() && !matrix.rows.front().weapon.empty();
    matrix.enemies = byWeapon ? enemiesOf(project, matchup.player.actor) : fightersOf(project);
    matrix.cells.resize(matrix.rows.size() * matrix.enemies.size());
    // An enemy at a time, so that the rules are compiled once for all weapons and only one set is held.
    const double share = 1 / static_cast<double>(matrix.enemies.size());
    for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy) {
        const auto stageFor = [&](const Id& player) {
            return Duel::stage(project, {{player}, {matrix.enemies[enemy]}, matchup.tactic, matchup.roundLimit});
        };
        const Result<Duel> staged = stageFor(matrix.rows.front().actor);
        const auto fill = [&](std::size_t row, std::size_t /*thread*/) {
            return (byWeapon ? staged->holding(matrix.rows[row].weapon) : stageFor(matrix.rows[row].actor))
                .and_then([&](const Duel& duel) { return oddsOf(duel, lightEffort, progress.silent()); })
                .map([&](const Odds& odds) { matrix.cells[row * matrix.enemies.size() + enemy] = chanceOf(odds); });
        };
        const double done = share * static_cast<double>(enemy);
        if (const Result<void> filled =
                staged ? shareOut(matrix.rows.size(), 0, progress.part(done, done + share), fill) : failure(staged);
            !filled) {
            return failure(filled);
        }
    }
    return matrix;
}

std::vector<std::optional<std::size_t>> outclassedBy(const Matrix& matrix,
                                                     std::span<const std::optional<double>> costs) {
    const auto beats = [&](std::size_t rival, std::size_t row) {
        constexpr double noise = 1e-9;
        if (!costs[rival] || !costs[row] || *costs[rival] > *costs[row]) {
            return false;
        }
        bool better = *costs[rival] < *costs[row];
        for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy) {
            const double lead = matrix.at(rival, enemy).win - matrix.at(row, enemy).win;
            if (lead < -noise) {
                return false;
            }
            better = better || lead > noise;
        }
        return better;
    };
    std::vector<std::optional<std::size_t>> rivals(matrix.rows.size());
    for (std::size_t row = 0; row < rivals.size(); ++row) {
        for (std::size_t rival = 0; rival < rivals.size() && !rivals[row]; ++rival) {
            rivals[row] = beats(rival, row) ? std::optional(rival) : std::nullopt;
        }
    }
    return rivals;
}

} // namespace emberforge
