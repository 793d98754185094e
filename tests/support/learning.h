#pragma once

#include "core/players/learner/learner.h"
#include "core/rules/windows.h"
#include "support/minimax.h"

#include <algorithm>

// The Learner's yardsticks, shared by its tests and its benchmark.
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

enum class Learning : std::uint8_t { Everything, PositionsOnly };

// Starting from no memory.
inline int learnerLosses(Mark side, Player& rival, int games, std::uint64_t seed,
                         Learning learning = Learning::Everything) {
    const auto memory = std::make_shared<Knowledge>();
    Learner learner(memory);
    Random random(seed);
    int losses = 0;
    for (int round = 0; round < games; ++round) {
        Game game;
        const Outcome outcome = side == Mark::X ? playOut(game, learner, rival, random)
                                                : playOut(game, rival, learner, random);
        losses += static_cast<int>(outcome == winFor(other(side)));
        memory->positions.learn(game);
        if (learning == Learning::Everything) {
            memory->shapes.learn(game);
        }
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

// In percent, with a draw as half, over games from the empty board and as X in every other.
inline double learnerScore(const Knowledge& knowledge, Rules rules, Player& rival, int games,
                           Random& random) {
    int halves = 0;
    for (int round = 0; round < games; ++round) {
        const Mark side = round % 2 == 0 ? Mark::X : Mark::O;
        Game game(rules);
        ShapeReader reader(knowledge.shapes, game.board());
        while (!outcomeForPeople(game)) {
            const Cell cell = game.board().toMove() == side
                                  ? chooseFromMemory(knowledge.positions, reader, random)
                                  : rival.choose(game.board(), random, {});
            game.play(cell);
            reader.play(cell);
        }
        halves += game.outcome() == winFor(side)          ? 2
                  : game.outcome() == winFor(other(side)) ? 0
                                                          : 1;
    }
    return 50.0 * halves / games;
}

// Five free cells in a straight line anywhere: from either end, or one time in four in any order.
inline std::vector<Cell> straightFive(const Board& board, Random& random) {
    std::vector<Cell> cells;
    while (cells.size() < 5) {
        const Line line{random.pick(board.freeCells()), random.pick(allDirections), 5};
        cells.clear();
        for (int offset = 0; offset < 5 && board.isFree(line.at(offset)); ++offset) {
            cells.push_back(line.at(offset));
        }
    }
    if (random.below(2) == 0) {
        std::reverse(cells.begin(), cells.end());
    }
    for (int last = random.below(4) == 0 ? 4 : 0; last > 0; --last) {
        std::swap(cells[last], cells[random.below(last + 1)]);
    }
    return cells;
}

// How many games a new Learner on 15×15 loses to someone who only plays straight fives, and starts
// another whenever one is blocked. They take turns to begin.
inline int lossesToStraightFives(int games, std::uint64_t seed) {
    const auto knowledge = std::make_shared<Knowledge>(rulesOf(15, 5));
    Learner learner(knowledge);
    Random random(seed);
    int losses = 0;
    for (int round = 0; round < games; ++round) {
        const Mark side = round % 2 == 0 ? Mark::X : Mark::O;
        Game game(knowledge->positions.rules());
        const Board& board = game.board();
        std::vector<Cell> plan;
        while (!game.outcome() && board.moveCount() < 100) {
            if (board.toMove() != side) {
                game.play(learner.choose(board, random, {}));
                continue;
            }
            if (plan.empty() || !std::all_of(plan.begin(), plan.end(),
                                             [&](Cell cell) { return board.isFree(cell); })) {
                plan = straightFive(board, random);
            }
            game.play(plan.back());
            plan.pop_back();
        }
        losses += static_cast<int>(game.outcome() == winFor(side));
        knowledge->learn(game);
    }
    return losses;
}

} // namespace tictactoe
