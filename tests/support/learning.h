#pragma once

#include "core/learner/learner.h"
#include "support/minimax.h"

// The Learner's yardsticks on 3×3, shared by its tests and its benchmark.
namespace tictactoe {

// Picks among all the moves that keep the best result.
class VariedPerfectPlayer final : public Player {
public:
    Cell choose(const Board& board, Random& random, const Budget& /*budget*/) override {
        std::vector<Cell>& cells = choices_[drawing(board)];
        if (cells.empty()) {
            cells = board.freeCells();
            std::erase_if(cells, [&](Cell cell) {
                return minimax_.afterMove(board, cell).result != minimax_.solve(board).result;
            });
        }
        return random.pick(cells);
    }

private:
    PlainMinimax minimax_;
    std::map<std::string, std::vector<Cell>> choices_;
};

// Starting from no memory.
inline int learnerLosses(Mark side, Player& rival, int games, std::uint64_t seed) {
    const auto memory = std::make_shared<LearnerMemory>();
    Learner learner(memory);
    Random random(seed);
    int losses = 0;
    for (int round = 0; round < games; ++round) {
        Game game;
        const Outcome outcome = side == Mark::X ? playOut(game, learner, rival, random)
                                                : playOut(game, rival, learner, random);
        losses += static_cast<int>(outcome == winFor(other(side)));
        memory->learn(game);
    }
    return losses;
}

// Tries every move against every choice that the Learner might make.
inline bool learnerCanLose(const LearnerMemory& memory, Mark side, Game& game) {
    if (game.outcome()) {
        return game.outcome() == winFor(other(side));
    }
    const Board& board = game.board();
    for (const Cell cell :
         board.toMove() == side ? favouriteCells(memory, board) : board.freeCells()) {
        game.play(cell);
        const bool loses = learnerCanLose(memory, side, game);
        game.undo();
        if (loses) {
            return true;
        }
    }
    return false;
}

inline bool learnerCanLose(const LearnerMemory& memory) {
    Game game;
    return learnerCanLose(memory, Mark::X, game) || learnerCanLose(memory, Mark::O, game);
}

} // namespace tictactoe
