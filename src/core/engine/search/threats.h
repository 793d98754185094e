#pragma once

#include "core/engine/position/position.h"
#include "core/engine/position/score.h"
#include "core/rules/winning.h"

#include <array>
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

// The first spot in a direction from `spot` that does not hold `mark`.
[[nodiscard]] inline int spotPastRun(const Position& position, int spot, int step, Mark mark) {
    do {
        spot += step;
    } while (position.at(spot) == contentOf(mark));
    return spot;
}

// A spot on which `mark` completes a line, or noSpot.
[[nodiscard]] Spot winningSpot(const Position& position, Mark mark);

// The legal moves that leave the other side no winning cell. There are two where caro lets a line
// be enclosed instead.
struct FourBlocks {
    std::array<Spot, 2> spots = {};
    int count = 0;

    [[nodiscard]] auto begin() const { return spots.begin(); }
    [[nodiscard]] auto end() const { return spots.begin() + count; }
};

// Needs a side to move that faces a four.
[[nodiscard]] FourBlocks findBlocksOfFour(const Position& position);

// The same but faster, where the score is known not to be evident.
[[nodiscard]] inline FourBlocks blocksOfFour(const Position& position) {
    return position.rules().rule() == Rule::Freestyle
               ? FourBlocks{{winningSpot(position, position.waiting())}, 1}
               : findBlocksOfFour(position);
}

// Whether a fork of the side to move wins by force. In renju X's three may lead only to a foul,
// and O's needs X to have a move left, or the game is drawn.
[[nodiscard]] inline bool forkWouldWin(const Position& position) {
    return position.count(position.waiting(), CellKind::AnyFour) ==
               position.spareCount(position.waiting()) &&
           (!canFoul(position.rules(), Mark::X) ||
            (position.toMove() == Mark::O && position.hasSafeSpots(2)));
}

// Whether renju leaves X without a move, which is a draw unless it faces a four.
[[nodiscard]] inline bool hasOnlyFouls(const Position& position) {
    return canFoul(position.rules(), position.toMove()) && position.isStuck();
}

// The proved score where the counts of threats alone settle the game, and 0 elsewhere.
[[nodiscard]] inline int evidentScore(const Position& position) {
    const Mark own = position.toMove();
    if (position.count(own, CellKind::Five) > 0) {
        return position.vouchedFor(winIn(position.ply() + 1));
    }
    if (const int fives = position.count(other(own), CellKind::Five); fives > 0) {
        const bool canBlock = position.rules().rule() == Rule::Freestyle
                                  ? fives == 1
                                  : findBlocksOfFour(position).count > 0;
        return canBlock ? 0 : position.vouchedFor(lossIn(position.ply() + 2));
    }
    if (position.count(own, CellKind::DoubleFour) > 0) {
        return position.vouchedFor(winIn(position.ply() + 3));
    }
    const bool forkWins = position.count(own, CellKind::Fork) > 0 && forkWouldWin(position);
    return forkWins ? position.vouchedFor(winIn(position.ply() + 5)) : 0;
}

// The same for a move that wins: its proved score, and 0 for any other move.
[[nodiscard]] int evidentWinBy(const Position& position, Spot spot);

// The spots on which `mark` makes exactly this threat, which is a four or more.
[[nodiscard]] std::vector<Spot> spotsWithThreat(const Position& position, Mark mark, Threat threat);

// Lists the moves worth a search, unless the side to move faces a four. Against an open three they
// are the blocks and the mover's own fours, and every other move loses in four plies. Otherwise
// they are the active spots. Forbidden spots are among them.
void listMoves(const Position& position, std::vector<Spot>& moves);

// Adds the other spots that a proof must try. In freestyle those are the live ones, as any other
// move is no better than a pass, and a pass no better than a move. Under the clubs' rules a mark
// can hurt its owner, so they are all the free ones.
void addRemoteMoves(const Position& position, std::vector<Spot>& moves);

// With more free cells than this, trying them all to prove a loss costs too much, except against
// the root's move.
inline constexpr int mostCellsToTryAll = 400;

} // namespace tictactoe::search
