#include "core/exchange/map_import.h"

#include "core/edit/entities.h"
#include "core/edit/pictures.h"
#include "core/edit/values.h"
#include "core/exchange/matching.h"
#include "core/model/placement.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

#include <set>

namespace emberforge {

namespace {

/// What a symbol has become.
struct Sense {
    /// Missing for an entity, which takes the ground around it.
    Glyph terrain = Glyph::Missing;
    std::optional<RecordKey> entity{};
};

bool isSafeGround(const Legend::Entry* terrain) {
    return terrain != nullptr && terrain->blocks != Blocks::Everyone && terrain->danger == Danger::None;
}

bool sameInAnyOrder(const Value& a, const Value& b) {
    return std::ranges::is_permutation(a.members(), b.members());
}

class MapImport {
public:
    MapImport(const Project& project, const MapDraft& draft)
        : draft_(draft), result_{.project = project, .path = {}, .warnings = draft.warnings} {}

    Result<Imported> run(const Id& id, const std::string& name, const std::vector<Mapping>& mappings) {
        for (std::size_t index = 0; index < mappings.size(); ++index) {
            const Result<Sense> sense = senseOf(draft_.symbols[index], mappings[index].reading);
            if (!sense) {
                return failureIn(draft_.symbols[index].place, sense.error().message);
            }
            senses_.push_back(*sense);
        }
        const bool replaces = project().table(TableKind::Maps).find(id) != nullptr;
        Result<void> done = paintGround();
        Result<Project> withMap = !done      ? failure(done)
                                  : replaces ? std::move(project())
                                             : addRecordAs(std::move(project()), {TableKind::Maps, id}, name);
        if (!withMap) {
            return failure(withMap);
        }
        project() = std::move(*withMap);
        result_.path = mapPath(id);
        if (done = placeObjects(); !done) {
            return failure(done);
        }
        install(id);
        result_.summary =
            fmt::format("{} maps/{}: {} by {}, with {} {} and {} new terrain.",
                        replaces ? "Replacement for" : "New map", id.text(), draft_.width, draft_.height,
                        entities_.size(), entities_.size() == 1 ? "entity" : "entities", result_.added.size());
        return std::move(result_);
    }

private:
    Project& project() { return result_.project; }
    void warn(Place place, std::string message) {
        result_.warnings.push_back(warningIn(std::move(place), std::move(message)));
    }

    Result<Sense> senseOf(const Symbol& symbol, const Reading& reading) {
        if (reading.kind == Reading::Kind::Skip || (symbol.isObject && reading.kind == Reading::Kind::New)) {
            return Sense{};
        }
        const std::optional<RecordKey> key =
            reading.kind == Reading::Kind::New ? addTerrain(symbol) : RecordKey::of(reading.target);
        const bool isTerrain = key && key->table == TableKind::Terrain && !symbol.isObject;
        if (!isTerrain && (!key || project().schema().entityFields(key->table).empty())) {
            return failure("{} cannot become {}; name {}an actor, a weapon or an object as TABLE/ID",
                           quote(symbol.label), quote(reading.target.text()), symbol.isObject ? "" : "a terrain, ");
        }
        const std::optional<RecordView> record = RecordView::find(project(), *key);
        if (!record) {
            return noSuchRecord(project(), *key);
        }
        if (!isTerrain) {
            return Sense{.entity = key};
        }
        const std::optional<Glyph> glyph = record->glyph(fields::terrain::glyph);
        return glyph ? Result<Sense>(Sense{*glyph}) : failure("{} has no glyph; give it one first", record->name());
    }

    RecordKey addTerrain(const Symbol& symbol) {
        Value written(Value::Members{});
        const Value properties(symbol.properties);
        for (const Field* field : {&fields::terrain::blocks, &fields::terrain::danger}) {
            if (const Value* value = properties.find(field->key);
                value != nullptr && choiceIndex(*field, value->text()) > 0) {
                written.set(field->key, *value);
            }
        }
        if (const Value* glyph = properties.find(fields::glyph.key); glyph != nullptr || symbol.glyph) {
            written.set(fields::glyph.key, symbol.glyph ? Value(toText(*symbol.glyph)) : *glyph);
        }
        const std::string name = symbol.glyph ? "Terrain " + symbol.label : symbol.label;
        AddedRecord added = addRecord(std::move(project()), TableKind::Terrain, name, std::move(written));
        project() = std::move(added.project);
        if (const SymbolPicture& picture = symbol.picture; picture.bytes) {
            std::string& asset = assets_[picture.bytes.get()];
            if (asset.empty()) {
                AddedPicture copied = addPicture(std::move(project()), picture.fileName, *picture.bytes);
                project() = std::move(copied.project);
                asset = std::move(copied.picture);
            }
            project() =
                setValue(std::move(project()), added.key.path() / fields::sprite.key, Value(picture.textFor(asset)));
        }
        if (symbol.glyph) {
            warn(symbol.place,
                 fmt::format("nothing has the glyph {}, so it becomes the new {}", quote(symbol.label), quote(name)));
        }
        result_.added.push_back(added.key.id);
        return added.key;
    }

