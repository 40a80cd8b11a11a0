// The popups in which a field's value is chosen rather than typed.
#pragma once

#include "ui/fields/field_binding.h"
#include "ui/fields/search_picker.h"

namespace emberforge {

/// Is given the record, and the project that has it: the document's own, or one to which it has just been added.
using ChooseRecord = std::function<void(const Project& project, const Id& record)>;

struct RecordOffer {
    TableKind table{};
    ChooseRecord choose;
    /// These are ticked.
    std::vector<Id> chosen{};
    /// Whether the list starts with None, whose id is empty.
    bool offersNone = false;
    /// By default, all but templates.
    std::function<bool(const RecordView&)> admits{};
};

/// Its last item makes a new record on the spot.
SearchPicker* recordPicker(Document& document, const RecordOffer& offer, QWidget* parent);

/// Whether pickValue has a popup for it.
bool isPicked(const Field& field);
/// A written tactic by its name, or one of the two built-in ways to play a duel.
QString tacticLabel(const Id& tactic);
/// `anchor` is on the screen, and `typed` starts the search. In a list of records, a choice adds or removes one.
void pickValue(const FieldBinding& binding, QWidget* parent, const QRect& anchor, const QString& typed = {});

} // namespace emberforge
