// What holds of shapes, inks, stamps, resizing and the generator, whatever their input.
#include "core/edit/clipping.h"
#include "core/edit/entities.h"
#include "core/edit/generator.h"
#include "core/edit/paint.h"
#include "core/edit/resize.h"
#include "core/model/record_fields.h"
#include "tests/support/projects.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

namespace {

const Id room("room");
constexpr Glyph dirt{'.'};
constexpr Glyph wall{'#'};

int between(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Cell cellIn(const CellRect& cells) {
    return {between(cells.x, cells.right() - 1), between(cells.y, cells.bottom() - 1)};
}

CellSet setOf(const Shape& shape, int side) {
    CellSet cells(side, side);
    for (const CellRect& part : shape) {
        cells.add(part);
    }
    return cells;
}

/// With a map, `room`, that spans several chunks at times, has no walls, and holds a few entities.
Project anyRoom() {
    static const Project base = sample("profane-capital", {{"maps/room.yaml", mapYaml(".")}});
    const Grid blank(between(1, 70), between(1, 40), dirt);
    const Ink mix({{dirt, 1}, {Glyph{'_'}, 1}, {Glyph{'c'}, 1}}, static_cast<Seed>(between(0, 1000)));
    Project project = setGrid(base, room, inked(blank, Shape{blank.bounds()}, mix));
    for (int count = between(0, 4); count > 0; --count) {
        project =
            placeEntity(project, room, {TableKind::Actors, Id("undead")}, cellIn(blank.bounds())).value_or(project);
    }
    return project;
}

MapView roomOf(const Project& project) {
    return MapView::find(project, room).value();
}

/// Two rectangles of terrain, with the entities on them.
Piece anyPiece(const MapView& map) {
    Piece piece{CellSet(map.grid().width(), map.grid().height())};
    for (int part = 0; part < 2; ++part) {
        piece.terrain.add(CellRect::spanning(cellIn(map.grid().bounds()), cellIn(map.grid().bounds())));
    }
    for (const Entity& entity : map.entities()) {
        if (piece.terrain.contains(entity.cell)) {
            piece.entities.push_back(entity.index);
        }
    }
    return piece;
}

} // namespace

class MapEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aLineJoinsItsEndsTheSameEitherWay() {
        QVERIFY(rc::check([] {
            const Cell from = cellIn({-50, -50, 100, 100});
            const Cell to = cellIn({-50, -50, 100, 100});
            const std::vector<Cell> line = lineCells(from, to);
            RC_ASSERT(line.front() == from && line.back() == to && std::ssize(line) == distance(from, to) + 1);
            RC_ASSERT(std::ranges::adjacent_find(line, [](Cell a, Cell b) { return distance(a, b) != 1; }) ==
                      line.end());
            RC_ASSERT(std::ranges::equal(line, lineCells(to, from) | std::views::reverse));
        }));
    }

    void anEllipseFillsItsFrameEvenlyAndItsOutlineLetsNobodyIn() {
        QVERIFY(rc::check([] {
            constexpr int side = 42;
            const CellRect frame{1, 1, between(1, side - 2), between(1, side - 2)};
            const CellSet filled = setOf(ellipseShape(frame, Filling::Filled), side);
            RC_ASSERT(filled.bounds() == frame);
            RC_ASSERT(Motion({frame, Turn::FlipLeftRight}).of(filled) == filled);
            RC_ASSERT(Motion({frame, Turn::FlipTopBottom}).of(filled) == filled);
            CellSet open = setOf({filled.map()}, side);
            open.remove(setOf(ellipseShape(frame, Filling::Outline), side));
            CellSet outside = setOf({filled.map()}, side);
            outside.remove(filled);
            RC_ASSERT(open.connectedTo({0, 0}, Neighbours::Eight) == outside);
        }));
    }

