#include "core/study/set_up.h"

#include "core/rules/positions.h"

namespace tictactoe {

std::optional<SetUpFault> faultOfSetUp(const Board& board) {
    for (const Cell cell : board.moves()) {
        const Mark mark = ownerOf(board, cell);
        if (board.wins(cell, mark)) {
            return mark == Mark::X ? SetUpFault::XHasWon : SetUpFault::OHasWon;
        }
    }
    return board.isFull() ? std::optional(SetUpFault::Full) : std::nullopt;
}

} // namespace tictactoe
