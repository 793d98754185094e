#pragma once

#include "core/engine/position/position.h"

#include <optional>
#include <vector>

namespace tictactoe::search {

struct RootMoves {
    std::vector<Spot> spots = {};
    // Whether no move that is left out can be better than all of these.
    bool complete = true;
    // The proved score, where no line is possible any more or no move is legal.
    std::optional<int> settled = {};
};

// The moves to choose from, of which there is at least one. They are legal, if any move is.
// Needs a free cell.
[[nodiscard]] RootMoves rootMovesOf(const Position& position, const Board& board);

// Where the side to move can complete a line, adds the other moves near the marks.
void addMovesThatMissTheWin(const Position& position, RootMoves& moves);

} // namespace tictactoe::search
