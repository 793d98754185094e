#include "core/coach/review.h"

#include "core/coach/move_judge.h"

#include <algorithm>

namespace tictactoe {
namespace {

ReviewedMove judgeExactly(const Board& board, Cell cell) {
    const std::vector<MoveValue> values = solvedValues(board);
    const auto played = std::ranges::find(values, cell, &MoveValue::cell);
    ReviewedMove move{.mover = board.toMove(),
                      .cell = cell,
                      .proved = true,
                      .played = played->outlook,
                      .best = values.front().outlook};
    if (move.best != move.played) {
        move.better = values.front().cell;
    }
    move.judgement = judgementOf(move);
    return move;
}

std::optional<int> keyMoveOf(const std::vector<ReviewedMove>& moves,
                             std::optional<Outcome> outcome) {
    const auto lastOf = [&](auto&& matches) -> std::optional<int> {
        const auto found = std::find_if(moves.rbegin(), moves.rend(), matches);
        return found == moves.rend() ? std::nullopt
                                     : std::optional(static_cast<int>(moves.rend() - found) - 1);
    };
    if (!outcome || outcome == Outcome::Draw) {
        return lastOf([](const ReviewedMove& move) { return move.isBlunder(); });
    }
    const Mark loser = outcome == Outcome::XWins ? Mark::O : Mark::X;
    // A game can also slide away by estimates alone, with no one move that is seen to lose it.
    for (const Judgement sought : {Judgement::Loses, Judgement::LetsWinGo, Judgement::Mistake}) {
        if (const auto key = lastOf([&](const ReviewedMove& move) {
                return move.mover == loser && move.judgement == sought;
            })) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace

ReviewSummary Review::summaryOf(Mark mark) const {
    ReviewSummary summary;
    for (const ReviewedMove& move : moves) {
        if (move.mover != mark) {
            continue;
        }
        if (move.isGood()) {
            ++(move.judgement == Judgement::Good ? summary.good : summary.best);
        } else if (move.isMistake()) {
            ++(move.isBlunder() ? summary.blunders : summary.mistakes);
        }
    }
    return summary;
}

std::optional<Review> reviewGame(const Game& game, const Budget& budget,
                                 const std::function<void(int, int)>& progress) {
    Board board = game.board();
    const int total = board.moveCount() - game.setUpCount();
    MoveJudge judge({.memoryBytes = budget.memoryBytes, .stop = budget.stop});
    Review review;
    // From the end, so that each search knows what came of the move.
    while (board.moveCount() > game.setUpCount()) {
        const Cell cell = board.moves().back();
        board.undo();
        review.moves.push_back(hardIsExact(board.rules()) ? judgeExactly(board, cell)
                                                          : judge.judge(board, cell));
        if (budget.stopped()) {
            return std::nullopt;
        }
        if (progress) {
            progress(static_cast<int>(review.moves.size()), total);
        }
    }
    std::ranges::reverse(review.moves);
    review.keyMove = keyMoveOf(review.moves, game.outcome());
    return review;
}

ReviewedMove judgeMove(const Board& before, Cell cell, const Budget& budget,
                       const std::optional<ReviewedMove>& reviewed) {
    if (hardIsExact(before.rules())) {
        return judgeExactly(before, cell);
    }
    MoveJudge judge({.memoryBytes = budget.memoryBytes, .stop = budget.stop});
    return reviewed ? judge.judgeBeside(before, cell, *reviewed) : judge.judge(before, cell);
}

} // namespace tictactoe
