// A game inside the editor, which follows the document's edits.
#pragma once

#include "ui/play/game_session.h"

namespace emberforge {

class Document;

class LiveGame : public GameSession {
    Q_OBJECT

public:
    /// A run of another project than the document's, such as an ability's trial, follows no edits.
    LiveGame(Document& document, Playthrough run);

    Document& document() const { return document_; }
    bool isOfDocument() const { return isOfDocument_; }
    /// Says why if it cannot.
    void restart(const Setup& setup);
    /// The same actions and seed under the present project. It stops just after the first turn that differs.
    void replayWithChanges();

private:
    /// Null, with a remark, if the project has errors.
    std::shared_ptr<const Rules> presentRules();

    Document& document_;
    bool isOfDocument_;
};

} // namespace emberforge
