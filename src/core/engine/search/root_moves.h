#pragma once

#include "core/engine/position/position.h"
#include "core/engine/search/engine.h"

#include <optional>
#include <vector>

namespace tictactoe::search {

struct RootMoves {
    std::vector<Spot> spots = {};
    // Whether no move that is left out can be better than all of these.
    bool complete = true;
    // The proved score, where no line is possible any more or no move is legal.
    std::optional<int> settled = {};
    // One of the spots, with a score that was proved elsewhere.
    ScoredSpot provedWin = {};
};

// The moves to choose from, of which there is at least one. They are legal, if any move is.
// Needs a free cell.
[[nodiscard]] RootMoves rootMovesOf(const Position& position, const Board& board);

// Where the side to move can complete a line, adds the other moves near the marks.
void addMovesThatMissTheWin(const Position& position, RootMoves& moves);

// Applies what the limits say about the moves to choose from.
void narrowRootMoves(const Position& position, const Board& board, const SearchLimits& limits,
                     RootMoves& moves);

} // namespace tictactoe::search
