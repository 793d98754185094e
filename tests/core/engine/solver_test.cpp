#include "core/engine/search/solver.h"

#include "support/boards.h"
#include "support/minimax.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

void expectPlainMinimax(Solver& solver, PlainMinimax& plain, const Board& board) {
    ASSERT_EQ(solver.solve(board), plain.solve(board)) << board;
    for (const SolvedMove& move : solver.solveMoves(board)) {
        ASSERT_EQ(move.verdict, plain.afterMove(board, move.cell)) << move.cell << board;
    }
}

TEST(Verdict, RanksAFastWinFirstAndAFastLossLast) {
    const std::vector<Verdict> worstFirst = {
        {Result::Loss, 2}, {Result::Loss, 4}, {}, {Result::Win, 3}, {Result::Win, 1}};
    for (std::size_t index = 1; index < worstFirst.size(); ++index) {
        EXPECT_LT(worstFirst[index - 1].rank(), worstFirst[index].rank());
    }
}

TEST(Solver, EqualsPlainMinimaxOnEveryClassicPosition) {
    Solver solver{Rules()};
    PlainMinimax plain;
    for (const Board& board : unfinishedClassicPositions()) {
        expectPlainMinimax(solver, plain, board);
    }
}

TEST(Solver, EqualsPlainMinimaxOnRandomFourByFourPositions) {
    Random random(1);
    for (const int lineLength : {3, 4}) {
        Solver solver(rulesOf(4, lineLength));
        PlainMinimax plain;
        for (int checked = 0; checked < 25;) {
            Game game(rulesOf(4, lineLength));
            for (int move = 7 + random.below(4); move > 0; --move) {
                game.play(random.pick(game.board().freeCells()));
            }
            if (!game.outcome()) {
                expectPlainMinimax(solver, plain, game.board());
                ++checked;
            }
        }
    }
}

TEST(Solver, KnowsTheSmallBoards) {
    const auto solve = [](Rules rules) { return Solver(rules).solve(Board(rules)); };
    EXPECT_EQ(solve(rulesOf(3, 3)), Verdict{});
    EXPECT_EQ(solve(rulesOf(4, 3)), (Verdict{Result::Win, 5}));
    EXPECT_EQ(solve(rulesOf(4, 4)), Verdict{});
}

} // namespace
} // namespace tictactoe
