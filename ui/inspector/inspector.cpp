#include "ui/inspector/inspector.h"

#include "core/model/description.h"
#include "core/model/map_view.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "ui/document/live_checks.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_form.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/fields/record_commands.h"
#include "ui/inspector/used_by.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace emberforge {

namespace {

struct Heading {
    QIcon picture{};
    QString title{};
    QString subtitle{};
    /// The caption of the button that goes to the record's own page; empty for none.
    QString link{};
};

Heading headingOf(const Project& project, const Owner& owner) {
    const std::optional<TableKind> table = owner.view.table();
    if (!table) {
        const bool isProject = owner.path == settingsPath();
        return {icon(isProject ? "settings" : "column"),
                isProject ? toQString(owner.view.text(fields::project::name))
                          : toQString(owner.kind != nullptr ? owner.view.text(owner.kind->lead()) : ""),
                isProject ? QObject::tr("Project settings") : toQString(labelOf(project, owner.path))};
    }
    const QString name = toQString(owner.view.name());
    const RecordKey record{*table, owner.view.recordId()};
    if (owner.kind != nullptr) {
        return {Look::of(project, owner.view).icon(), name,
                QObject::tr("Placed in %1").arg(toQString(nameOf(project, *RecordKey::of(owner.path)))),
                QObject::tr("Edit every %1").arg(toQString(nameOf(project, record)))};
    }
    QString kind = toQString(choiceLabel(singularOf(*table).toStdString()));
    if (findField(owner.fields, fields::map::rows.key) != nullptr) {
        kind += ", " + toQString(describeValue(project, owner.view, fields::map::rows));
    }
    if (const Id base = owner.view.id(fields::inherits); owner.view.flag(fields::isTemplate)) {
        kind = QObject::tr("%1 template").arg(kind);
    } else if (!base.empty()) {
        kind = QObject::tr("Based on %1").arg(toQString(nameOf(project, {*table, base})));
    }
    const bool hasEditor = *table == TableKind::Abilities || *table == TableKind::MoveSets;
    return {recordIcon(project, record), name, kind,
            hasEditor ? QObject::tr("Open in the %1 editor").arg(singularOf(*table)) : QString()};
}

Heading headingOfSeveral(const Selection& selection) {
    const std::optional<RecordKey> first = RecordKey::of(selection.front());
    const bool areRecords = first && selection.front().size() == 2;
    return {areRecords ? tableIcon(first->table) : icon("layers"), QObject::tr("%1 selected").arg(selection.size()),
            QObject::tr("Edits go to all; try +10%")};
}

/// An ability or a move set has an editor of its own, beside which the inspector need not repeat it.
std::set<std::string> foldedFor(const Selection& selection) {
    const std::optional<RecordKey> record = selection.size() == 1 ? RecordKey::of(selection.front()) : std::nullopt;
    std::set<std::string> groups;
    if (record && (record->table == TableKind::Abilities || record->table == TableKind::MoveSets)) {
        for (const Field* field : infoOf(record->table).fields) {
            groups.emplace(field->group);
        }
        for (const Field* kept : {&fields::name, &fields::sprite, &fields::notes}) {
            groups.erase(std::string(kept->group));
        }
    }
    return groups;
}

bool haveOneShape(const Selection& a, const Selection& b) {
    return !a.empty() && !b.empty() && a.front()[0] == b.front()[0] && (a.size() == 1) == (b.size() == 1);
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      empty_(wrappedLabel(tr("Select something on a map, or a row of a table, to edit it here."), "dim")),
      header_(new QWidget), picture_(new QToolButton), title_(new ElidedLabel), subtitle_(new ElidedLabel),
      rename_(iconButton("rename", tr("Rename"), "renameRecord", this)), description_(wrappedLabel({}, "dim")),
      problem_(wrappedLabel({}, "error")), open_(linkButton(icon("link"), {}, this)),
      form_(new FieldForm(document, Cards::Folded)), sections_(tightColumn(nullptr, 8)) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(24);
    picture_->setIconSize({40, 40});
    picture_->setAccessibleName(tr("Picture"));
    title_->setObjectName("title");
    description_->setObjectName("inWords");
    open_->setObjectName("openRecord");
    setRole(title_, "title");
    setRole(subtitle_, "dim");
    QBoxLayout* names = tightColumn(nullptr, 0);
    names->addWidget(title_);
    names->addWidget(subtitle_);
    QBoxLayout* top = tightRow(header_, 6);
    top->setContentsMargins(6, 6, 8, 4);
    top->addWidget(picture_);
    top->addLayout(names, 1);
    top->addWidget(rename_);

    auto* content = new QWidget;
    QBoxLayout* column = tightColumn(content, 6);
    column->setContentsMargins(10, 2, 8, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{description_, problem_, open_, form_}) {
        column->addWidget(part);
    }
    column->addLayout(sections_);
    column->addStretch(1);
    scroll_ = scrolled(content);
    QBoxLayout* whole = tightColumn(this, 0);
    whole->addWidget(empty_);
    whole->addWidget(header_);
    whole->addWidget(scroll_, 1);
    addSection(new UsedBy(document));

    connect(&document, &Document::changed, this, &Inspector::present);
    connect(&document.checks(), &LiveChecks::updated, this, &Inspector::present);
    connect(&document, &Document::selectionChanged, this, [this] {
        // After an edit the form has followed already. Otherwise no edit is under way, and typing can be entered.
        if (form_->owners() != document_.selection()) {
            form_->commit();
            present();
        }
    });
    // Queued, so that the page which answers the request has selected the record by then.
    connect(&document, &Document::revealRequested, this, [this](const Path& path) {
        QMetaObject::invokeMethod(this, [this, path] { reveal(path); }, Qt::QueuedConnection);
    });
    connect(rename_, &QToolButton::clicked, this,
            [this] { promptRename(document_, *RecordKey::of(document_.selection().front()), this); });
    connect(picture_, &QToolButton::clicked, this, [this] {
        pickValue({document_, std::make_shared<Selection>(document_.selection()), fields::sprite.key}, this,
                  screenRectOf(*picture_));
    });
    connect(open_, &QPushButton::clicked, this, [this] {
        const RecordView view = findOwner(document_.project(), document_.selection().front())->view;
        emit document_.revealRequested(RecordKey{*view.table(), view.recordId()}.path(), std::nullopt);
    });
    present();
}

void Inspector::addSection(QWidget* section) {
    sections_->addWidget(section);
}

void Inspector::addFooter(QWidget* footer) {
    layout()->addWidget(footer);
}

void Inspector::setIsInFront(std::function<bool(const Path&)> isInFront) {
    isInFront_ = std::move(isInFront);
    presentHeader();
}

QSize Inspector::sizeHint() const {
    return {300, 600};
}

void Inspector::present() {
    const Selection& selection = document_.selection();
    if (!haveOneShape(selection, form_->owners())) {
        form_->setFolded(foldedFor(selection));
    }
    form_->setOwners(selection);
    presentHeader();
}

void Inspector::presentHeader() {
    const Project& project = document_.project();
    const Selection& selection = document_.selection();
    const Result<Owner> first = findOwner(project, selection.empty() ? Path() : selection.front());
    empty_->setVisible(!first);
    header_->setVisible(first.has_value());
    scroll_->setVisible(first.has_value());
    if (!first) {
        return;
    }
    const bool isOne = selection.size() == 1;
    const Heading heading = isOne ? headingOf(project, *first) : headingOfSeveral(selection);
    picture_->setIcon(heading.picture);
    const bool hasPicture = findField(first->fields, fields::sprite.key) == &fields::sprite;
    picture_->setAttribute(Qt::WA_TransparentForMouseEvents, !hasPicture);
    picture_->setFocusPolicy(Qt::NoFocus);
    picture_->setToolTip(tr("Choose a picture"));
    title_->setText(heading.title);
    subtitle_->setText(heading.subtitle);
    rename_->setVisible(isOne && first->view.table() && first->kind == nullptr);
    open_->setText(plainCaption(heading.link));
    const bool leadsHere = first->kind == nullptr && isInFront_ && isInFront_(first->path);
    open_->setVisible(!heading.link.isEmpty() && !leadsHere);
    description_->setText(isOne ? toQString(describeRecord(project, first->view)) : QString());
    description_->setVisible(!description_->text().isEmpty());

    const Problem* problem = isOne ? document_.checks().problemAt(first->path) : nullptr;
    const bool isOwn = problem != nullptr && problem->path == first->path;
    problem_->setText(isOwn ? sentenceOf(*problem) : QString());
    problem_->setVisible(isOwn);
    setRole(problem_, isOwn && problem->severity == Severity::Warning ? "warning" : "error");
}

void Inspector::reveal(const Path& path) {
    const Selection& selection = form_->owners();
    if (selection.size() == 1 && path.startsWith(selection.front()) && foldedFor(selection).empty()) {
        if (QWidget* control = form_->reveal(path)) {
            scrollIntoView(control);
        }
    }
}

} // namespace emberforge
