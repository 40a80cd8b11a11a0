// A popup list to choose from, narrowed by typing.
#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;

namespace emberforge {

struct PickerItem {
    QString label;
    std::function<void()> choose;
    /// These two are asked only for the items that show, so a list of thousands opens at once.
    std::function<QIcon()> icon{};
    std::function<QString()> help{};
    bool isChosen = false;
};

/// Deletes itself when it closes. Enter takes the best match.
class SearchPicker : public QFrame {
    Q_OBJECT

public:
    enum class Layout { List, Pictures };

    SearchPicker(std::vector<PickerItem> items, QWidget* parent, Layout layout = Layout::List);

    /// Adds a last item, made from whatever has been typed, unless an item has just that label.
    void offerNew(std::function<PickerItem(const QString& typed)> make) { makeNew_ = std::move(make); }
    /// A button under the list.
    void addButton(const QString& objectName, const QIcon& icon, const QString& text, const std::function<void()>& run);
    /// `anchor` is on the screen.
    void popUp(const QRect& anchor, const QString& typed = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow();
    void choose(int row);

    std::vector<PickerItem> items_;
    std::vector<PickerItem> shown_;
    std::function<PickerItem(const QString&)> makeNew_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* help_;
};

} // namespace emberforge
