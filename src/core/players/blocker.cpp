#include "core/players/blocker.h"

#include "core/rules/legality.h"
#include "core/rules/windows.h"

namespace tictactoe {

Cell Blocker::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    const std::vector<Cell> urgent = urgentCells(board);
    return urgent.empty() ? random.pick(playableCells(board)) : random.pick(urgent);
}

} // namespace tictactoe
