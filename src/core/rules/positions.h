#pragma once

#include "core/rules/symmetry.h"
#include "tictactoe/game.h"

#include <optional>

namespace tictactoe {

// Needs a marked cell.
[[nodiscard]] inline Mark ownerOf(const Board& board, Cell cell) {
    return board.holds(cell, Mark::X) ? Mark::X : Mark::O;
}

[[nodiscard]] inline int freeCellCount(const Board& board) {
    return board.rules().cellCount() - static_cast<int>(board.marks().size());
}

// Needs a free cell.
[[nodiscard]] Board boardAfter(Board board, Cell cell);
// The same marks, with the other side to move.
[[nodiscard]] Board passed(Board board);

// Turned or mirrored, with the marks in the same order. It has no past.
[[nodiscard]] Board imageOf(const Board& board, Symmetry symmetry);

// The same position without its past: the marks that have gone, and so any repetition.
[[nodiscard]] Board withoutPast(const Board& board);
// With the same size and side to move, whatever the rule, and whatever the order of the marks
// unless that is part of the position.
[[nodiscard]] bool haveSameMarks(const Board& left, const Board& right);
// Whether X began and the sides took turns, which a set-up or a pass upsets.
[[nodiscard]] bool wasPlayedInTurns(const Board& board);
// A game that makes these marks in turns. Empty if they do not add up, or it would end too soon.
[[nodiscard]] std::optional<Game> gameLeadingTo(const Board& board);

} // namespace tictactoe
