#include "ui/shell/questions.h"

#include "core/model/owner.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "ui/document/recovery.h"
#include "ui/render/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace emberforge {

namespace {

/// Gives the position of the chosen answer. Enter chooses the `usual` one, and Esc the last.
int ask(QWidget* window, const char* name, const QString& title, const QString& text, const QStringList& answers,
        int usual = 0) {
    QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, window);
    box.setObjectName(name);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, buttons.isEmpty()          ? QMessageBox::AcceptRole
                                         : answer == answers.back() ? QMessageBox::RejectRole
                                                                    : QMessageBox::DestructiveRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons[usual]));
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton() != nullptr ? box.clickedButton() : buttons.back()));
}

QString describeConflict(const Project& project, const Path& path) {
    const std::optional<RecordKey> record = RecordKey::of(path);
    if (record && !RecordView::find(project, *record)) {
        return QMessageBox::tr("%1: deleted here; what used it stays without it either way")
            .arg(toQString(record->id.toName()));
    }
    const QString label = toQString(labelOf(project, path));
    return isFilePerRecord(path) && path.size() == 3 && path.last() == fields::map::rows.key
               ? QMessageBox::tr("%1: the cells that both painted, or all of them if one side resized it").arg(label)
               : label;
}

} // namespace

Unsaved askAboutUnsavedWork(QWidget* window) {
    return static_cast<Unsaved>(
        ask(window, "unsaved", QMessageBox::tr("Unsaved Changes"),
            QMessageBox::tr("Save your changes to this project first?"),
            {QMessageBox::tr("&Save"), QMessageBox::tr("&Discard Them"), QMessageBox::tr("Cancel")}));
}

bool tellSaveFailed(QWidget* window, const Problem& problem) {
    const QString cause =
        (problem.place.file.empty() ? QMessageBox::tr("The project") : toQString(problem.place.file)) + ": " +
        toQString(problem.message);
    return ask(window, "saveFailed", QMessageBox::tr("The Project Was Not Saved"),
               QMessageBox::tr("%1.\n\nYour edits are still here.").arg(cause),
               {QMessageBox::tr("Save &As…"), QMessageBox::tr("Cancel")}) == 0;
}

std::optional<Favour> askAboutConflicts(QWidget* window, const Project& project, const std::vector<Path>& conflicts) {
    constexpr std::size_t mostNamed = 8;
    QStringList lines;
    for (const Path& path : conflicts | std::views::take(mostNamed)) {
        lines << "•  " + describeConflict(project, path);
    }
    if (conflicts.size() > mostNamed) {
        lines << QMessageBox::tr("and %1 more").arg(conflicts.size() - mostNamed);
    }
    // It comes up unbidden, so no key that was meant for something else may answer it.
    constexpr int later = 2;
    const int answer =
        ask(window, "conflict", QMessageBox::tr("Changed on Disk"),
            QMessageBox::tr("These have changed both here and on disk:\n\n%1\n\nWhose should stand? Everything else is "
                            "merged either way.")
                .arg(lines.join('\n')),
            {QMessageBox::tr("Take the Disk's"), QMessageBox::tr("Keep Mine"), QMessageBox::tr("Decide Later")}, later);
    return answer == later ? std::nullopt : std::optional(answer == 0 ? Favour::Theirs : Favour::Mine);
}

Unsaved askAboutLostWork(QWidget* window, const LostWork& lost) {
    const QString name = toQString(RecordView(lost.project.settings()).text(fields::project::name));
    return static_cast<Unsaved>(ask(
        window, "lostWork", QMessageBox::tr("Unsaved Work Was Found"),
        QMessageBox::tr("Emberforge stopped before your changes to %1 were saved. Do you want them back?").arg(name) +
            (lost.goneFrom.isEmpty() ? QString()
                                     : "\n\n" + QMessageBox::tr("It is no longer in %1. Unless it is the project that "
                                                                "is open now, it comes back as a copy to save anew.")
                                                    .arg(lost.goneFrom)),
        {QMessageBox::tr("&Recover"), QMessageBox::tr("&Discard Them"), QMessageBox::tr("Ask Next Time")}));
}

} // namespace emberforge
