#pragma once

#include "core/exercises/prover.h"

#include <vector>

namespace tictactoe {

struct Defences {
    // Moves after which no win was found for the other side. The search ends at the second.
    std::vector<Cell> standing;
    // How many of the moves tried were proved to lose, and in how many moves at most.
    int losing = 0;
    int longestLoss = 0;
};

// Tries the legal moves of the side to move, with so many nodes for each.
[[nodiscard]] Defences findDefences(Prover& prover, Board board, std::uint64_t nodes);

// Whether the move is proved not to lose within so many of the other side's moves. On a board with
// few free cells, it must be proved never to lose.
[[nodiscard]] bool outlasts(Prover& prover, Board board, Cell cell, int moves, std::uint64_t nodes);

// Whether there is one defence, and it outlasts every other move.
[[nodiscard]] bool isOnlyDefence(Prover& prover, const Board& board, const Defences& defences,
                                 std::uint64_t nodes);

} // namespace tictactoe