    Glyph terrainAt(Cell cell) const {
        const MapDraft::SymbolIndex symbol = draft_.cells[draft_.indexOf(cell)];
        return symbol == MapDraft::emptyCell ? Glyph::Missing : senses_[symbol].terrain;
    }

    /// The safe ground that most of its neighbours have. Those side by side count double.
    Glyph groundAround(Cell cell, const Legend& legend, Glyph otherwise) const {
        std::map<Glyph, int> votes{{otherwise, 0}};
        for (const Direction direction : allDirections) {
            if (const Cell near = cell + direction;
                grid_.contains(near) && isSafeGround(legend.find(terrainAt(near)))) {
                votes[terrainAt(near)] += near.x == cell.x || near.y == cell.y ? 2 : 1;
            }
        }
        return std::ranges::max_element(
                   votes, {}, [&](const auto& vote) { return std::pair(vote.second, vote.first == otherwise); })
            ->first;
    }

    Result<void> paintGround() {
        const Legend legend(project());
        const Legend::Entry* usual = legend.defaultTerrain();
        if (usual == nullptr || usual->glyph == Glyph::Missing) {
            return failure("the project has no default terrain with a glyph; add one first");
        }
        const auto safe =
            std::ranges::find_if(legend.entries(), [](const auto& entry) { return isSafeGround(&entry); });
        const Glyph underfoot = isSafeGround(usual) || safe == legend.entries().end() ? usual->glyph : safe->glyph;
        grid_ = Grid(draft_.width, draft_.height, usual->glyph);
        std::vector<Glyph> row(static_cast<std::size_t>(draft_.width));
        for (int y = 0; y < draft_.height; ++y) {
            const std::span symbols(&draft_.cells[draft_.indexOf({0, y})], row.size());
            for (std::size_t x = 0; x < row.size(); ++x) {
                const Sense* sense = symbols[x] == MapDraft::emptyCell ? nullptr : &senses_[symbols[x]];
                row[x] = sense == nullptr || sense->terrain == Glyph::Missing ? usual->glyph : sense->terrain;
                if (sense != nullptr && sense->entity) {
                    const Cell cell{static_cast<int>(x), y};
                    row[x] = groundAround(cell, legend, underfoot);
                    if (Result<void> added = add(newEntity(*sense->entity, cell), 0); !added) {
                        return added;
                    }
                }
            }
            grid_.writeRow(y, row);
        }
        return {};
    }

    Result<void> add(Value entity, int line) {
        if (entities_.size() == maxEntities) {
            return failure("a map has at most {} entities; split this one", maxEntities);
        }
        entities_.push_back(std::move(entity));
        lines_.push_back(line);
        return {};
    }

    /// As it is written if that fits, so that a map comes back from Tiled the same. Otherwise as if it were typed.
    Result<Value> overrideOf(const RecordKey& record, const Field& field, const std::string& text, Formulas& formulas) {
        const bool isList = field.kind == FieldKind::References || (field.kind == FieldKind::Cell && !meansNone(text));
        Value::List items;
        for (const Id& item : isList ? idsIn(Value(text)) : std::vector<Id>()) {
            items.emplace_back(item.text());
        }
        Value value = isList ? Value(std::move(items)) : Value(text);
        const Value alone(Value::Members{{std::string(field.key), value}});
        const RecordView view = RecordView::find(project(), record)->overriddenBy(alone);
        if (validate(formulas, {record.path(), view, project().schema().fields(record.table), view}, field)) {
            return value;
        }
        return setTyped(project(), record.path() / field.key, text).map([&](const Project& typed) {
            return RecordView::find(typed, record)->value(field);
        });
    }

