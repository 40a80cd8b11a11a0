// No fighter's formulas lead back to themselves.
#include "core/checks/survey.h"
#include "core/model/formulas.h"

#include <set>

namespace emberforge {

namespace {

/// The fields that formulas read through self, target and weapon, with those that each of them reads in turn.
class FighterFields {
public:
    using Node = std::pair<Term, std::uint32_t>;

    void add(Formulas& formulas, const RecordView& record, Term term) {
        const FieldList all = formulas.project().schema().fields(*record.table());
        for (std::uint32_t position = 0; position < all.size(); ++position) {
            const std::string_view text =
                record.origin(*all[position]) == Origin::Own ? record.text(*all[position]) : "";
            const auto bound = all[position]->live && !text.empty() && !parseLiteral(text)
                                   ? formulas.field(record, *all[position], record).value_or(std::nullopt)
                                   : std::nullopt;
            if (bound) {
                bound->reads([&](Variable read) {
                    if (termOf(read) == Term::ActorField || termOf(read) == Term::WeaponField) {
                        reads_[{term, position}].try_emplace({termOf(read), read.index},
                                                             RecordKey{*record.table(), record.recordId()}.path() /
                                                                 all[position]->key);
                    }
                    return false;
                });
            }
        }
    }

    /// The fields whose formula leads back to that same field.
    std::vector<Path> circular() const {
        std::vector<Path> found;
        for (const auto& [node, reads] : reads_) {
            for (const auto& [read, path] : reads) {
                if (std::set<Node> seen; leadsTo(read, node, seen)) {
                    found.push_back(path);
                    break;
                }
            }
        }
        return found;
    }

private:
    bool leadsTo(Node from, Node goal, std::set<Node>& seen) const {
        const auto reads = reads_.find(from);
        return from == goal ||
               (reads != reads_.end() && seen.insert(from).second &&
                std::ranges::any_of(reads->second, [&](const auto& read) { return leadsTo(read.first, goal, seen); }));
    }

    std::map<Node, std::map<Node, Path>> reads_;
};

} // namespace

void checkCircularFormulas(Survey& survey) {
    const Project& project = survey.project();
    Formulas formulas(project);
    FighterFields fighters;
    for (const auto& [table, term] :
         {std::pair(TableKind::Weapons, Term::WeaponField), std::pair(TableKind::Actors, Term::ActorField)}) {
        for (const Record& record : project.table(table).records()) {
            fighters.add(formulas, RecordView(project, table, record), term);
        }
    }
    for (const Path& path : fighters.circular()) {
        // Only a warning: which records meet in a fight is not known here.
        survey.report(
            {.message = "the formula can be circular: through self, target or weapon it may lead back to this field",
             .path = path,
             .severity = Severity::Warning});
    }
}

} // namespace emberforge
