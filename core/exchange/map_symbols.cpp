// What each glyph, tile and kind of object means, unless the designer says otherwise.
#include "core/exchange/map_import.h"
#include "core/exchange/matching.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

namespace emberforge {

namespace {

/// Where several records answer to a glyph or a name, the first of these tables has it.
constexpr std::array tablesOnMaps{TableKind::Terrain, TableKind::Actors, TableKind::Objects, TableKind::Weapons};

class Meanings {
public:
    explicit Meanings(const Project& project) : project_(project) {
        for (const TableKind table : tablesOnMaps) {
            for (const Record& record : project.table(table).records()) {
                const RecordView view(project, table, record);
                const RecordKey key{table, record.id};
                const auto glyph = view.glyph(table == TableKind::Terrain ? fields::terrain::glyph : fields::glyph);
                if (glyph && (table == TableKind::Terrain || !view.flag(fields::isTemplate))) {
                    byGlyph_.emplace(*glyph, key);
                }
                byName_[looseKey(record.id.text())].push_back(key);
                byName_[looseKey(view.name())].push_back(key);
            }
        }
        byName_.erase("");
    }

    std::optional<RecordKey> of(const Symbol& symbol) const {
        if (symbol.glyph) {
            const auto found = byGlyph_.find(*symbol.glyph);
            return found != byGlyph_.end() ? std::optional(found->second) : std::nullopt;
        }
        for (const std::string& name : symbol.names) {
            if (std::optional<RecordKey> key = named(name, symbol)) {
                return key;
            }
        }
        return symbol.isObject ? std::nullopt : importedEarlier(symbol);
    }

private:
    std::span<const RecordKey> candidates(std::string_view name) const {
        const auto found = byName_.find(looseKey(name));
        return found != byName_.end() ? found->second : std::span<const RecordKey>();
    }

    std::optional<RecordKey> named(const std::string& name, const Symbol& symbol) const {
        const std::optional<RecordKey> qualified = RecordKey::of(Path(name));
        const std::string& bare = qualified ? qualified->id.text() : name;
        std::optional<RecordKey> best;
        for (const RecordKey& key : candidates(bare)) {
            const bool fits =
                (!qualified || key.table == qualified->table) && (!symbol.isObject || key.table != TableKind::Terrain);
            if (fits && (!best || (key.table == best->table && key.id.text() == bare))) {
                best = key;
            }
        }
        return best;
    }

    /// The terrain that an earlier import made of this very tile.
    std::optional<RecordKey> importedEarlier(const Symbol& symbol) const {
        for (const RecordKey& key : candidates(symbol.label)) {
            const Picture picture =
                Picture::fromText(RecordView::find(project_, key)->text(fields::sprite)).value_or(Picture{});
            const auto asset = project_.assets().find(picture.source);
            const bool same = symbol.picture.bytes
                                  ? asset != project_.assets().end() && picture.part == symbol.picture.part &&
                                        *asset->second == *symbol.picture.bytes
                                  : picture.source.empty();
            if (key.table == TableKind::Terrain && same) {
                return key;
            }
        }
        return std::nullopt;
    }

    const Project& project_;
    std::map<Glyph, RecordKey> byGlyph_;
    std::unordered_map<std::string, std::vector<RecordKey>> byName_;
};

} // namespace

std::vector<Mapping> mapSymbols(const Project& project, const MapDraft& draft, const ImportChoices& choices) {
    const Meanings meanings(project);
    std::vector<Mapping> mappings;
    for (const Symbol& symbol : draft.symbols) {
        Reading reading{symbol.isObject ? Reading::Kind::Skip : Reading::Kind::New};
        if (const auto chosen = choices.readings.find(symbol.label); chosen != choices.readings.end()) {
            reading = chosen->second;
        } else if (const std::optional<RecordKey> key = meanings.of(symbol)) {
            reading = {Reading::Kind::Existing, key->path()};
        }
        mappings.push_back({symbol.label, symbol.count, std::move(reading)});
    }
    return mappings;
}

} // namespace emberforge
