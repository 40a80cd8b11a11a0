#include "ui/shell/welcome_page.h"

#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/storage/built_in.h"
#include "core/storage/project_store.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QToolButton>

namespace emberforge {

namespace {

class SampleCard final : public QAbstractButton {
public:
    explicit SampleCard(Project project) : project_(std::move(project)) {
        const RecordView settings(project_.settings());
        setText(toQString(settings.text(fields::project::name)));
        setAccessibleName(text());
        setAccessibleDescription(toQString(settings.text(fields::project::description)));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedSize(pictureSize + QSize(0, 92));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture_.size() != pictureSize * devicePixelRatioF()) {
            picture_ = scene();
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
        painter.fillPath(outline, palette().base());
        painter.setClipPath(outline);
        painter.drawImage(QRect(QPoint(), pictureSize), picture_);
        painter.setClipping(false);
        painter.strokePath(outline, underMouse() || hasFocus() ? QPen(colours().accent, 2) : QPen(colours().border, 1));
        const QRect words(14, pictureSize.height() + 10, width() - 28, 76);
        painter.setPen(colours().dimText);
        painter.drawText(words.adjusted(0, 28, 0, 0), Qt::TextWordWrap, accessibleDescription());
        QFont title = font();
        title.setPointSize(13);
        title.setWeight(QFont::DemiBold);
        painter.setFont(title);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(words, text());
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return ? click() : QAbstractButton::keyPressEvent(event);
    }

private:
    static constexpr int cell = 28;
    static constexpr QSize pictureSize{11 * cell, 7 * cell};

    /// Around the boss, or else the middle of the start map.
    QImage scene() const {
        MapView map = *MapView::find(project_, RecordView(project_.settings()).id(fields::project::startMap));
        Cell middle{map.grid().width() / 2, map.grid().height() / 2};
        for (const Record& record : project_.table(TableKind::Maps).records()) {
            const MapView candidate = *MapView::find(project_, record.id);
            for (const Entity& entity : candidate.entities()) {
                if (entity.isActor() && entity.view(project_)->flag(fields::actor::boss)) {
                    map = candidate;
                    middle = entity.cell;
                }
            }
        }
        const QSize cells = pictureSize / cell;
        const CellRect shown{std::min(middle.x - cells.width() / 2, map.grid().width() - cells.width()),
                             middle.y - cells.height() / 2, cells.width(), cells.height()};
        return mapPicture(project_, map, shown, pictureSize * devicePixelRatioF());
    }

    Project project_;
    QImage picture_;
};

} // namespace

WelcomePage::WelcomePage(QAction* newProject, QAction* open, QWidget* parent)
    : QScrollArea(parent), recent_(new QVBoxLayout) {
    setObjectName("welcome");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/emberforge.svg").pixmap({64, 64}, devicePixelRatioF()));
    QLabel* name = plainLabel("Emberforge");
    name->setStyleSheet("font-size: 24pt; font-weight: 600");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(labelAs("dim", tr("Paint a map, tune a weapon, press Play.")));
    auto* head = new QHBoxLayout;
    head->setSpacing(12);
    head->addWidget(logo);
    head->addLayout(words, 1);
    for (QAction* action : {newProject, open}) {
        auto* button = new QPushButton(action->icon(), action->text());
        button->setObjectName(action->objectName() + "Button");
        button->setToolTip(action->toolTip());
        button->setMinimumHeight(36);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        head->addWidget(button);
    }

    auto* cards = new QHBoxLayout;
    cards->setSpacing(20);
    for (const std::string& sample : sampleNames()) {
        auto* card = new SampleCard(ProjectStore::builtIn(sample)->project());
        card->setObjectName(toQString(sample));
        connect(card, &QAbstractButton::clicked, this, [this, card] { emit sampleChosen(card->objectName()); });
        cards->addWidget(card);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(head);
    column->addSpacing(18);
    column->addWidget(labelAs("heading", tr("Start from a sample. It opens as a copy.")));
    column->addLayout(cards);
    column->addSpacing(14);
    column->addWidget(labelAs("heading", tr("Recent projects")));
    recent_->setSpacing(0);
    column->addLayout(recent_);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(widget());
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
}

void WelcomePage::showRecent(const QStringList& folders) {
    constexpr int mostShown = 5;
    while (const QLayoutItem* item = recent_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const QString& folder : folders.mid(0, mostShown)) {
        auto* button = new QToolButton;
        button->setObjectName("recent");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIcon(icon("folder"));
        button->setText(' ' + plainCaption(QDir(folder).dirName() + "   ·   " +
                                           fontMetrics().elidedText(folder, Qt::ElideMiddle, 640)));
        connect(button, &QToolButton::clicked, this, [this, folder] { emit recentChosen(folder); });
        recent_->addWidget(button);
    }
    if (folders.isEmpty()) {
        recent_->addWidget(labelAs("dim", tr("The projects that you save or open will be listed here.")));
    }
}

} // namespace emberforge
