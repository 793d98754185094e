#include "core/search/engine.h"

#include "core/rules/windows.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

Board unfinishedRandomBoard(Rules rules, int markCount, Random& random) {
    while (true) {
        Game game(rules);
        while (!game.outcome() && game.board().moveCount() < markCount) {
            game.play(random.pick(game.board().freeCells()));
        }
        if (!game.outcome()) {
            return game.board();
        }
    }
}

// A proved win or loss may take longer than the best play would, but never less.
void expectTrue(Verdict claim, Verdict truth, const Board& board) {
    EXPECT_EQ(claim.result, truth.result) << board;
    EXPECT_GE(claim.plies, truth.plies) << board;
}

Verdict solvedVerdictOf(Solver& solver, Board board, Cell cell) {
    if (board.wins(cell, board.toMove())) {
        return {Result::Win, 1};
    }
    board.play(cell);
    const Verdict reply = board.isFull() ? Verdict{} : solver.solve(board);
    if (reply.result == Result::Draw) {
        return reply;
    }
    return {reply.result == Result::Win ? Result::Loss : Result::Win, reply.plies + 1};
}

TEST(Engine, ClaimsOnlyWhatTheSolverConfirms) {
    Random random(1);
    for (const auto& [rules, fewestMarks] : {std::pair{rulesOf(4, 3), 1},
                                             {rulesOf(5, 4), 9},
                                             {rulesOf(6, 4), 20},
                                             {rulesOf(6, 5), 20}}) {
        Solver solver(rules);
        Engine engine;
        int proofs = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const Board board = unfinishedRandomBoard(rules, fewestMarks + random.below(5), random);
            const RatedMove best = engine.search(board, random, {}, {3000, 20}).best;
            if (best.proof) {
                ++proofs;
                expectTrue(*best.proof, solver.solve(board), board);
                expectTrue(*best.proof, solvedVerdictOf(solver, board, best.cell), board);
            }
        }
        EXPECT_GT(proofs, 20);
    }
}

TEST(Engine, RatesTheBestFewMovesInOrder) {
    Board board(rulesOf(15, 5));
    for (const Cell cell : {Cell{7, 7}, {6, 8}, {8, 8}, {6, 6}}) {
        board.play(cell);
    }
    const std::vector<RatedMove> moves = Engine().bestMoves(board, 3, {}, {20'000});
    ASSERT_EQ(moves.size(), 3U);
    EXPECT_EQ((std::set{moves[0].cell, moves[1].cell, moves[2].cell}).size(), 3U);
    EXPECT_GE(moves[0].score, moves[1].score);
    EXPECT_GE(moves[1].score, moves[2].score);
}

TEST(WinChance, RisesFromNoneThroughEvenToCertain) {
    EXPECT_NEAR(winChance(-30'000), 0, 1e-9);
    EXPECT_DOUBLE_EQ(winChance(0), 0.5);
    EXPECT_GT(winChance(100), 0.5);
    EXPECT_NEAR(winChance(30'000), 1, 1e-9);
}

} // namespace
} // namespace tictactoe
