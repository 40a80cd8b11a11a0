// Ties an editor to one field of one or several records, entities or steps, and turns its input into undo steps.
#pragma once

#include "core/model/owner.h"
#include "ui/document/document.h"

namespace emberforge {

/// It goes by paths, so a copy stays good however the project changes. Each edit is for all its owners, or none.
class FieldBinding {
public:
    FieldBinding(Document& document, std::shared_ptr<const Selection> owners, std::string_view key)
        : document_(&document), owners_(std::move(owners)), key_(key) {}
    FieldBinding(Document& document, const Path& field);

    Document& document() const { return *document_; }
    const Project& project() const { return document_->project(); }
    const Selection& owners() const { return *owners_; }
    std::vector<Path> paths() const;
    /// The field of the first owner, in the present project.
    Result<FieldAt> first() const;

    /// What entering the text would give the first owner: "= 12" for a formula or a change, else nothing.
    Result<QString> preview(const QString& typed) const;
    /// As enterTyped. The caller explains a failure.
    Result<void> enter(const QString& typed, Gesture gesture = Gesture::None) const;
    /// The same, starting from a project that has gained what the text names. A failure is announced.
    void choose(const Project& base, std::string_view text) const;
    /// Installs a project in which the field has changed.
    void apply(Result<Project> edited) const;
    /// Back to the inherited value, or the default.
    void reset() const;

    friend bool operator==(const FieldBinding& a, const FieldBinding& b) {
        return a.key_ == b.key_ && (a.owners_ == b.owners_ || *a.owners_ == *b.owners_);
    }

private:
    /// Fills a pattern's %1 with the field, and its %2 with the owners.
    QString labelled(const QString& pattern) const;

    Document* document_;
    std::shared_ptr<const Selection> owners_;
    std::string key_;
};

} // namespace emberforge
