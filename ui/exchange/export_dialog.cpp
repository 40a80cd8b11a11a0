#include "ui/exchange/export_dialog.h"

#include "core/edit/values.h"
#include "core/exchange/formats.h"
#include "core/exchange/game_folder.h"
#include "core/model/project_fields.h"
#include "ui/document/document.h"
#include "ui/exchange/problem_notes.h"
#include "ui/fields/controls.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <cstring>

namespace emberforge {

namespace {

/// A title, and what the export is for.
std::pair<QString, QString> captionsOf(ExportKind kind) {
    switch (kind) {
    case ExportKind::Game:
        return {ExportDialog::tr("Export Game"),
                ExportDialog::tr("A folder with the project, its art, the player and a launcher. It runs on a Linux "
                                 "machine that has Qt 6.")};
    case ExportKind::Data:
        return {ExportDialog::tr("Export All Data"),
                ExportDialog::tr("Every table and map in one JSON file for another engine, with formulas worked out.")};
    case ExportKind::Schemas:
        return {ExportDialog::tr("Export JSON Schemas"),
                ExportDialog::tr("With these, a text editor completes and checks the project's YAML files and its "
                                 "exported data.")};
    case ExportKind::Map:
        return {
            ExportDialog::tr("Export Map"),
            ExportDialog::tr("A Tiled map comes with its tileset, and can be imported again with nothing lost. Text "
                             "and Java hold glyphs only.")};
    default:
        return {ExportDialog::tr("Export Table"),
                ExportDialog::tr("CSV is for a spreadsheet, and can be imported again. Markdown is for reading, with "
                                 "formulas worked out.")};
    }
}

Pixels pixelsOf(const QImage& drawn) {
    const QImage image = drawn.convertToFormat(QImage::Format_RGBA8888);
    Pixels pixels = Pixels::filled(image.width(), image.height());
    std::memcpy(pixels.colours.data(), image.constBits(), pixels.colours.size() * sizeof(Pixels::Colour));
    return pixels;
}

void listMaps(QComboBox& box, const Project& project) {
    for (const Record& map : project.table(TableKind::Maps).records()) {
        box.addItem(icon("map"), toQString(nameOf(project, {TableKind::Maps, map.id})),
                    toQString(mapPath(map.id).text()));
    }
}

Path startMapOf(const Project& project) {
    return mapPath(RecordView(project.settings()).id(fields::project::startMap));
}

} // namespace

ExportDialog::ExportDialog(Document& document, ExportKind kind, const Path& current, const QString& folder,
                           QWidget* window)
    : QDialog(window), document_(document), kind_(kind), folder_(folder), form_(new QWidget(this)),
      target_(new QLineEdit), status_(wrappedLabel({}, "dim")), notes_(new ProblemNotes(this)) {
    setObjectName("exportDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(captionsOf(kind).first);
    auto* form = new QFormLayout(form_);
    form->setContentsMargins(0, 6, 0, 0);
    form->setSpacing(8);
    if (kind == ExportKind::Map || kind == ExportKind::Table) {
        addChoices(*form, current);
    } else if (kind == ExportKind::Game) {
        addStartMap(*form);
    }
    target_->setObjectName("target");
    target_->setAccessibleName(makesFolder() ? tr("Folder") : tr("File"));
    auto* browser = new QPushButton(tr("&Browse…"));
    browser->setAutoDefault(false);
    QBoxLayout* row = tightRow(nullptr, 6);
    row->addWidget(target_, 1);
    row->addWidget(browser);
    form->addRow(target_->accessibleName(), row);
    if (kind == ExportKind::Game) {
        plays_ = new QCheckBox(tr("&Play it afterwards"));
        plays_->setObjectName("plays");
        form->addRow(QString(), plays_);
    }
    layOut();

    connect(browser, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(target_, &QLineEdit::textChanged, this, &ExportDialog::judge);
    connect(notes_, &ProblemNotes::chosen, this, [this](const Problem& problem) {
        reject();
        emit document_.revealRequested(problem.path, problem.cell);
    });
    obstacles_ = obstaclesToExport(document.project(), document.store(), request());
    target_->setText(QDir(folder).filePath(suggestedName()));
    target_->setFocus();
    target_->selectAll();
}

void ExportDialog::addChoices(QFormLayout& form, const Path& current) {
    const Project& project = document_.project();
    const bool isMap = kind_ == ExportKind::Map;
    subject_ = new QComboBox;
    subject_->setObjectName("subject");
    subject_->setAccessibleName(isMap ? tr("Map") : tr("Table"));
    subject_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const TableKind table : allTables) {
        if (!isMap && !infoOf(table).filePerRecord) {
            subject_->addItem(tableIcon(table), translated(infoOf(table).label), toQString(infoOf(table).key));
        }
    }
    if (isMap) {
        listMaps(*subject_, project);
    }
    const Path usual = isMap ? startMapOf(project) : Path(infoOf(TableKind::Weapons).key);
    const int inFront = subject_->findData(toQString(current.first(isMap ? 2 : 1).text()));
    subject_->setCurrentIndex(inFront >= 0 ? inFront : subject_->findData(toQString(usual.text())));
    form.addRow(subject_->accessibleName(), subject_);

    format_ = new QComboBox;
    format_->setObjectName("format");
    format_->setAccessibleName(tr("Format"));
    for (const Format& format : formats()) {
        if (isMap ? format.writeMap != nullptr : format.writeTable != nullptr) {
            format_->addItem(tr("%1 (%2)").arg(translated(format.label), toQString(format.extension)),
                             toQString(format.extension));
        }
    }
    form.addRow(format_->accessibleName(), format_);
    if (isMap) {
        withEntities_ = new QCheckBox(tr("With its actors, weapons and objects"));
        withEntities_->setObjectName("withEntities");
        withEntities_->setChecked(true);
        form.addRow(QString(), withEntities_);
    }
    connect(subject_, &QComboBox::currentIndexChanged, this, [this] {
        obstacles_ = obstaclesToExport(document_.project(), document_.store(), request());
        target_->setText(QFileInfo(target_->text()).dir().filePath(suggestedName()));
    });
    connect(format_, &QComboBox::activated, this, [this] {
        const QFileInfo file(target_->text());
        target_->setText(file.dir().filePath(file.completeBaseName() + format_->currentData().toString()));
    });
}

void ExportDialog::addStartMap(QFormLayout& form) {
    start_ = new QComboBox;
    start_->setObjectName("startMap");
    start_->setAccessibleName(tr("Starts in"));
    start_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    listMaps(*start_, document_.project());
    start_->setCurrentIndex(start_->findData(toQString(startMapOf(document_.project()).text())));
    form.addRow(start_->accessibleName(), start_);
    connect(start_, &QComboBox::currentIndexChanged, this, [this] {
        obstacles_ = obstaclesToExport(exportedProject(), document_.store(), request());
        judge();
    });
}

Project ExportDialog::exportedProject() const {
    const Path start(start_ != nullptr ? start_->currentData().toString().toStdString() : "");
    return start.empty() || start == startMapOf(document_.project())
               ? document_.project()
               : setValue(document_.project(), settingsPath() / fields::project::startMap.key,
                          Value(std::string(start.last())));
}

void ExportDialog::layOut() {
    const DialogButtons buttons = makeDialogButtons(this, tr("Export"));
    export_ = buttons.confirm;
    cancel_ = buttons.cancel;
    status_->setObjectName("status");

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(18, 16, 18, 16);
    page->setSpacing(8);
    page->addWidget(wrappedLabel(windowTitle(), "title"));
    page->addWidget(wrappedLabel(captionsOf(kind_).second, "dim"));
    page->addWidget(form_);
    page->addWidget(status_);
    page->addWidget(notes_);
    page->addStretch();
    page->addWidget(buttons.row);
    setMinimumWidth(600);
}

QString ExportDialog::suggestedName() const {
    if (subject_ != nullptr) {
        // An earlier export may have been worked on since, so it is not what Enter replaces.
        const auto nameOf = [&](const Id& id) { return toQString(id.text()) + format_->currentData().toString(); };
        const QDir folder = target_->text().isEmpty() ? QDir(folder_) : QFileInfo(target_->text()).dir();
        return nameOf(
            Id(subject_->currentData().toString().section('/', -1).toStdString()).firstFree([&](const Id& id) {
                return folder.exists(nameOf(id));
            }));
    }
    const Id title = Id::fromName(RecordView(document_.project().settings()).text(fields::project::name));
    return (title.empty() ? QString("my") : toQString(title.text())) + (kind_ == ExportKind::Game   ? "_game"
                                                                        : kind_ == ExportKind::Data ? "_data.json"
                                                                                                    : "_schemas");
}

void ExportDialog::browse() {
    auto* chooser = new QFileDialog(this, windowTitle(), fromFilePath(request().target));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(makesFolder() ? QFileDialog::Directory : QFileDialog::AnyFile);
    chooser->setLabelText(QFileDialog::Accept, tr("Choose"));
    chooser->setDefaultSuffix(makesFolder() ? QString() : QFileInfo(suggestedName()).suffix());
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& chosen) {
        // A folder that holds other things is where the export's own folder goes.
        const bool isParent = makesFolder() && !QDir(chosen).isEmpty() &&
                              !QDir(chosen).exists(toQString(gameLauncher)) &&
                              QDir(chosen).dirName() != suggestedName();
        target_->setText(isParent ? QDir(chosen).filePath(suggestedName()) : chosen);
    });
    chooser->open();
}

