// The ability editor: an ability's fields and effects, and beside them its area, its description and a way to try it.
#pragma once

#include "ui/abilities/shelf_page.h"

namespace emberforge {

class AreaPreview;
class FieldForm;

/// Each field's editor has the field's key as its objectName, and each effect's card the name "step".
class AbilityPage : public ShelfPage {
    Q_OBJECT

public:
    explicit AbilityPage(Document& document, QWidget* parent = nullptr);

    void reveal(const Path& path, std::optional<Cell> cell) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present() override;
    void commit() override;
    void tryIt();

    FieldForm* form_;
    AreaPreview* preview_;
    QLabel* legend_;
    QLabel* description_;
    QAction* try_;
    bool isShort_ = false;
};

} // namespace emberforge
