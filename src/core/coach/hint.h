#pragma once

#include "core/coach/analysis.h"

#include <cstdint>
#include <vector>

namespace tictactoe {

enum class HintReason : std::uint8_t {
    // It completes `lines`.
    Wins,
    // The other side would complete `lines`, and after this move can complete none.
    Blocks,
    // It makes two cells to win on, on `lines`, and the other side cannot win first.
    MakesFork,
    // The other side could make a fork on `lines`, and after this move can make none.
    StopsFork,
    // Proved, in outlook.movesToEnd() moves of one's own, this one included. `lines` is set only
    // for a four whose block renju forbids.
    StartsForcedWin,
    KeepsDraw,
    // The game is lost, and no move lasts longer than this one's outlook.movesToEnd().
    HoldsOutLongest,
    // The game is proved lost, but that this move lasts longest is only an estimate.
    ResistsBest,
    // Nothing is proved.
    BestEstimate,
};

// What a move in a lost position stands in the way of, on the hint's `lines`.
enum class Blocked : std::uint8_t { Nothing, Line, Fork };

struct Hint {
    Cell cell;
    HintReason reason = HintReason::BestEstimate;
    std::vector<Line> lines = {};
    Outlook outlook = {};
    // Only for HoldsOutLongest and ResistsBest.
    Blocked blocked = Blocked::Nothing;
};

// For the side to move; needs an unfinished game. Up to 4×4 it is a best move. The reason is true
// even when the budget cuts the search short. It is drawn from the first part of the analysis, so
// whatever it proves, the analysis ends with as well.
[[nodiscard]] Hint hintFor(const Board& board, const Budget& budget = {});

// The analysis's best move; of several proved equal, the first with the most to teach. Needs a
// move.
[[nodiscard]] Hint hintFrom(const Board& board, const Analysis& analysis);

// The most telling of the reasons that are true of a best move.
[[nodiscard]] Hint explainMove(const Board& board, const MoveValue& move);

} // namespace tictactoe
