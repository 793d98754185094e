#pragma once

#include "tictactoe/board.h"

#include <vector>

namespace tictactoe {

// The free cells that are forbidden to X, whoever is to move, in reading order.
[[nodiscard]] std::vector<Cell> forbiddenCells(const Board& board);

} // namespace tictactoe
