#include "ui/fields/field_editor.h"

#include "core/edit/entries.h"
#include "core/model/description.h"
#include "core/model/tactic_files.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/fields/picture_picker.h"
#include "ui/fields/step_list.h"
#include "ui/fields/text_editor.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace emberforge {

namespace {

class FlagEditor : public FieldEditor {
public:
    FlagEditor(const FieldBinding& bound, QWidget* parent) : FieldEditor(bound), box_(new QCheckBox(parent)) {
        connect(box_, &QCheckBox::clicked, this, [this] {
            binding().choose(binding().project(), box_->checkState() == Qt::Unchecked ? "false" : "true");
        });
    }
    QWidget* control() const override { return box_; }

private:
    void show(const FieldState& state) override {
        box_->setTristate(state.isMixed);
        box_->setCheckState(state.isMixed                        ? Qt::PartiallyChecked
                            : state.owner.view.flag(state.field) ? Qt::Checked
                                                                 : Qt::Unchecked);
    }

    QCheckBox* box_;
};

/// Scrolling a form must not change the values that pass under the pointer.
class SteadyComboBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(const FieldBinding& bound, const Field& field, QWidget* parent)
        : FieldEditor(bound), box_(new SteadyComboBox(parent)) {
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box_->setMaxVisibleItems(20);
        for (const std::string_view choice : split(field.choices, '|')) {
            box_->addItem(translated(choiceLabel(choice)), toQString(choice));
        }
        connect(box_, &QComboBox::activated, this,
                [this] { binding().choose(binding().project(), box_->currentData().toString().toStdString()); });
    }
    QWidget* control() const override { return box_; }

private:
    void show(const FieldState& state) override {
        const std::string_view text = state.owner.view.text(state.field);
        const std::optional<std::size_t> index = choiceIndex(state.field, text);
        box_->setPlaceholderText(state.isMixed ? tr("Mixed") : toQString(text));
        box_->setCurrentIndex(index && !state.isMixed ? static_cast<int>(*index) : -1);
    }

    QComboBox* box_;
};

/// A record, a tactic, a counter or a picture: a button that opens its picker.
class PickedEditor : public FieldEditor {
public:
    PickedEditor(const FieldBinding& bound, QWidget* parent)
        : FieldEditor(bound), panel_(new QWidget(parent)), button_(linkButton({}, {}, panel_)),
          open_(iconButton("chevron-right", tr("Go to it"), {}, panel_)) {
        setRole(button_, "field");
        QBoxLayout* row = tightRow(panel_, 2);
        row->addWidget(button_, 1);
        row->addWidget(open_);
        connect(button_, &QPushButton::clicked, this,
                [this] { pickValue(binding(), button_, screenRectOf(*button_)); });
        connect(open_, &QToolButton::clicked, this,
                [this] { emit binding().document().revealRequested(Path(target_), std::nullopt); });
    }
    QWidget* control() const override { return button_; }
    QWidget* widget() const override { return panel_; }

private:
    void show(const FieldState& state) override {
        const Project& project = binding().project();
        const std::string_view text = state.owner.view.text(state.field);
        QString caption = state.isMixed ? tr("Mixed") : meansNone(text) ? tr("None") : toQString(text);
        QIcon picture;
        target_ = {};
        const bool isSet = !state.isMixed && !meansNone(text);
        if (isSet && state.field.kind == FieldKind::Reference) {
            const RecordKey record{state.owner.tableOf(state.field), state.owner.view.id(state.field)};
            caption = toQString(nameOf(project, record));
            picture = recordIcon(project, record);
            target_ = RecordView::find(project, record) ? record.path() : Path();
        } else if (isSet && state.field.kind == FieldKind::Picture) {
            caption = pictureLabel(text);
            picture = Look::ofPicture(project, text).icon();
        } else if (isSet && namesTactic(state.field)) {
            const Id tactic(text);
            caption = tacticLabel(tactic);
            target_ = project.assets().contains(tacticFile(tactic)) ? tacticPath(tactic) : Path();
        }
        button_->setText(plainCaption(caption));
        button_->setIcon(picture);
        open_->setObjectName(toQString(state.field.key) + "Open");
        open_->setVisible(!target_.empty());
    }

