#pragma once

#include "tictactoe/board.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe {

enum class Illegal : std::uint8_t { OffBoard, Taken, Forbidden, NotInPlay };

// Why the side to move may not play the cell. Empty if it may.
[[nodiscard]] std::optional<Illegal> whyIllegal(const Board& board, Cell cell);
[[nodiscard]] bool isLegal(const Board& board, Cell cell);
[[nodiscard]] bool hasLegalCell(const Board& board);

// What a player picks from, in reading order: the legal cells, or in renju all free ones if
// none is legal.
[[nodiscard]] std::vector<Cell> playableCells(const Board& board);

// The legal cells in reading order. With more than 400 free, only those within a line's length of
// a mark, or of the centre of an empty board.
[[nodiscard]] std::vector<Cell> cellsWorthTrying(const Board& board);

} // namespace tictactoe