    void aStrokeChangesItsCellsAndTheirReflectionsAlone() {
        QVERIFY(rc::check([] {
            const Project project = anyRoom();
            const Grid& before = roomOf(project).grid();
            const CellRect stroke = CellRect::spanning(cellIn({-5, -5, 80, 50}), cellIn({-5, -5, 80, 50}));
            const CellSet within = anyPiece(roomOf(project)).terrain;
            const Grid after = inked(before, Shape{stroke}, Ink(wall), {{.leftRight = true}, &within});
            before.bounds().forEach([&](Cell cell) {
                const bool covered = stroke.contains(cell) || stroke.contains({before.width() - 1 - cell.x, cell.y});
                RC_ASSERT(after.at(cell) == (covered && within.contains(cell) ? wall : before.at(cell)));
            });
        }));
    }

    void aFloodReachesWhatAWalkCellByCellDoes() {
        QVERIFY(rc::check([] {
            const Grid blank(between(1, 200), between(1, 20), dirt);
            const Ink walls({{wall, static_cast<unsigned>(between(0, 12))}, {dirt, 10}},
                            static_cast<Seed>(between(0, 1000)));
            const CellSet open = CellSet::matching(inked(blank, Shape{blank.bounds()}, walls), std::array{dirt});
            const Neighbours neighbours = *rc::gen::element(Neighbours::Four, Neighbours::Eight);
            const Cell start = cellIn(blank.bounds());
            CellSet walked(blank.width(), blank.height());
            for (std::vector<Cell> pending{start}; !pending.empty();) {
                const Cell cell = pending.back();
                pending.pop_back();
                if (open.contains(cell) && !walked.contains(cell)) {
                    walked.add(cell);
                    for (const Direction way : allDirections) {
                        if (const Cell next = cell + way;
                            neighbours == Neighbours::Eight || next.x == cell.x || next.y == cell.y) {
                            pending.push_back(next);
                        }
                    }
                }
            }
            RC_ASSERT(open.connectedTo(start, neighbours) == walked);
        }));
    }

