#include "ui/map/toolbox.h"

#include "ui/document/document.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

Id usualWall(const Legend& legend) {
    const auto wall = std::ranges::find(legend.entries(), Blocks::Everyone, &Legend::Entry::blocks);
    if (wall != legend.entries().end()) {
        return wall->id;
    }
    return legend.defaultTerrain() != nullptr ? legend.defaultTerrain()->id : Id();
}

Glyph glyphOfTerrain(const Project& project, const Id& terrain) {
    const Legend legend(project);
    const Legend::Entry* entry = legend.find(terrain);
    return entry != nullptr ? entry->glyph : Glyph::Missing;
}

Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent), document_(document) {
    settings_.tool = &pointerTool();
    followProject();
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.table(TableKind::Terrain).any()) {
            // Its glyphs may mean other terrain now.
            settings_.stamp.reset();
        }
        if (changes.rules()) {
            followProject();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        const auto record = document_.selection().empty() ? std::nullopt : RecordKey::of(document_.selection().front());
        if (record && record->table == TableKind::Abilities) {
            changeView([&](ViewSettings& view) { view.ability = record->id; });
        }
    });
}

void Toolbox::change(const std::function<void(ToolSettings&)>& edit) {
    edit(settings_);
    emit changed();
}

void Toolbox::changeView(const std::function<void(ViewSettings&)>& edit) {
    edit(view_);
    emit viewChanged();
}

void Toolbox::choose(const ToolKind& tool) {
    settings_.tool = &tool;
    emit changed();
}

bool Toolbox::hold(const RecordKey& record) {
    if (record.table == TableKind::Terrain) {
        settings_.terrain = record.id;
        settings_.stamp.reset();
        if (settings_.tool->has(ToolKind::HasWeights)) {
            settings_.scatterWeights.clear();
        }
        choose(settings_.tool->has(ToolKind::PaintsTerrain) ? *settings_.tool : brushTool());
        return true;
    }
    if (const auto stamp = record.table == TableKind::Stamps
                               ? MapView::find(document_.project(), record.id, record.table)
                               : std::nullopt) {
        hold(stampOf(*stamp));
        return true;
    }
    if (document_.project().schema().entityFields(record.table).empty()) {
        return false;
    }
    settings_.entity = record;
    choose(placeTool());
    return true;
}

void Toolbox::hold(Stamp stamp) {
    settings_.stamp = std::move(stamp);
    choose(brushTool());
}

std::optional<RecordKey> Toolbox::held() const {
    if (settings_.tool == &placeTool()) {
        return settings_.entity;
    }
    const bool paints = settings_.tool->has(ToolKind::PaintsTerrain) && heldStamp() == nullptr;
    return paints ? std::optional(RecordKey{TableKind::Terrain, settings_.terrain}) : std::nullopt;
}

const Stamp* Toolbox::heldStamp() const {
    return settings_.stamp && settings_.tool->has(ToolKind::PaintsStamps) ? &*settings_.stamp : nullptr;
}

std::map<Id, unsigned> Toolbox::scatterWeights() const {
    return settings_.scatterWeights.empty() ? std::map<Id, unsigned>{{Id(), 3}, {settings_.terrain, 1}}
                                            : settings_.scatterWeights;
}

bool Toolbox::canEdit(Layer layer) const {
    return layer == Layer::Terrain ? !view_.terrainHidden && !view_.terrainLocked
                                   : !view_.entitiesHidden && !view_.entitiesLocked;
}

void Toolbox::followProject() {
    const Project& project = document_.project();
    const Legend legend(project);
    for (Id* terrain : {&settings_.terrain, &settings_.wall}) {
        if (legend.find(*terrain) == nullptr) {
            *terrain = usualWall(legend);
        }
    }
    std::erase_if(settings_.scatterWeights,
                  [&](const auto& share) { return !share.first.empty() && legend.find(share.first) == nullptr; });
    if (settings_.entity && !RecordView::find(project, *settings_.entity)) {
        settings_.entity.reset();
    }
    emit changed();
}

} // namespace emberforge
