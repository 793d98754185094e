#include "core/players/learner/self_taught.h"

#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <iterator>

namespace tictactoe {
namespace {

bool growsOutOf(const Board& board, const Board& earlier) {
    return board.rules() == earlier.rules() &&
           std::all_of(earlier.moves().begin(), earlier.moves().end(),
                       [&](Cell cell) { return board.at(cell) == earlier.at(cell); });
}

// A position may be listed in any order. Empty if taking turns cannot lead to it.
std::optional<Game> gameLeadingTo(const Board& board) {
    std::array<std::vector<Cell>, 2> sides;
    for (const Cell cell : board.moves()) {
        sides[board.holds(cell, Mark::X) ? 0 : 1].push_back(cell);
    }
    Game game(board.rules());
    for (std::size_t turn = 0; turn < board.moves().size(); ++turn) {
        const std::vector<Cell>& cells = sides[turn % 2];
        if (turn / 2 >= cells.size() || game.play(cells[turn / 2])) {
            return std::nullopt;
        }
    }
    return game.board().toMove() == board.toMove() ? std::optional(game) : std::nullopt;
}

} // namespace

std::unique_ptr<Player> makeTrainedLearner(int games) {
    return std::make_unique<SelfTaughtLearner>(games);
}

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
        const bool oneCellLeft = board.moveCount() + 1 == board.rules().cellCount();
        const std::vector<Cell> endings =
            oneCellLeft ? board.freeCells() : winningCells(board, board.toMove());
        if (!endings.empty()) {
            board.play(endings.front());
        }
    }
    if (const std::optional<Game> game = gameLeadingTo(board)) {
        knowledge_.learn(*game);
    }
}

} // namespace tictactoe
