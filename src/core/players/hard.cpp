#include "core/players/hard.h"

#include "core/players/medium.h"
#include "core/rules/windows.h"
#include "core/search/solver.h"

namespace tictactoe {

std::vector<Cell> Hard::perfectMoves(const Board& board) {
    // Against a fork every move loses as fast, but one that does not even block looks like a bug.
    const std::vector<Cell> urgent = urgentCells(board);
    return urgent.empty() ? Solver(board.rules()).bestMoves(board) : urgent;
}

Cell Hard::choose(const Board& board, Random& random, const Budget& budget) {
    const Cell cell = hardIsExact(board.rules()) ? random.pick(perfectMoves(board))
                                                 : Medium().choose(board, random, budget);
    report_ = {.best = {cell}, .depth = strength_};
    return cell;
}

} // namespace tictactoe
