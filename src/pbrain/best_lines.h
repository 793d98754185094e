#pragma once

#include "core/engine/search/engine.h"
#include "pbrain/settings.h"

namespace tictactoe::pbrain {

// The best few moves, for YXNBEST. Needs an unfinished game and a positive count.
[[nodiscard]] SearchProgress bestLines(const Board& board, int count, const Settings& settings,
                                       Budget budget, const ProgressListener& listener);

} // namespace tictactoe::pbrain