    Value entityOf(const DraftObject& object, const RecordKey& record, Formulas& formulas) {
        Value entity = newEntity(record, object.cell);
        std::vector<const Member*> unused;
        std::ranges::transform(object.properties, std::back_inserter(unused),
                               [](const Member& member) { return &member; });
        for (const Field* field : unused.empty() ? FieldList() : project().schema().entityFields(record.table)) {
            const auto found = std::ranges::find_if(unused, [&](const Member* member) {
                return equalsIgnoringCase(member->key, field->key) || equalsIgnoringCase(member->key, field->label);
            });
            if (found == unused.end()) {
                continue;
            }
            const std::string& text = (*found)->value.text();
            unused.erase(found);
            if (entity.find(field->key) != nullptr) {
                continue;
            }
            if (Result<Value> value = overrideOf(record, *field, text, formulas)) {
                entity.set(field->key, std::move(*value));
            } else {
                warn({.line = object.line},
                     fmt::format("{} at {} is left without its {}: {}", nameOf(project(), record), toText(object.cell),
                                 field->key, value.error().message));
            }
        }
        for (const Member* member : unused) {
            if (strangeProperties_.emplace(record.table, member->key).second) {
                warn({.line = object.line}, fmt::format("{} have no field {}, so that property is left out",
                                                        infoOf(record.table).key, quote(member->key)));
            }
        }
        return entity;
    }

    Result<void> placeObjects() {
        constexpr std::size_t mostListed = 8;
        Formulas formulas(project());
        std::map<std::size_t, std::vector<std::string>> unmatched;
        for (const DraftObject& object : draft_.objects) {
            const std::optional<RecordKey>& record = senses_[object.symbol].entity;
            if (!record) {
                unmatched[object.symbol].push_back(toText(object.cell));
            } else if (!grid_.contains(object.cell)) {
                warn({.line = object.line}, fmt::format("{} at {} is off the map, and is left out",
                                                        nameOf(project(), *record), toText(object.cell)));
            } else if (Result<void> added = add(entityOf(object, *record, formulas), object.line); !added) {
                return added;
            }
        }
        for (auto& [symbol, cells] : unmatched) {
            if (cells.size() > mostListed + 1) {
                cells[mostListed] = fmt::format("{} more", cells.size() - mostListed);
                cells.resize(mostListed + 1);
            }
            warn(draft_.symbols[symbol].place,
                 fmt::format("the object {} is no actor, weapon or object of the project, and is left out at {}",
                             quote(draft_.symbols[symbol].label), listed(cells)));
        }
        return {};
    }

    void install(const Id& id) {
        // Tiled sorts an object's properties. An entity that is otherwise the same stays as it was written.
        const Value::List& earlier = MapView::find(project(), id)->entityValues();
        for (std::size_t index = 0; index < std::min(earlier.size(), entities_.size()); ++index) {
            entities_[index] = sameInAnyOrder(earlier[index], entities_[index]) ? earlier[index] : entities_[index];
        }
        const Value properties(draft_.properties);
        for (const Field* field : {&fields::name, &fields::map::goal, &fields::notes}) {
            if (const Value* value = properties.find(field->key)) {
                project() = setValue(std::move(project()), result_.path / field->key, *value);
            }
        }
        project() = setValue(std::move(project()), result_.path / fields::map::rows.key, Value(grid_));
        project() = setValue(std::move(project()), result_.path / fields::map::entities.key, Value(entities_));
        const std::vector<Entity> placed = MapView::find(project(), id)->entities();
        for (const Misplacement& misplaced : misplacements(project(), grid_, placed)) {
            warn({.line = lines_[misplaced.entity->index]}, misplaced.reason + "; move it before playing");
        }
    }

    const MapDraft& draft_;
    Imported result_;
    std::vector<Sense> senses_;
    /// Where in the project each picture file has gone.
    std::map<const std::string*, std::string> assets_;
    std::set<std::pair<TableKind, std::string>> strangeProperties_;
    Grid grid_;
    Value::List entities_;
    /// Of each entity, in the file.
    std::vector<int> lines_;
};

} // namespace

Result<Imported> importMap(const Project& project, const Draft& draft, const ImportChoices& choices) {
    const std::string stem = std::filesystem::path(draft.file).stem().string();
    const Id id = choices.map.empty() ? unusedId(project, TableKind::Maps, stem) : choices.map;
    const std::string name = choices.map.empty() && !Id(stem).isWellFormed() ? stem : id.toName();
    return MapImport(project, *draft.map()).run(id, name, mapSymbols(project, *draft.map(), choices));
}

} // namespace emberforge
