#include "ui/exchange/import_dialog.h"

#include "core/exchange/formats.h"
#include "ui/document/document.h"
#include "ui/exchange/import_preview.h"
#include "ui/exchange/mapping_list.h"
#include "ui/exchange/problem_notes.h"
#include "ui/fields/controls.h"
#include "ui/fields/dialog_buttons.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>

namespace emberforge {

namespace {

/// The names are iconv's.
constexpr auto encodings = std::to_array<std::pair<const char*, const char*>>({
    {"UTF-8", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Unicode (UTF-8, or as marked)")},
    {"windows-1252", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Western (Windows-1252)")},
    {"MACINTOSH", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Western (Mac Roman)")},
    {"CP437", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "DOS (code page 437)")},
    {"windows-1250", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Central European (Windows-1250)")},
    {"windows-1251", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Cyrillic (Windows-1251)")},
    {"windows-1253", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Greek (Windows-1253)")},
    {"windows-1254", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Turkish (Windows-1254)")},
    {"CP932", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Japanese (Shift JIS)")},
    {"GB18030", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Chinese, simplified (GB18030)")},
    {"BIG5", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Chinese, traditional (Big5)")},
    {"CP949", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Korean (code page 949)")},
    {"UTF-16LE", QT_TRANSLATE_NOOP("emberforge::ImportDialog", "Unicode (UTF-16, unmarked)")},
});

bool holdsRows(const QString& file) {
    const Format* format = formatOf(toFilePath(file));
    return format != nullptr && format->readTable != nullptr;
}

} // namespace

ImportDialog::ImportDialog(Document& document, const QString& file, const Path& current, QWidget* window)
    : QDialog(window), document_(document), file_(file), isTable_(holdsRows(file)), summary_(wrappedLabel({}, "dim")),
      target_(new QComboBox(this)), encoding_(new QComboBox(this)), decimalMark_(new QComboBox(this)),
      mappings_(new MappingList(this)), preview_(new ImportPreview(this)), notes_(new ProblemNotes(this)) {
    setObjectName("importDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isTable_                                ? tr("Import Table")
                   : formatOf(toFilePath(file)) != nullptr ? tr("Import Map")
                                                           : tr("Import"));
    offerTargets(current);
    for (const auto& [name, label] : encodings) {
        encoding_->addItem(tr(label), name);
    }
    decimalMark_->addItems({tr("As the file shows"), tr("Point: 1,200.5"), tr("Comma: 1.200,5")});
    layOut();

    connect(encoding_, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(decimalMark_, &QComboBox::currentIndexChanged, this, &ImportDialog::preview);
    connect(target_, &QComboBox::currentIndexChanged, this, [this] {
        if (isTable_) {
            choices_.readings.clear();
        }
        preview();
    });
    connect(mappings_, &MappingList::chosen, this, [this](const std::string& source, const Reading& reading) {
        choices_.readings[source] = reading;
        preview();
    });
    connect(&document, &Document::changed, this, &ImportDialog::preview);
    read();
    const Path missing = imported_ ? Path() : imported_.error().missing;
    (missing == encodingChoice ? encoding_ : missing == decimalChoice ? decimalMark_ : target_)->setFocus();
}

void ImportDialog::offerTargets(const Path& current) {
    const Project& project = document_.project();
    if (!isTable_) {
        target_->addItem(icon("add"), tr("A new map"));
        for (const Record& map : project.table(TableKind::Maps).records()) {
            target_->addItem(icon("map"), tr("Replace %1").arg(toQString(nameOf(project, {TableKind::Maps, map.id}))),
                             toQString(map.id.text()));
        }
        return;
    }
    for (const TableKind table : allTables) {
        if (!infoOf(table).filePerRecord) {
            target_->addItem(tableIcon(table), translated(infoOf(table).label), toQString(infoOf(table).key));
        }
    }
    // From the least to the most telling.
    for (const QString& key : {toQString(infoOf(choices_.table).key), toQString(current.first(1).text()),
                               QFileInfo(file_).baseName().toLower().remove(QRegularExpression("_[0-9]+$"))}) {
        if (const int index = target_->findData(key); index >= 0) {
            target_->setCurrentIndex(index);
        }
    }
}

void ImportDialog::layOut() {
    auto* options = new QHBoxLayout;
    const auto addOption = [&](QComboBox* box, const char* name, const QString& caption) {
        QLabel* label = plainLabel(caption);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setAccessibleName(QString(caption).remove('&'));
        box->setMaximumWidth(280);
        options->addWidget(label);
        options->addWidget(box);
        options->addSpacing(16);
    };
    addOption(target_, "target", isTable_ ? tr("In&to") : tr("&As"));
    addOption(encoding_, "encoding", tr("&Encoding"));
    if (isTable_) {
        addOption(decimalMark_, "decimalMark", tr("&Decimal mark"));
    }
    decimalMark_->setVisible(isTable_);
    options->addStretch();

    auto* middle = new QHBoxLayout;
    mappings_->setFixedWidth(isTable_ ? 340 : 400);
    middle->addWidget(mappings_);
    middle->addWidget(preview_, 1);

    const DialogButtons buttons = makeDialogButtons(this, tr("Import"));
    import_ = buttons.confirm;

    summary_->setObjectName("summary");
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(18, 16, 18, 16);
    page->setSpacing(10);
    QBoxLayout* head = tightColumn(nullptr, 2);
    head->addWidget(wrappedLabel(QFileInfo(file_).fileName(), "title"));
    head->addWidget(summary_);
    page->addLayout(head);
    page->addLayout(options);
    page->addLayout(middle, 1);
    page->addWidget(notes_);
    page->addWidget(buttons.row);
    resize(1080, 640);
}

void ImportDialog::read() {
    draft_ = readDraft(toFilePath(file_), encoding_->currentData().toString().toStdString());
    preview();
}

void ImportDialog::preview() {
    const Project& project = document_.project();
    const std::string target = target_->currentData().toString().toStdString();
    choices_.map = Id(isTable_ ? "" : target);
    choices_.table = isTable_ ? *tableFromKey(target) : choices_.table;
    choices_.decimalMark = decimalMark_->currentIndex() == 0   ? std::nullopt
                           : decimalMark_->currentIndex() == 1 ? std::optional(DecimalMark::Point)
                                                               : std::optional(DecimalMark::Comma);
    const std::vector<Mapping> mappings = draft_ ? mappingsOf(project, *draft_, choices_) : std::vector<Mapping>();
    imported_ = draft_ ? applyImport(project, *draft_, choices_) : failure(draft_);
    mappings_->setMappings(project, draft_ ? draft_->map() : nullptr, choices_.table, mappings);
    mappings_->setVisible(draft_.has_value());
    target_->setEnabled(formatOf(toFilePath(file_)) != nullptr);
    import_->setEnabled(imported_.has_value());
    notes_->setProblems(project, imported_ ? imported_->warnings : std::vector{imported_.error()});
    const bool changesRecords = imported_ && !(imported_->added.empty() && imported_->updated.empty());
    if (imported_ && !isTable_) {
        preview_->showMap(*imported_);
    } else if (changesRecords) {
        preview_->showRecords(project, *imported_);
    } else if (draft_ && isTable_) {
        preview_->showRows(*draft_->table(), imported_ ? 0 : imported_.error().place.line);
    } else {
        preview_->showNothing();
    }
    const Path missing = imported_ ? Path() : imported_.error().missing;
    summary_->setText(imported_                   ? toQString(imported_->summary)
                      : missing == encodingChoice ? tr("Choose the file's encoding in the list below.")
                      : missing == decimalChoice  ? tr("Choose the file's decimal mark in the list below.")
                                                  : tr("This cannot be imported as it is. Nothing has changed."));
    setRole(summary_, imported_ ? "dim" : "error");
}

void ImportDialog::accept() {
    if (!imported_) {
        return;
    }
    disconnect(&document_, nullptr, this, nullptr);
    document_.apply(tr("Import %1").arg(QFileInfo(file_).fileName()), imported_->project, {.select = Selection{}});
    QDialog::accept();
    const std::vector<Id>& records = imported_->updated.empty() ? imported_->added : imported_->updated;
    emit document_.revealRequested(
        isTable_ && !records.empty() ? imported_->path / records.front().text() : imported_->path, std::nullopt);
    emit document_.announced(toQString(imported_->summary), false);
}

} // namespace emberforge
