// What the rules make of a map, drawn over it: where the player can walk, what enemies threaten, what an ability hits.
#pragma once

#include "ui/map/threats.h"
#include "ui/map/walks.h"

#include <QFutureWatcher>
#include <QTimer>

namespace emberforge {

class Markings;
class OpenMap;

/// Works out only what is switched on. Walks are found off the UI thread, once edits pause.
class Overlays : public QObject {
    Q_OBJECT

public:
    explicit Overlays(OpenMap& map);

    /// Where the ability is aimed.
    void setCursor(Cell cell);
    void paint(const Markings& markings);
    /// For the status bar; empty if no overlay has anything to say of the cell.
    QString describe(Cell cell) const;

signals:
    void changed();

private:
    void outdateWalks();
    void findWalks();
    void paintWalks(const Markings& markings) const;
    void paintThreats(const Markings& markings);
    void paintFootprint(const Markings& markings) const;

    OpenMap& map_;
    Cell cursor_;
    std::shared_ptr<const Walks> walks_;
    QTimer pause_;
    QFutureWatcher<std::shared_ptr<const Walks>> search_;
    std::optional<std::vector<Threat>> threats_;
};

} // namespace emberforge
