#pragma once

#include "support/boards.h"

#include <vector>

namespace tictactoe {

// X wins in three, by a four and an open three on {4, 4}.
inline Board fourThreeOn(int size) {
    return boardWith(rulesOf(size, 5), {{4, 1}, {4, 2}, {4, 3}, {2, 4}, {3, 4}},
                     {{4, 0}, {3, 3}, {2, 5}, {5, 6}, {6, 2}});
}

} // namespace tictactoe
