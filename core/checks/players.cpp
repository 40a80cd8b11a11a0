// The start map has a player, and no map has two.
#include "core/checks/fixes.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

std::optional<QuickFix> placingPlayer(const Project& project, const SurveyedMap& map) {
    const std::optional<Id> player = firstPlayerActor(project);
    const Cell middle{map.grid().width() / 2, map.grid().height() / 2};
    const std::optional<Cell> cell =
        player ? FreeCells(project, map).takeNearest(middle, Grid::maxSide / 32) : std::nullopt;
    return cell ? std::optional(placingEntity(project, map, {TableKind::Actors, *player}, *cell)) : std::nullopt;
}

} // namespace

void checkPlayers(Survey& survey) {
    const Project& project = survey.project();
    const Id start = RecordView(project.settings()).id(fields::project::startMap);
    for (const SurveyedMap& map : survey.maps()) {
        const Entity* player = nullptr;
        for (const Entity& entity : map.entities) {
            if (!entity.isPlayer(project)) {
                continue;
            }
            if (player != nullptr) {
                survey.report(
                    Severity::Error, map, entity,
                    fmt::format("this is a second player, after the one at {}; remove one", toText(player->cell)),
                    removingStep("Remove this one", entityPath(map.id(), entity.index)));
            }
            player = player != nullptr ? player : &entity;
        }
        if (player == nullptr && map.id() == start) {
            survey.report({.message = "the start map has no player; place an actor whose behaviour is player",
                           .path = mapPath(map.id()) / fields::map::entities.key,
                           .missing = Path(infoOf(TableKind::Actors).key)},
                          placingPlayer(project, map));
        }
    }
}

} // namespace emberforge
