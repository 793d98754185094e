#pragma once

#include "core/coach/analysis.h"

namespace tictactoe {

// The moves, or pairs of a move and a reply, after which the game is most level. Each row's line is
// just those, and its outlook an estimate for the side to move now. Many get a glance, and ever
// fewer an ever longer look, until the budget is stopped.
[[nodiscard]] Analysis inquireAfterBalance(Engine& engine, const Board& board,
                                           const AnalysisRequest& request, const Budget& budget,
                                           const AnalysisListener& listener);

} // namespace tictactoe
