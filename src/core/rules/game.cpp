#include "tictactoe/game.h"

namespace tictactoe {

Game Game::from(const Board& start) {
    Game game;
    game.board_ = start;
    game.setUpCount_ = start.moveCount();
    return game;
}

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

bool Game::pass() {
    if (outcome()) {
        return false;
    }
    board_.setToMove(other(board_.toMove()));
    return true;
}

bool Game::undo() {
    if (board_.moveCount() == setUpCount_) {
        return false;
    }
    board_.undo();
    winningLines_.clear();
    return true;
}

} // namespace tictactoe
