#include "core/rules/rule_numbers.h"

namespace tictactoe::gomocup {

int numberOfRule(Rule rule) {
    switch (rule) {
    case Rule::Exact:
        return 1;
    case Rule::Renju:
        return 4;
    case Rule::CaroOverline:
        return 8;
    case Rule::Caro:
        return 9;
    case Rule::Freestyle:
        break;
    }
    return 0;
}

std::optional<Rule> ruleNumbered(std::int64_t number) {
    for (const Rule rule :
         {Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::CaroOverline, Rule::Caro}) {
        if (numberOfRule(rule) == number) {
            return rule;
        }
    }
    return std::nullopt;
}

} // namespace tictactoe::gomocup
