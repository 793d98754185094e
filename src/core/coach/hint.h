#pragma once

#include "core/coach/analysis.h"

#include <cstdint>
#include <vector>

namespace tictactoe {

enum class HintReason : std::uint8_t {
    // It completes `lines`.
    Wins,
    // The other side would complete `lines` here, and nowhere else.
    Blocks,
    // It makes two cells to win on, on `lines`, and the other side cannot win first.
    MakesFork,
    // The other side could make a fork on `lines`, and after this move can make none.
    StopsFork,
    // Proved, in outlook.movesToEnd() moves of one's own, this one included.
    StartsForcedWin,
    KeepsDraw,
    // The game is lost, and no move lasts longer than this one's outlook.movesToEnd().
    HoldsOutLongest,
    // The game is proved lost, but that this move lasts longest is only an estimate.
    ResistsBest,
    // Nothing is proved.
    BestEstimate,
};

struct Hint {
    Cell cell;
    HintReason reason = HintReason::BestEstimate;
    std::vector<Line> lines = {};
    Outlook outlook = {};
};

// For the side to move; needs an unfinished game. Up to 4×4 it is a best move. The reason is true
// even when the budget cuts the search short.
[[nodiscard]] Hint hintFor(const Board& board, const Budget& budget = {});

} // namespace tictactoe
