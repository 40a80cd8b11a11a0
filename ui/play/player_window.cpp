#include "ui/play/player_window.h"

#include "core/model/project_fields.h"
#include "ui/play/game_log.h"
#include "ui/play/play_view.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"

#include <QBoxLayout>
#include <QScreen>

namespace emberforge {

PlayerWindow::PlayerWindow(Playthrough run) : session_(std::move(run)) {
    setWindowTitle(toQString(RecordView(session_.rules().project.settings()).text(fields::project::name)));
    setWindowIcon(QIcon(":/emberforge.svg"));
    resize(QSize(1280, 860).boundedTo(screen()->availableSize() * 0.92));
    auto* view = new PlayView(session_);
    auto* log = new GameLog;
    log->follow(session_);
    log->setFocusPolicy(Qt::NoFocus);
    log->setFixedHeight(5 * log->fontMetrics().lineSpacing() + 10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view, 1);
    layout->addWidget(log);
    view->setFocus();

    addAction(makeAction(this, "quit", tr("Quit"), "", Qt::CTRL | Qt::Key_Q, [this] { close(); }));
    addAction(makeAction(this, "fullScreen", tr("Full Screen"), "", Qt::Key_F11,
                         [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    connect(&session_, &GameSession::newGameRequested, this, [this] {
        session_.replace(
            Playthrough::begin(session_.run().sharedRules(), {session_.run().setup().start, randomSeed()}).value());
    });
}

PlayerWindow::~PlayerWindow() {
    // They show the session, which as a member would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

} // namespace emberforge
