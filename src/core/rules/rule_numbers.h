#pragma once

#include "tictactoe/rules.h"

#include <cstdint>
#include <optional>

namespace tictactoe::gomocup {

// Gomocup's numbers for the rules, as in INFO rule and in its game records.
[[nodiscard]] int numberOfRule(Rule rule);
[[nodiscard]] std::optional<Rule> ruleNumbered(std::int64_t number);

} // namespace tictactoe::gomocup
