// Colours a tactic, by the tokens that its parser sees.
#pragma once

#include <QSyntaxHighlighter>

namespace emberforge {

class TacticHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace emberforge
