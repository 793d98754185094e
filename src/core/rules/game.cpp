#include "tictactoe/game.h"

#include "core/rules/legality.h"
#include "core/rules/variant.h"

namespace tictactoe {

Game Game::from(const Board& start) {
    Game game;
    game.board_ = start;
    game.setUpCount_ = start.moveCount();
    start.rules().isVariant() ? game.endByVariant() : game.endIfStuck();
    return game;
}

Game Game::showing(const Board& diagram) {
    Game game = from(diagram);
    for (const Cell cell : diagram.marks()) {
        const Mark mark = diagram.holds(cell, Mark::X) ? Mark::X : Mark::O;
        if (!diagram.rules().isVariant() && diagram.wins(cell, mark)) {
            game.winningLines_ = diagram.winningLines(cell, mark);
            game.settled_ = winFor(mark);
            break;
        }
    }
    return game;
}

std::optional<Outcome> Game::outcome() const {
    if (settled_ || rules().isVariant()) {
        return settled_;
    }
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
    if (rules().isVariant() && !isLegal(board_, cell)) {
        return MoveError::NotInPlay;
    }
    winningLines_ = board_.winningLines(cell, board_.toMove());
    foul_ = board_.foulAt(cell, board_.toMove());
    board_.play(cell);
    rules().isVariant() ? endByVariant() : endIfStuck();
    return std::nullopt;
}

bool Game::pass() {
    if (outcome() || rules().isVariant()) {
        return false;
    }
    board_.setToMove(other(board_.toMove()));
    endIfStuck();
    return true;
}

void Game::playOn(std::optional<Cell> move) {
    if (winningLines_.empty()) {
        foul_.reset();
        stuck_ = false;
        move ? void(play(*move)) : void(pass());
        return;
    }
    settled_ = outcome();
    move ? board_.play(*move) : board_.setToMove(other(board_.toMove()));
}

bool Game::undo() {
    if (board_.moveCount() == setUpCount_) {
        return false;
    }
    board_.undo();
    winningLines_.clear();
    foul_.reset();
    settled_.reset();
    stuck_ = false;
    return true;
}

void Game::endByVariant() {
    if (std::optional<Finish> finish = variantOf(rules())->finishOf(board_)) {
        settled_ = finish->outcome;
        winningLines_ = std::move(finish->lines);
    } else if (timesSeen(board_) >= repetitionsToDraw) {
        settled_ = Outcome::Draw;
    }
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