ExportRequest ExportDialog::request() const {
    const QString typed = target_->text().trimmed();
    const QString target = typed.startsWith("~/") ? QDir::home().filePath(typed.mid(2)) : QDir(folder_).filePath(typed);
    return {.kind = kind_,
            .target = toFilePath(target),
            .subject = Path(subject_ != nullptr ? subject_->currentData().toString().toStdString() : ""),
            .terrainOnly = withEntities_ != nullptr && !withEntities_->isChecked(),
            .draw = [this](const RecordView& record, int side) {
                return pixelsOf(Look::of(document_.project(), record).image(side));
            }};
}

void ExportDialog::judge() {
    const QFileInfo target(fromFilePath(request().target));
    if (const int typed = format_ != nullptr ? format_->findData('.' + target.suffix().toLower()) : -1; typed >= 0) {
        format_->setCurrentIndex(typed);
    }
    const bool replaces =
        makesFolder() ? target.dir().exists(target.fileName() + '/' + toQString(gameLauncher)) : target.isFile();
    export_->setText(replaces ? tr("Replace") : tr("Export"));
    export_->setEnabled(obstacles_.empty() && !target_->text().trimmed().isEmpty());
    status_->setText(!obstacles_.empty() ? tr("These errors have to be mended first. Double-click one to go there.")
                     : replaces          ? tr("%1 is there already, and will be replaced.").arg(target.fileName())
                                         : QString());
    setRole(status_, obstacles_.empty() ? "warning" : "error");
    showProblems(obstacles_);
}

