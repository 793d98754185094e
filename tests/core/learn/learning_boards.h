#pragma once

#include "support/boards.h"

#include <vector>

namespace tictactoe {

inline Board boardWith(Rules rules, const std::vector<Cell>& xs, const std::vector<Cell>& os,
                       Mark toMove = Mark::X) {
    Board board(rules);
    for (const Cell cell : xs) {
        put(board, cell, Mark::X);
    }
    for (const Cell cell : os) {
        put(board, cell, Mark::O);
    }
    board.setToMove(toMove);
    return board;
}

// X wins in three, by a four and an open three on {4, 4}.
inline Board fourThreeOn(int size) {
    return boardWith(rulesOf(size, 5), {{4, 1}, {4, 2}, {4, 3}, {2, 4}, {3, 4}},
                     {{4, 0}, {3, 3}, {2, 5}, {5, 6}, {6, 2}});
}

} // namespace tictactoe
