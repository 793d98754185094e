#pragma once

#include "core/search/position.h"
#include "core/search/score.h"

#include <vector>

namespace tictactoe::search {

// Whether the side to move must block a line at once.
[[nodiscard]] inline bool facesFour(const Position& position) {
    return position.count(position.waiting(), CellKind::Five) > 0;
}

// Whether the other side is one move from two winning cells.
[[nodiscard]] inline bool facesOpenThree(const Position& position) {
    return position.count(position.waiting(), CellKind::DoubleFour) > 0;
}

// The proved score where the counts of threats alone settle the game, and 0 elsewhere.
[[nodiscard]] inline int evidentScore(const Position& position) {
    const Mark own = position.toMove();
    if (position.count(own, CellKind::Five) > 0) {
        return winIn(position.ply() + 1);
    }
    if (const int fives = position.count(other(own), CellKind::Five); fives > 0) {
        return fives > 1 ? lossIn(position.ply() + 2) : 0;
    }
    if (position.count(own, CellKind::DoubleFour) > 0) {
        return winIn(position.ply() + 3);
    }
    const bool forkWins = position.count(own, CellKind::Fork) > 0 &&
                          position.count(other(own), CellKind::AnyFour) == 0;
    return forkWins ? winIn(position.ply() + 5) : 0;
}

// The same for a move that wins: its proved score, and 0 for any other move.
[[nodiscard]] int evidentWinBy(const Position& position, Spot spot);

// A spot on which `mark` completes a line, or noSpot.
[[nodiscard]] Spot winningSpot(const Position& position, Mark mark);

// The spots on which `mark` makes exactly this threat, which is a four or more.
[[nodiscard]] std::vector<Spot> spotsWithThreat(const Position& position, Mark mark, Threat threat);

// Lists the moves worth a search, unless the side to move faces a four. Against an open three they
// are the blocks and the mover's own fours, and every other move loses in four plies. Otherwise
// they are the active spots.
void listMoves(const Position& position, std::vector<Spot>& moves);

// Adds the live spots that are not active. Any move beyond those is no better than a pass.
void addRemoteMoves(const Position& position, std::vector<Spot>& moves);

// With more free cells than this, trying them all to prove a loss costs too much.
inline constexpr int mostCellsToTryAll = 400;

} // namespace tictactoe::search
