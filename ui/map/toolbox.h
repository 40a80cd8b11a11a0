// What all map tabs share: the tool in hand, what it paints with, and what the maps show.
#pragma once

#include "core/edit/stamp.h"

#include <QObject>

namespace emberforge {

class Document;
struct ToolKind;

enum class ShapeKind : std::uint8_t { Rectangle, Ellipse, Line };

struct ToolSettings {
    static constexpr int largestBrush = 32;

    const ToolKind* tool = nullptr;
    Id terrain;
    /// While there is one, it is painted in place of the terrain.
    std::optional<Stamp> stamp;
    /// The actor, weapon or object that a click places.
    std::optional<RecordKey> entity;
    int brushSize = 1;
    ShapeKind shape = ShapeKind::Rectangle;
    Filling filling = Filling::Filled;
    Mirror mirror;
    /// What a room's walls are made of.
    Id wall;
    /// By terrain; the empty id stands for leaving a cell as it is. Empty until the designer sets one.
    std::map<Id, unsigned> scatterWeights;
    /// The door whose other end is being chosen.
    Path door;
};

struct ViewSettings {
    bool grid = true;
    bool glyphs = false;
    bool walkable = false;
    bool distances = false;
    bool threats = false;
    bool footprint = false;
    /// Whose footprint is shown.
    Id ability;
    bool terrainHidden = false;
    bool terrainLocked = false;
    bool entitiesHidden = false;
    bool entitiesLocked = false;
};

enum class Layer : std::uint8_t { Terrain, Entities };

class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Document& document, QObject* parent = nullptr);

    Document& document() const { return document_; }
    const ToolSettings& settings() const { return settings_; }
    const ViewSettings& view() const { return view_; }
    void change(const std::function<void(ToolSettings&)>& edit);
    void changeView(const std::function<void(ViewSettings&)>& edit);

    void choose(const ToolKind& tool);
    /// Takes up a terrain, actor, weapon, object or saved stamp, with a tool that can use it. False for other records.
    bool hold(const RecordKey& record);
    void hold(Stamp stamp);
    /// The record that the tool would put on a map, if there is one.
    std::optional<RecordKey> held() const;
    /// The stamp, if the tool would paint with it.
    const Stamp* heldStamp() const;

    /// Those that were set, or else a sprinkling of the held terrain.
    std::map<Id, unsigned> scatterWeights() const;

    /// Neither hidden nor locked.
    bool canEdit(Layer layer) const;

signals:
    void changed();
    void viewChanged();

private:
    /// Lets go of the records that the project no longer has.
    void followProject();

    Document& document_;
    ToolSettings settings_;
    ViewSettings view_;
};

/// The first terrain that blocks everyone, or else the default terrain. Empty if the project has no terrain.
Id usualWall(const Legend& legend);
/// Glyph::Missing if there is no such terrain.
Glyph glyphOfTerrain(const Project& project, const Id& terrain);

} // namespace emberforge
