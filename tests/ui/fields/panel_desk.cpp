#include "tests/ui/fields/panel_desk.h"

#include "ui/abilities/ability_page.h"
#include "ui/abilities/move_set_page.h"
#include "ui/inspector/inspector.h"
#include "ui/render/theme.h"
#include "ui/tables/table_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QTableView>

namespace emberforge::test {

namespace {

QWidget* visible(const QWidget* within, const QString& name) {
    QCoreApplication::processEvents();
    QList<QWidget*> found = within->findChildren<QWidget*>(name);
    found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return found.empty() ? nullptr : found.back();
}

QWidget* keyboardTarget() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* target = popup == nullptr ? QApplication::focusWidget() : popup->focusWidget();
    if (target == nullptr) {
        throw std::runtime_error("nothing has the keyboard");
    }
    return target;
}

void activate(QWidget* window) {
    window->activateWindow();
    if (!QTest::qWaitFor([window] { return QApplication::activeWindow() == window; })) {
        throw std::runtime_error("the window did not become active");
    }
}

} // namespace

PanelDesk::PanelDesk(ProjectStore store) : document(std::move(store)) {
    if (qApp->styleSheet().isEmpty()) {
        applyTheme(Shade::Dark);
    }
    inspector = new Inspector(document);
    inspector->setFixedWidth(280);
    auto* row = new QHBoxLayout(&window);
    row->setContentsMargins({});
    row->addWidget(inspector);
    QObject::connect(&document, &Document::announced, &window, [this](const QString& message) { announced = message; });
    QObject::connect(&document, &Document::revealRequested, &window, [this](const Path& path) {
        const TableKind table = RecordKey::of(path).value().table;
        table == TableKind::Abilities || table == TableKind::MoveSets ? openEditor(table) : openTable(table);
        page->reveal(path, std::nullopt);
    });
    window.resize(1140, 640);
    window.show();
    activate(&window);
}

void PanelDesk::show(Page* next) {
    if (page != nullptr) {
        page->hide();
    }
    page = next;
    static_cast<QBoxLayout*>(window.layout())->insertWidget(0, page, 1);
    page->show();
    page->setFocus();
    QCoreApplication::processEvents();
}

void PanelDesk::openTable(TableKind table) {
    show(new TablePage(document, table));
}

void PanelDesk::openEditor(TableKind table) {
    show(table == TableKind::Abilities ? static_cast<Page*>(new AbilityPage(document)) : new MoveSetPage(document));
}

QTableView& PanelDesk::table() const {
    return *page->findChild<QTableView*>("table");
}

QModelIndex PanelDesk::cell(const QString& name, const QString& heading) const {
    const QAbstractItemModel& model = *table().model();
    const QModelIndexList rows = model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    for (int column = 0; !rows.empty() && column < model.columnCount(); ++column) {
        if (model.headerData(column, Qt::Horizontal) == heading) {
            return rows.front().siblingAtColumn(column);
        }
    }
    throw std::runtime_error(QString("no cell for %1, %2").arg(name, heading).toStdString());
}

void PanelDesk::clickCell(const QString& name, const QString& heading, Qt::KeyboardModifiers keys) const {
    table().scrollTo(cell(name, heading));
    QTest::mouseClick(table().viewport(), Qt::LeftButton, keys, table().visualRect(cell(name, heading)).center());
}

QStringList PanelDesk::column(const QString& heading) const {
    const QAbstractItemModel& model = *table().model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts << cell(model.index(0, 0).data().toString(), heading).siblingAtRow(row).data().toString();
    }
    return texts;
}

QWidget* control(const QWidget* within, const QString& name) {
    QWidget* found = visible(within, name);
    if (found == nullptr) {
        throw std::runtime_error("no visible control " + name.toStdString());
    }
    return found;
}

QString textOf(const QWidget* within, const QString& name) {
    const QWidget* found = visible(within, name);
    return found == nullptr ? QString() : found->property("text").toString();
}

void click(const QWidget* within, const QString& name) {
    QWidget* target = control(within, name);
    QTest::mouseClick(target, Qt::LeftButton, {}, {std::min(8, target->width() / 2), target->height() / 2});
}

void type(const QString& text) {
    for (const QChar character : text) {
        QTest::keyClicks(keyboardTarget(), character);
    }
}

void press(Qt::Key key, Qt::KeyboardModifiers keys) {
    QTest::keyClick(keyboardTarget(), key, keys);
}

void typeInto(const QWidget* within, const QString& name, const QString& text) {
    click(within, name);
    press(Qt::Key_A, Qt::ControlModifier);
    text.isEmpty() ? press(Qt::Key_Backspace) : type(text);
}

void enter(const QWidget* within, const QString& name, const QString& text) {
    typeInto(within, name, text);
    press(Qt::Key_Return);
}

void pick(const QWidget* within, const QString& name, const QString& text) {
    click(within, name);
    type(text);
    press(Qt::Key_Return);
    activate(within->window());
}

QWidget* dialog() {
    QWidget* open = QApplication::activeModalWidget();
    if (open == nullptr) {
        throw std::runtime_error("no dialog is open");
    }
    activate(open);
    return open;
}

void answer(const QString& button) {
    QWidget* window = dialog()->parentWidget()->window();
    click(dialog(), button);
    activate(window);
}

void dropOn(QWidget* target, const QMimeData& data, QPoint at) {
    QDragEnterEvent arrival(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &arrival);
    if (arrival.isAccepted()) {
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &drop);
    }
}

} // namespace emberforge::test
