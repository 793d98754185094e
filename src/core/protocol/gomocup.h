#pragma once

#include "core/rules/rule_numbers.h"
#include "tictactoe/rules.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What both ends of the Gomocup protocol share: our engine, and the game as a manager of others.
namespace tictactoe::gomocup {

// In a BOARD list, a turn on which no mark was made.
inline constexpr Cell passCell{-1, -1};

// "x,y": column, then row.
[[nodiscard]] std::string coordinatesOf(Cell cell);
// With spaces between them.
[[nodiscard]] std::string coordinatesOf(const std::vector<Cell>& cells);
// The cell may be off the board.
[[nodiscard]] std::optional<Cell> cellAt(std::string_view coordinates);

} // namespace tictactoe::gomocup
