#include "core/exercises/prover.h"

#include "core/exercises/bounded_minimax.h"
#include "core/exercises/learning_boards.h"
#include "core/rules/windows.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using ProverAnswer = Prover::Answer;
constexpr std::uint64_t ampleNodes = 2'000'000;

// With no line, and unless `leavesFours` no cell that completes one.
Board scatteredMarks(Rules rules, int marks, bool leavesFours, Random& random) {
    Board board(rules);
    for (int tries = 0; tries < 2000 && board.moveCount() < marks; ++tries) {
        const Cell cell = random.pick(board.freeCells());
        const Mark mover = board.toMove();
        if (board.wins(cell, mover)) {
            continue;
        }
        board.play(cell);
        if (!leavesFours && !winningCells(board, mover).empty()) {
            board.undo();
        }
    }
    return board;
}

// Returns how many of the questions were wins.
int expectMinimaxAnswers(Prover& prover, const Board& board, int mostMoves) {
    int wins = 0;
    for (const Mark attacker : {Mark::X, Mark::O}) {
        BoundedMinimax minimax(attacker);
        for (int moves = 1; moves <= mostMoves; ++moves) {
            const bool isWin = minimax.winsWithin(board, moves);
            wins += isWin ? 1 : 0;
            EXPECT_EQ(prover.winsWithin(board, attacker, moves, ampleNodes),
                      isWin ? ProverAnswer::Yes : ProverAnswer::No)
                << "in " << moves << " for side " << static_cast<int>(attacker) << board;
        }
    }
    return wins;
}

TEST(Prover, AgreesWithMinimaxUnderEveryRule) {
    struct Case {
        Rules rules;
        int marks;
        int mostMoves;
    };
    Random random(1);
    for (const Case& test :
         {Case{rulesOf(3, 3), 1, 5}, Case{rulesOf(4, 3), 2, 5}, Case{rulesOf(5, 4), 11, 6},
          Case{rulesOf(6, 4), 12, 3}, Case{rulesOf(6, 4), 21, 6}, Case{rulesOf(7, 5), 33, 5},
          Case{rulesOf(5, 3, Rule::Exact), 8, 4}, Case{rulesOf(7, 5, Rule::Renju), 34, 4},
          Case{rulesOf(7, 5, Rule::Caro), 34, 4}}) {
        Prover prover(test.rules);
        int wins = 0;
        for (int round = 0; round < 60; ++round) {
            const Board board =
                scatteredMarks(test.rules, test.marks + random.below(3), round % 4 == 0, random);
            if (board.moveCount() >= test.marks) {
                wins += expectMinimaxAnswers(prover, board, test.mostMoves);
            }
        }
        EXPECT_GT(wins, 20) << test.rules.size();
    }
}

TEST(Prover, FindsAWinThatStartsWithNoThreat) {
    // From the empty board, no first mark threatens anything.
    const Board board(rulesOf(6, 4));
    Prover prover(board.rules());
    EXPECT_EQ(prover.winsWithin(board, Mark::X, 6, ampleNodes), ProverAnswer::Yes);
    EXPECT_EQ(prover.winsWithin(board, Mark::X, 4, ampleNodes), ProverAnswer::No);
}

TEST(Prover, CountsTheFoursWithWhichTheDefenderDelays) {
    Board board = boardWith(rulesOf(15, 5), {{7, 6}, {7, 7}, {7, 8}, {0, 0}},
                            {{0, 1}, {0, 2}, {0, 3}}, Mark::O);
    // Two open threes that no one move stops.
    for (const Cell cell : {Cell{10, 3}, Cell{11, 3}, Cell{12, 3}}) {
        put(board, cell, Mark::X);
    }
    Prover prover(board.rules());
    EXPECT_EQ(prover.shorten(board, Mark::X, 9, ampleNodes), (ForcedWin{3, true}));
    EXPECT_THAT(prover.bestMove(board, Mark::X, 3, ampleNodes),
                testing::AnyOf(Cell{0, 4}, Cell{0, 5}));
}

TEST(Prover, ProvesTheShortestWinOnTheLargestBoard) {
    const Board board = fourThreeOn(100);
    Prover prover(board.rules());
    EXPECT_EQ(prover.shorten(board, Mark::X, 5, ampleNodes), (ForcedWin{3, true}));
    const std::vector<Cell> line = prover.mainLine(board, Mark::X, 3, ampleNodes);
    ASSERT_EQ(line.size(), 5U);
    EXPECT_EQ(line[0], (Cell{4, 4}));
    EXPECT_EQ(line[1], (Cell{4, 5}));
}

TEST(Prover, AlwaysHasADefenceHoweverFewItsNodes) {
    Board board = fourThreeOn(15);
    put(board, {4, 4}, Mark::X);
    put(board, {4, 5}, Mark::O);
    put(board, {10, 10}, Mark::X);
    put(board, {10, 11}, Mark::X);
    put(board, {10, 12}, Mark::X);
    for (std::uint64_t nodes = 0; nodes < 200; nodes += 7) {
        EXPECT_TRUE(Prover(board.rules()).bestMove(board, Mark::X, 6, nodes)) << nodes;
    }
}

TEST(Prover, SaysUnknownRatherThanGuess) {
    const Board board = boardWith(rulesOf(15, 5), {{7, 7}}, {{0, 0}});
    Prover starved(board.rules());
    EXPECT_EQ(starved.winsWithin(board, Mark::X, 12, 5000), ProverAnswer::Unknown);
    EXPECT_LT(starved.nodes(), 5100U);

    const std::atomic<bool> stop = true;
    Prover stopped(board.rules(), {.stop = &stop});
    EXPECT_EQ(stopped.winsWithin(board, Mark::X, 12, ampleNodes), ProverAnswer::Unknown);
    EXPECT_LT(stopped.nodes(), 100U);
}

} // namespace
} // namespace tictactoe
