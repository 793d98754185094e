#include "core/players/learner/self_taught.h"

#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
#include "core/rules/positions.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <iterator>

namespace tictactoe {
namespace {

bool growsOutOf(const Board& board, const Board& earlier) {
    return board.rules() == earlier.rules() && std::ranges::all_of(earlier.moves(), [&](Cell cell) {
               return board.at(cell) == earlier.at(cell);
           });
}

} // namespace

void SelfTaughtLearner::changeBoard(Rules rules) {
    // Each takes 50 kB, and a manager could ask for hundreds.
    constexpr std::size_t mostShelved = 8;
    shelved_.insert_or_assign(knowledge_.shapes.rules(), knowledge_.shapes);
    knowledge_ = Knowledge(rules);
    if (auto kept = shelved_.extract(knowledge_.shapes.rules())) {
        knowledge_.shapes = std::move(kept.mapped());
    }
    if (shelved_.size() > mostShelved) {
        shelved_.erase(std::prev(shelved_.end()));
    }
}

Cell SelfTaughtLearner::choose(const Board& board, Random& random, const Budget& budget) {
    if (latest_ && !growsOutOf(board, *latest_)) {
        learnFromAbandoned(*latest_);
    }
    if (board.rules() != knowledge_.positions.rules()) {
        changeBoard(board.rules());
    }
    // Training that was stopped goes on at the next move.
    const std::int64_t gamesLeft = std::int64_t{trainingGames_} - knowledge_.shapes.gameCount();
    if (gamesLeft > 0) {
        knowledge_ = train(std::move(knowledge_), static_cast<int>(gamesLeft), random, budget,
                           {.keepsCurve = false});
    }
    ShapeReader reader(knowledge_.shapes, board);
    const Cell cell = chooseFromMemory(knowledge_.positions, reader, random);
    latest_ = board;
    latest_->play(cell);
    return cell;
}

void SelfTaughtLearner::learnFromAbandoned(Board board) {
    // Nobody asks for a move after the one that ends the game, so that one has to be filled in.
    const Cell own = board.moves().back();
    if (!board.wins(own, other(board.toMove()))) {
        const std::vector<Cell> endings =
            freeCellCount(board) == 1 ? board.freeCells() : winningCells(board, board.toMove());
        if (!endings.empty()) {
            board.play(endings.front());
        }
    }
    if (const std::optional<Game> game = gameLeadingTo(board)) {
        knowledge_.learn(*game);
    }
}

} // namespace tictactoe