void ExportDialog::showProblems(std::vector<Problem> problems) {
    notes_->setProblems(document_.project(), std::move(problems));
    layout()->activate();
    resize(std::max(width(), minimumWidth()), layout()->totalHeightForWidth(std::max(width(), minimumWidth())));
}

void ExportDialog::accept() {
    if (isDone_) {
        QDialog::accept();
        return;
    }
    const ExportRequest asked = request();
    const Result<Output> output = exportProject(exportedProject(), document_.store(), asked);
    if (!output) {
        status_->setText(tr("Nothing was exported."));
        setRole(status_, "error");
        showProblems({output.error()});
        return;
    }
    const QString done =
        kind_ == ExportKind::Game
            ? tr("Exported the game. To play it, run %1").arg(fromFilePath(asked.target / gameLauncher))
            : tr("Exported to %1").arg(fromFilePath(asked.target));
    document_.apply(tr("Set the start map"), exportedProject());
    if (plays_ != nullptr && plays_->isChecked()) {
        emit playRequested(fromFilePath(asked.target / gameLauncher));
    }
    emit exported(fromFilePath(asked.target));
    emit document_.announced(done, false);
    if (output->warnings.empty()) {
        QDialog::accept();
        return;
    }
    isDone_ = true;
    form_->setEnabled(false);
    cancel_->hide();
    export_->setText(tr("Close"));
    status_->setText(done);
    setRole(status_, "dim");
    showProblems(output->warnings);
}

} // namespace emberforge
