#pragma once

#include "core/coach/staged_search.h"

// Both go on until the answer is final or the budget is stopped.

namespace tictactoe {

// Its one row is the fastest win that was found, by fours or by threats as the request says.
[[nodiscard]] Analysis inquireAfterWin(ProofSearch& proofs, const Board& board,
                                       const AnalysisRequest& request, const Budget& budget,
                                       const AnalysisListener& listener);

// Once the other side is proved to win after a pass, its rows are all the moves that are not
// refuted, best first.
[[nodiscard]] Analysis inquireAfterDefences(Searchers& searchers, const Board& board,
                                            const AnalysisRequest& request, const Budget& budget,
                                            const AnalysisListener& listener);

} // namespace tictactoe
