// The control for one field of a form. There is one class for each way of editing, chosen by the field's kind.
#pragma once

#include "ui/fields/field_binding.h"

namespace emberforge {

/// What a form shows for a field. It points into the project, so it is not kept.
struct FieldState {
    /// The first of the form's owners.
    const Owner& owner;
    const Field& field;
    /// The owners differ in this field.
    bool isMixed = false;
};

/// Whether the cards of a list of steps start open.
enum class Cards { Open, Folded };

class FieldEditor : public QObject {
    Q_OBJECT

public:
    /// Its control is a child of `parent`.
    static std::unique_ptr<FieldEditor> make(const FieldBinding& binding, const Field& field, Cards cards,
                                             QWidget* parent);
    explicit FieldEditor(FieldBinding binding) : binding_(std::move(binding)) {}

    /// The one that takes input, and bears the field's key as its name.
    virtual QWidget* control() const = 0;
    /// What the form lays out: the control, or a panel around it.
    virtual QWidget* widget() const { return control(); }
    virtual bool wantsWholeWidth() const { return false; }
    /// All its text if the control is too narrow to show it; otherwise empty.
    virtual QString textOutOfSight() const { return {}; }

    const FieldBinding& binding() const { return binding_; }
    void present(const FieldBinding& binding, const FieldState& state);

    /// What has been typed but not entered would give this; none while nothing has been.
    virtual std::optional<Result<QString>> draft() const { return std::nullopt; }
    /// Enters what has been typed. A wrong entry stays.
    virtual void commit() {}
    /// Lets go of what has been typed, as the editor leaves its owners. It reaches them once the document is at rest.
    virtual void leave() {}

signals:
    void draftChanged();

protected:
    virtual void show(const FieldState& state) = 0;

private:
    FieldBinding binding_;
};

} // namespace emberforge
