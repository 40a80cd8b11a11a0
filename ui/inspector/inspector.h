// Shows and edits whatever is selected: records, entities of a map, or the project's settings.
#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace emberforge {

class Document;
class FieldForm;
class Path;

/// Each field's editor has the field's key as its objectName.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Adds a section at the bottom, below the fields and the uses. It follows the selection by itself.
    void addSection(QWidget* section);
    /// The same below all that scrolls, where it stays in view.
    void addFooter(QWidget* footer);
    /// Says whether the page in front shows the record at a path, so that no link leads to where the designer is.
    void setIsInFront(std::function<bool(const Path&)> isInFront);
    QSize sizeHint() const override;

private:
    void present();
    void presentHeader();
    void reveal(const Path& path);

    Document& document_;
    QLabel* empty_;
    QWidget* header_;
    QToolButton* picture_;
    QLabel* title_;
    QLabel* subtitle_;
    QToolButton* rename_;
    QLabel* description_;
    QLabel* problem_;
    QPushButton* open_;
    FieldForm* form_;
    QBoxLayout* sections_;
    QScrollArea* scroll_;
    std::function<bool(const Path&)> isInFront_;
};

} // namespace emberforge
