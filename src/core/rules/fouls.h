#pragma once

#include "tictactoe/board.h"

#include <vector>

namespace tictactoe {

// The free cells that are forbidden to X, whoever is to move, in reading order.
[[nodiscard]] std::vector<Cell> forbiddenCells(const Board& board);

// Whether the cell is free, and no foul for the side to move.
[[nodiscard]] bool isLegal(const Board& board, Cell cell);
[[nodiscard]] bool hasLegalCell(const Board& board);

// What a player picks from, in reading order: the legal cells, or all free ones if none is legal.
[[nodiscard]] std::vector<Cell> playableCells(const Board& board);

} // namespace tictactoe
