#include "ui/shell/quick_picker.h"

#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <ranges>

namespace emberforge {

QuickPicker::QuickPicker(const QString& prompt, std::vector<Pick> picks, QWidget* parent)
    : QDialog(parent), picks_(std::move(picks)), search_(new QLineEdit), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(prompt);
    resize(680, 420);
    search_->setPlaceholderText(tr("Type to search"));
    search_->setAccessibleName(prompt);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    list_->setAccessibleName(tr("Matches"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({20, 20});
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnHidden(2, std::ranges::all_of(picks_, &QString::isEmpty, &Pick::key));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    connect(search_, &QLineEdit::textChanged, this, &QuickPicker::filter);
    connect(search_, &QLineEdit::returnPressed, this, &QuickPicker::accept);
    connect(list_, &QTreeWidget::itemClicked, this, &QuickPicker::accept);
    filter();
}

void QuickPicker::filter() {
    constexpr std::size_t mostShown = 200;
    const QString typed = search_->text().simplified();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    // By how well each fits: the whole text, its start, somewhere in it, or only with its detail.
    std::vector<std::pair<int, std::size_t>> matches;
    for (std::size_t index = 0; index < picks_.size(); ++index) {
        const Pick& pick = picks_[index];
        if (std::ranges::all_of(words, [&](const QString& word) {
                return pick.text.contains(word, Qt::CaseInsensitive) ||
                       pick.detail.contains(word, Qt::CaseInsensitive) || pick.key.contains(word, Qt::CaseInsensitive);
            })) {
            const qsizetype at = pick.text.indexOf(typed, 0, Qt::CaseInsensitive);
            matches.emplace_back(at < 0 ? 3 : at > 0 ? 2 : pick.text.size() > typed.size() ? 1 : 0, index);
        }
    }
    std::ranges::sort(matches);
    list_->clear();
    for (const auto& [rank, index] : matches | std::views::take(mostShown)) {
        const Pick& pick = picks_[index];
        auto* item = new QTreeWidgetItem(list_, {pick.text, pick.detail, pick.key});
        const QIcon picture = pick.icon ? pick.icon() : QIcon();
        item->setIcon(0, picture.isNull() ? icon("chevron-right", Qt::gray) : picture);
        item->setData(0, Qt::UserRole, QVariant::fromValue(index));
        item->setForeground(1, colours().dimText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void QuickPicker::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int rows = key == Qt::Key_Down       ? 1
                     : key == Qt::Key_Up       ? -1
                     : key == Qt::Key_PageDown ? 10
                     : key == Qt::Key_PageUp   ? -10
                                               : 0;
    if (rows == 0 || list_->topLevelItemCount() == 0) {
        QDialog::keyPressEvent(event);
        return;
    }
    list_->setCurrentItem(
        list_->topLevelItem(std::clamp(list_->currentIndex().row() + rows, 0, list_->topLevelItemCount() - 1)));
}

void QuickPicker::accept() {
    if (list_->currentItem() == nullptr) {
        return;
    }
    const std::function<void()> run = picks_[list_->currentItem()->data(0, Qt::UserRole).value<std::size_t>()].run;
    QDialog::accept();
    if (run) {
        run();
    }
}

} // namespace emberforge
