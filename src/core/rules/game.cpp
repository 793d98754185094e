#include "tictactoe/game.h"

namespace tictactoe {

std::optional<Outcome> Game::outcome() const {
    if (!winningLines_.empty()) {
        return winFor(other(board_.toMove()));
    }
    return board_.isFull() ? std::optional(Outcome::Draw) : std::nullopt;
}

std::optional<MoveError> Game::play(Cell cell) {
    if (outcome()) {
        return MoveError::GameOver;
    }
    if (!rules().contains(cell)) {
        return MoveError::OffBoard;
    }
    if (!board_.isFree(cell)) {
        return MoveError::Taken;
    }
    winningLines_ = board_.winningLines(cell, board_.toMove());
    board_.play(cell);
    return std::nullopt;
}

bool Game::undo() {
    if (board_.moves().empty()) {
        return false;
    }
    board_.undo();
    winningLines_.clear();
    return true;
}

} // namespace tictactoe
