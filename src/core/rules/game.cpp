#include "tictactoe/game.h"

#include "core/rules/legality.h"

namespace tictactoe {

Game Game::from(const Board& start) {
    Game game;
    game.board_ = start;
    game.setUpCount_ = start.moveCount();
    game.endIfStuck();
    return game;
}

std::optional<Outcome> Game::outcome() const {
    if (!winningLines_.empty()) {
        return winFor(other(board_.toMove()));
    }
    if (foul_) {
        return Outcome::OWins;
    }
    return stuck_ ? std::optional(Outcome::Draw) : std::nullopt;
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
    foul_ = board_.foulAt(cell, board_.toMove());
    board_.play(cell);
    endIfStuck();
    return std::nullopt;
}

bool Game::pass() {
    if (outcome()) {
        return false;
    }
    board_.setToMove(other(board_.toMove()));
    endIfStuck();
    return true;
}

bool Game::undo() {
    if (board_.moveCount() == setUpCount_) {
        return false;
    }
    board_.undo();
    winningLines_.clear();
    foul_.reset();
    stuck_ = false;
    return true;
}

void Game::endIfStuck() {
    if (outcome() || hasLegalCell(board_)) {
        return;
    }
    stuck_ = true;
    for (const Cell cell : board_.freeCells()) {
        if (board_.wins(cell, Mark::O)) {
            foul_ = board_.foulAt(cell, Mark::X);
        }
    }
}

} // namespace tictactoe
