#include "ui/inspector/used_by.h"

#include "core/model/map_view.h"
#include "core/model/references.h"
#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QPushButton>

namespace emberforge {

namespace {

constexpr std::size_t mostListed = 25;

std::optional<RecordKey> selectedRecord(const Document& document) {
    const Selection& selection = document.selection();
    return selection.size() == 1 && selection.front().size() == 2 ? RecordKey::of(selection.front()) : std::nullopt;
}

} // namespace

UsedBy::UsedBy(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), lines_(tightColumn(nullptr, 0)) {
    setObjectName("usedBy");
    QBoxLayout* column = tightColumn(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(wrappedLabel(tr("Used by"), "heading"));
    column->addLayout(lines_);
    pause_.setSingleShot(true);
    pause_.setInterval(60);
    connect(&pause_, &QTimer::timeout, this, &UsedBy::search);
    connect(&document, &Document::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::selectionChanged, this, [this] {
        hide();
        pause_.start();
    });
    hide();
    pause_.start();
}

void UsedBy::search() {
    const std::optional<RecordKey> record = selectedRecord(document_);
    setVisible(record.has_value());
    if (!record) {
        return;
    }
    std::vector<Link> links;
    for (const Use& use : usesOf(document_.project(), {record->table, record->id})) {
        // A map's many entities are one line, which leads to the first.
        if (!links.empty() && entityIndexOf(use.path) && links.back().path.first(3) == use.path.first(3)) {
            ++links.back().count;
        } else {
            links.push_back({use.path, {}});
        }
    }
    for (Link& link : links | std::views::take(mostListed)) {
        link.label = toQString(labelOf(document_.project(), entityIndexOf(link.path) ? link.path.first(2) : link.path));
    }
    if (links != shown_) {
        list(std::move(links));
    }
}

void UsedBy::list(std::vector<Link> links) {
    discardAll(*lines_);
    for (const Link& link : links | std::views::take(mostListed)) {
        const std::optional<RecordKey> user = RecordKey::of(link.path);
        const QString label =
            link.count > 1 ? tr("%1, %2 times").arg(link.label, QString::number(link.count)) : link.label;
        QPushButton* button = linkButton(user ? recordIcon(document_.project(), *user) : icon("settings"), label, this);
        button->setToolTip(plainTooltip(label));
        connect(button, &QPushButton::clicked, this,
                [this, path = link.path] { emit document_.revealRequested(path, std::nullopt); });
        lines_->addWidget(button);
    }
    if (links.empty() || links.size() > mostListed) {
        lines_->addWidget(wrappedLabel(
            links.empty() ? tr("Nothing uses it yet.") : tr("and %1 more").arg(links.size() - mostListed), "dim"));
    }
    shown_ = std::move(links);
}

} // namespace emberforge
