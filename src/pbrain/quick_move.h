#pragma once

#include "tictactoe/board.h"

namespace tictactoe::pbrain {

// A legal move in microseconds, for a clock that cannot pay for a search. It looks only along the
// lines through the last two marks: it wins, blocks, or else goes where the runs are longest.
// Needs a free cell.
[[nodiscard]] Cell quickMove(const Board& board);

} // namespace tictactoe::pbrain
