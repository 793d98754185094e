#pragma once

#include "core/coach/review.h"

#include <optional>

namespace tictactoe {

// From the move's two outlooks, whether proved or estimated, and its better move.
[[nodiscard]] Judgement judgementOf(const ReviewedMove& move);

// Judges the moves of one game on a board too large to solve, from the last to the first.
class Hindsight {
public:
    explicit Hindsight(const Budget& budget) : budget_(budget) {}

    // `board` is the position before the move.
    [[nodiscard]] ReviewedMove judge(const Board& board, Cell cell);

private:
    [[nodiscard]] MoveValue bestMove(const Board& board, std::chrono::milliseconds effort);
    [[nodiscard]] Outlook outlookAfter(Board board, Cell cell, std::chrono::milliseconds effort);
    [[nodiscard]] std::optional<MoveValue> bestAlternative(const Board& board, MoveValue suggested,
                                                           const MoveValue& played);

    Budget budget_;
    Engine engine_;
    // How the move to be judged next stands, going by the moves after it.
    std::optional<Outlook> foreseen_;
    int closeLooksTaken_ = 0;
};

} // namespace tictactoe
