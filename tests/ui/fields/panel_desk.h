// A window with a page and the inspector beside it, and a user's hands.
#pragma once

#include "tests/support/projects.h"
#include "ui/document/document.h"
#include "ui/document/page.h"

class QTableView;

namespace emberforge::test {

/// It answers requests to reveal a record as the main window does.
class PanelDesk {
public:
    explicit PanelDesk(ProjectStore store = sampleStore());

    /// Puts the table's spreadsheet in front, or its editor of its own.
    void openTable(TableKind table);
    void openEditor(TableKind table);

    Document document;
    QWidget window;
    Page* page = nullptr;
    QWidget* inspector = nullptr;
    QString announced;

    const Project& project() const { return document.project(); }
    std::string text(std::string_view path) const { return textAt(project(), path); }
    Number number(std::string_view path) const { return numberAt(project(), path); }

    QTableView& table() const;
    /// By the record's name and the column's heading.
    QModelIndex cell(const QString& name, const QString& heading) const;
    void clickCell(const QString& name, const QString& heading, Qt::KeyboardModifiers keys = {}) const;
    QStringList column(const QString& heading) const;

private:
    void show(Page* next);
};

/// The last visible widget of that name. Throws if there is none.
QWidget* control(const QWidget* within, const QString& name);
/// The text of a label, line edit or button; empty if none of that name is visible.
QString textOf(const QWidget* within, const QString& name);
void click(const QWidget* within, const QString& name);
/// These go where a real keyboard's would.
void type(const QString& text);
void press(Qt::Key key, Qt::KeyboardModifiers keys = {});
/// Types over the box's text, without Enter.
void typeInto(const QWidget* within, const QString& name, const QString& text);
/// The same, with Enter.
void enter(const QWidget* within, const QString& name, const QString& text);
/// Opens the control's picker or list, types, and takes the match.
void pick(const QWidget* within, const QString& name, const QString& text);
/// The open dialog, once it has the keyboard.
QWidget* dialog();
/// Clicks a button of the open dialog, and waits for the window to have the keyboard again.
void answer(const QString& button);
void dropOn(QWidget* target, const QMimeData& data, QPoint at);

} // namespace emberforge::test
