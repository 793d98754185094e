#include "tictactoe/rules.h"

namespace tictactoe {

std::string_view ruleName(Rule rule) {
    constexpr std::array<std::string_view, allRules.size()> names = {"freestyle", "exact", "renju",
                                                                     "caro"};
    return names.at(static_cast<std::size_t>(rule));
}

std::optional<Rule> ruleNamed(std::string_view name) {
    for (const Rule rule : allRules) {
        if (ruleName(rule) == name) {
            return rule;
        }
    }
    return std::nullopt;
}

} // namespace tictactoe
