// A formula is refused with a reason, or has a value that its text, its dice and its odds agree on.
#include "core/model/formulas.h"

#include "core/base/dice.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace emberforge::fuzz {

namespace {

class AnyFight final : public Environment {
public:
    AnyFight() { fuel = 1000; }
    Number read(Variable variable) override { return variable.term + variable.subject - 3; }
    std::uint64_t roll(std::uint64_t count) override { return dice_.below(count); }

private:
    SeededDice dice_{Seed{1}};
};

void requireOddsFit(const Expression& formula) {
    AnyFight rolled;
    AnyFight listed;
    const Number value = formula.evaluate(rolled);
    const Spread spread = formula.spread(listed);
    if (spread.empty() || value.isFault()) {
        return;
    }
    const double total = std::transform_reduce(spread.begin(), spread.end(), 0.0, std::plus(),
                                               [](const Share& share) { return share.chance; });
    require(std::abs(total - 1) < 1e-6, "the chances add up to 1");
    require(std::ranges::find(spread, value, &Share::value) != spread.end(), "what is rolled is among the odds");
}

void run(std::string_view text) {
    const Project& project = samples().at("tiered-dungeon").project();
    Formulas known(project);
    const Result<Expression> formula = known.formula(text);
    if (!formula) {
        require(!formula.error().message.empty(), "a refusal has its reason");
    } else if (!formula->isConstant()) {
        requireOddsFit(*formula);
    } else if (const Number value = formula->constant(); !value.isFault()) {
        require(parseLiteral(text).value_or(value) == value, "a literal reads the same by the short way");
        const Result<Expression> again = known.formula(value.toExactText());
        require(again && again->isConstant() && again->constant() == value, "a number's exact text reads back");
    }
}

std::vector<std::string> seeds() {
    std::set<std::string> texts;
    for (const Function& function : functions()) {
        texts.insert(fmt::format("{}(roll(1, 6){})", function.name,
                                 std::string_view(", 2, 3.5").substr(0, 3 * (function.fewestArguments - 1))));
    }
    for (const auto& [name, store] : samples()) {
        forEachOwner(store.project(), [&](const Owner& owner) {
            for (const Field* field : owner.fields) {
                if (const std::string_view text = owner.view.text(*field); parseFormula(text)) {
                    texts.emplace(text);
                }
            }
        });
    }
    return {texts.begin(), texts.end()};
}

} // namespace

const Target formulas{"formulas", run, seeds};

} // namespace emberforge::fuzz
