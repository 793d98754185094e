#include "core/coach/review.h"

#include "core/coach/hindsight.h"

#include <algorithm>

namespace tictactoe {
namespace {

ReviewedMove judgeExactly(const Board& board, Cell cell) {
    const std::vector<MoveValue> values = solvedValues(board);
    const auto played = std::find_if(values.begin(), values.end(),
                                     [&](const MoveValue& value) { return value.cell == cell; });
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

std::optional<int> keyMoveOf(const std::vector<ReviewedMove>& moves) {
    const auto lastOf = [&](auto&& matches) -> std::optional<int> {
        const auto found = std::find_if(moves.rbegin(), moves.rend(), matches);
        return found == moves.rend() ? std::nullopt
                                     : std::optional(static_cast<int>(moves.rend() - found) - 1);
    };
    if (moves.empty() || moves.back().judgement != Judgement::Wins) {
        return lastOf([](const ReviewedMove& move) {
            return move.judgement == Judgement::Loses || move.judgement == Judgement::LetsWinGo;
        });
    }
    const Mark loser = other(moves.back().mover);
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

std::optional<Review> reviewGame(const Game& game, const Budget& budget,
                                 const std::function<void(int, int)>& progress) {
    Board board = game.board();
    const int total = board.moveCount();
    Hindsight hindsight({.memoryBytes = budget.memoryBytes, .stop = budget.stop});
    Review review;
    // From the end, so that each search knows what came of the move.
    while (!board.moves().empty()) {
        const Cell cell = board.moves().back();
        board.undo();
        review.moves.push_back(hardIsExact(board.rules()) ? judgeExactly(board, cell)
                                                          : hindsight.judge(board, cell));
        if (budget.stopped()) {
            return std::nullopt;
        }
        if (progress) {
            progress(total - board.moveCount(), total);
        }
    }
    std::reverse(review.moves.begin(), review.moves.end());
    review.keyMove = keyMoveOf(review.moves);
    return review;
}

} // namespace tictactoe
