#include "ui/fields/search_picker.h"

#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace emberforge {

namespace {

constexpr std::size_t mostShown = 300;
constexpr int rowHeight = 26;

} // namespace

SearchPicker::SearchPicker(std::vector<PickerItem> items, QWidget* parent, Layout layout)
    : QFrame(parent->window(), Qt::Popup), items_(std::move(items)), search_(new QLineEdit(this)),
      list_(new QListWidget(this)), help_(wrappedLabel({}, "dim", this)) {
    setObjectName("picker");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search"));
    search_->installEventFilter(this);
    setFocusProxy(search_);
    list_->setAccessibleName(tr("Choices"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMouseTracking(true);
    help_->setAlignment(Qt::AlignTop);
    if (layout == Layout::Pictures) {
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setIconSize({44, 44});
        list_->setGridSize({76, 70});
        help_->hide();
        resize(490, 440);
    } else {
        list_->setIconSize({20, 20});
        help_->setFixedHeight(3 * fontMetrics().lineSpacing());
        help_->setVisible(std::ranges::any_of(items_, [](const PickerItem& item) { return bool(item.help); }));
        const int rows = std::clamp(static_cast<int>(items_.size()) + 1, 3, 12);
        resize(290, 50 + rows * rowHeight + (help_->isHidden() ? 0 : help_->height()));
    }
    QBoxLayout* column = tightColumn(this, 6);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    column->addWidget(help_);

    connect(search_, &QLineEdit::textEdited, this, &SearchPicker::narrow);
    connect(list_, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) { list_->setCurrentItem(item); });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        const PickerItem* item =
            row >= 0 && row < std::ssize(shown_) ? &shown_[static_cast<std::size_t>(row)] : nullptr;
        help_->setText(item != nullptr && item->help ? item->help() : QString());
    });
}

void SearchPicker::addButton(const QString& objectName, const QIcon& icon, const QString& text,
                             const std::function<void()>& run) {
    auto* button = new QPushButton(icon, text, this);
    button->setObjectName(objectName);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, run] {
        close();
        run();
    });
}

void SearchPicker::popUp(const QRect& anchor, const QString& typed) {
    search_->setPlaceholderText(makeNew_ ? tr("Search, or name a new one") : tr("Search"));
    search_->setText(typed);
    narrow();
    placeBeside(*this, anchor, Qt::BottomEdge);
    show();
    search_->setFocus();
}

bool SearchPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(list_->currentRow());
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(list_, event);
        return true;
    default:
        return false;
    }
}

void SearchPicker::narrow() {
    const QString typed = search_->text().trimmed();
    list_->clear();
    shown_.clear();
    const auto rankOf = [&](const PickerItem& item) {
        const qsizetype at = item.label.indexOf(typed, 0, Qt::CaseInsensitive);
        return at < 0 ? -1 : at > 0 ? 2 : item.label.size() == typed.size() ? 0 : 1;
    };
    for (const int rank : {0, 1, 2}) {
        for (const PickerItem& item : items_) {
            if (shown_.size() < mostShown && rankOf(item) == rank) {
                shown_.push_back(item);
            }
        }
    }
    if (makeNew_ && (shown_.empty() || rankOf(shown_.front()) != 0)) {
        shown_.push_back(makeNew_(typed));
    }
    for (const PickerItem& item : shown_) {
        auto* row = new QListWidgetItem(item.icon ? item.icon() : QIcon(), item.label, list_);
        if (list_->viewMode() == QListView::ListMode) {
            row->setSizeHint({0, rowHeight});
            row->setText(item.isChosen ? item.label + "  ✓" : item.label);
        } else {
            row->setToolTip(plainTooltip(item.label));
        }
    }
    const auto chosen = std::ranges::find_if(shown_, &PickerItem::isChosen);
    list_->setCurrentRow(typed.isEmpty() && chosen != shown_.end() ? static_cast<int>(chosen - shown_.begin()) : 0);
}

void SearchPicker::choose(int row) {
    if (row >= 0 && row < std::ssize(shown_)) {
        close();
        shown_[static_cast<std::size_t>(row)].choose();
    }
}

} // namespace emberforge