    QWidget* panel_;
    QPushButton* button_;
    QToolButton* open_;
    Path target_;
};

/// Several records, each on a line of its own, and a button that adds one.
class ListEditor : public FieldEditor {
public:
    ListEditor(const FieldBinding& bound, QWidget* parent)
        : FieldEditor(bound), panel_(new QWidget(parent)), lines_(tightColumn(nullptr, 0)),
          add_(linkButton(icon("add"), {}, panel_)) {
        QBoxLayout* column = tightColumn(panel_, 0);
        column->addLayout(lines_);
        column->addWidget(add_);
        setRole(add_, "add");
        connect(add_, &QPushButton::clicked, this, [this] { pickValue(binding(), add_, screenRectOf(*add_)); });
    }
    QWidget* control() const override { return add_; }
    QWidget* widget() const override { return panel_; }

private:
    struct Line {
        RecordKey record;
        std::string name;
        Look look;
        friend bool operator==(const Line&, const Line&) = default;
    };

    void show(const FieldState& state) override {
        const Project& project = binding().project();
        add_->setText(state.isMixed ? tr("Mixed: add to all") : tr("Add"));
        std::vector<Line> lines;
        for (const Id& id : state.isMixed ? std::vector<Id>() : state.owner.view.ids(state.field)) {
            const RecordKey record{state.owner.tableOf(state.field), id};
            lines.push_back({record, nameOf(project, record), Look::of(project, record)});
        }
        if (lines != shown_) {
            shown_ = std::move(lines);
            discardAll(*lines_);
            std::ranges::for_each(shown_, [this](const Line& line) { addLine(line.record, toQString(line.name)); });
        }
    }

    void addLine(const RecordKey& record, const QString& name) {
        auto* line = new QWidget(panel_);
        QPushButton* open = linkButton(recordIcon(binding().project(), record), name, line);
        open->setToolTip(plainTooltip(tr("Go to %1").arg(name)));
        QToolButton* remove =
            iconButton("close", tr("Remove %1").arg(name), "remove_" + toQString(record.id.text()), line);
        QBoxLayout* row = tightRow(line, 0);
        row->addWidget(open, 1);
        row->addWidget(remove);
        lines_->addWidget(line);
        connect(open, &QPushButton::clicked, this,
                [this, record] { emit binding().document().revealRequested(record.path(), std::nullopt); });
        connect(remove, &QToolButton::clicked, this, [this, record] {
            binding().apply(setListed(binding().project(), binding().paths(), record.id, false));
        });
    }

    QWidget* panel_;
    QBoxLayout* lines_;
    QPushButton* add_;
    std::vector<Line> shown_;
};

} // namespace

std::unique_ptr<FieldEditor> FieldEditor::make(const FieldBinding& binding, const Field& field, Cards cards,
                                               QWidget* parent) {
    switch (field.kind) {
    case FieldKind::Flag:
        return std::make_unique<FlagEditor>(binding, parent);
    case FieldKind::Choice:
        return std::make_unique<ChoiceEditor>(binding, field, parent);
    case FieldKind::References:
        return std::make_unique<ListEditor>(binding, parent);
    case FieldKind::Steps:
        return std::make_unique<StepList>(binding, field, cards, parent);
    default:
        if (isPicked(field)) {
            return std::make_unique<PickedEditor>(binding, parent);
        }
        return std::make_unique<TextEditor>(binding, parent);
    }
}

void FieldEditor::present(const FieldBinding& binding, const FieldState& state) {
    if (binding != binding_) {
        leave();
    }
    binding_ = binding;
    show(state);
}

} // namespace emberforge