    void scatterFollowsItsWeights() {
        const Grid blank(200, 200, dirt);
        const Grid grid =
            inked(blank, Shape{blank.bounds()}, Ink({{wall, 1}, {Glyph{'c'}, 0}, {Glyph::Missing, 3}}, Seed{5}));
        const std::size_t walls = CellSet::matching(grid, std::array{wall}).size();
        // A quarter of 40,000, within five standard deviations of 87.
        QVERIFY(walls > 9'565 && walls < 10'435);
        QCOMPARE(CellSet::matching(grid, std::array{dirt}).size(), 40'000 - walls);
    }

    void turnsCancelOut() {
        QVERIFY(rc::check([] {
            const Project project = anyRoom();
            const Stamp stamp = copyPiece(roomOf(project), anyPiece(roomOf(project)));
            RC_ASSERT(turned(turned(stamp, Turn::Clockwise), Turn::Anticlockwise) == stamp);
            RC_ASSERT(turned(turned(stamp, Turn::Clockwise), Turn::Clockwise) ==
                      turned(turned(stamp, Turn::FlipLeftRight), Turn::FlipTopBottom));
            const Motion there{stamp.grid.bounds(), Turn::Clockwise};
            RC_ASSERT(Motion({there.frameAfter(), Turn::Anticlockwise}).frameAfter() == there.frame);
        }));
    }

    void whatIsCutPastesBackThroughAClipping() {
        QVERIFY(rc::check([] {
            const Project project = anyRoom();
            const MapView map = roomOf(project);
            const Piece piece = anyPiece(map);
            const Arrival arrival = must(stampFromClipping(project, clippingOf(project, copyPiece(map, piece))));
            const CellRect place = piece.terrain.bounds();
            const Project pasted =
                must(pasteStamp(erasePiece(project, room, piece), room, arrival.stamp, {place.x, place.y}));
            RC_ASSERT(arrival.missing.empty());
            RC_ASSERT(roomOf(pasted).grid() == map.grid());
            RC_ASSERT(std::ranges::is_permutation(roomOf(pasted).entityValues(), map.entityValues()));
        }));
    }

    void aPastedPlayerIsLeftOutWhereThereIsOne() {
        const Project project =
            sample("profane-capital", {{"maps/room.yaml", mapYaml("....", {"actor: unkindled, at: [0, 0]"})}});
        const Project pasted = must(pasteStamp(project, room, must(stampFromGlyphText(project, "@u")), {2, 0}));
        QCOMPARE(roomOf(pasted).entities().size(), 2U);
        QCOMPARE(roomOf(pasted).entities().back().record.id, Id("undead"));
    }

    void aClippingOfTheWrongShapeIsRefused() {
        const Project project = sample();
        Value clipping = clippingOf(project, must(stampFromGlyphText(project, "##")));
        for (const Cell size : {Cell{1, 1}, Cell{2, 2}, Cell{-2, 1}, Cell{1'000'000, 1}}) {
            clipping.set("size", Value(size));
            VERIFY_CONTAINS(messageOf(stampFromClipping(project, clipping)), "not a part of a map");
        }
    }

    void growingAMapLosesNothingAndCanBeCroppedAway() {
        QVERIFY(rc::check([] {
            const Project project = anyRoom();
            const Grid& grid = roomOf(project).grid();
            const CellRect frame = anchoredFrame(grid, grid.width() + between(0, 40), grid.height() + between(0, 40),
                                                 directionToward({}, cellIn({-1, -1, 3, 3})));
            RC_ASSERT(lostByResizing(project, room, frame).empty());
            const Project grown = must(resizeMap(project, room, frame, wall));
            RC_ASSERT(must(resizeMap(grown, room, {-frame.x, -frame.y, grid.width(), grid.height()}, wall)) == project);
        }));
    }

    void doorsIntoAResizedMapFollowTheirGround() {
        // The capital's door arrives at [3, 2] of the catacombs.
        const Id catacombs("catacombs");
        const auto arrival = [](const Project& project) {
            return must(findOwner(project, Path("maps/profane_capital/entities/15"))).view.cell(fields::object::toCell);
        };
        QCOMPARE(arrival(must(resizeMap(sample(), catacombs, {-5, -1, 60, 30}, wall))), std::optional(Cell{8, 3}));
        const CellRect without{4, 0, 40, 18};
        VERIFY_CONTAINS(QString::fromStdString(lostByResizing(sample(), catacombs, without).back()),
                        "Fog Door at [22, 24]");
        QVERIFY(!arrival(must(resizeMap(sample(), catacombs, without, wall))));
    }

    void generatedGroundJoinsUpInsideItsWalls() {
        QVERIFY(rc::check([] {
            const MapPlan plan{between(3, 90),
                               between(3, 60),
                               *rc::gen::element(Layout::Walled, Layout::Rooms, Layout::Caves),
                               static_cast<Seed>(between(0, 100'000)),
                               dirt,
                               wall};
            const Grid grid = generateTerrain(plan);
            const CellSet ground = CellSet::matching(grid, std::array{dirt});
            RC_ASSERT(!ground.empty() && grid == generateTerrain(plan));
            RC_ASSERT(ground.bounds().intersected({1, 1, plan.width - 2, plan.height - 2}) == ground.bounds());
            const Cell start = nearestCell({}, 100, [&](Cell cell) { return ground.contains(cell); }).value();
            RC_ASSERT(ground.connectedTo(start, Neighbours::Four) == ground);
        }));
    }

    void anotherSeedGivesAnotherMap() {
        for (const Layout layout : {Layout::Rooms, Layout::Caves}) {
            QVERIFY(generateTerrain({40, 24, layout, Seed{1}, dirt, wall}) !=
                    generateTerrain({40, 24, layout, Seed{2}, dirt, wall}));
        }
    }
};

EMBERFORGE_TEST(MapEditsTest)
#include "map_edits_test.moc"
