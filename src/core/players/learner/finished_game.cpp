#include "core/players/learner/finished_game.h"

#include "core/rules/windows.h"

#include <algorithm>

namespace tictactoe {

std::optional<FinishedGame> FinishedGame::of(const Game& game) {
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome && anyLinePossible(game.board())) {
        return std::nullopt;
    }
    FinishedGame finished{game.board(), std::nullopt};
    Board& board = finished.board;
    if (outcome && outcome != Outcome::Draw) {
        finished.winner = outcome == Outcome::XWins ? Mark::X : Mark::O;
    }
    if (game.foul() && board.toMove() == Mark::O) {
        board.undo();
        finished.boardDecides = false;
    }
    finished.firstMove = board.moveCount();
    for (Mark mover = other(board.toMove());
         finished.firstMove > game.setUpCount() &&
         board.holds(board.moves()[finished.firstMove - 1], mover);
         mover = other(mover)) {
        --finished.firstMove;
    }
    return finished;
}

bool marksTellTurn(const Board& board) {
    const auto xs =
        std::ranges::count_if(board.moves(), [&](Cell cell) { return board.holds(cell, Mark::X); });
    return 2 * xs - board.moveCount() == (board.toMove() == Mark::X ? 0 : 1);
}

} // namespace tictactoe
