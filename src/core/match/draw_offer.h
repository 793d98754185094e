#pragma once

#include "tictactoe/player.h"

namespace tictactoe {

// Whether a computer agrees to the draw that the side to move offers: not before the game has taken
// shape, and not while it stands better. Needs an unfinished game.
[[nodiscard]] bool acceptsDraw(const Board& board, const Budget& budget = {});

} // namespace tictactoe
