// Each tactical claim in the help, checked against the solver.

#include "core/engine/search/solver.h"
#include "core/rules/windows.h"

#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::ElementsAre;

std::vector<Cell> movesThatDoNotLose(const Board& board) {
    std::vector<Cell> cells;
    for (const SolvedMove& move : Solver(Rules()).solveMoves(board)) {
        if (move.verdict.result != Result::Loss) {
            cells.push_back(move.cell);
        }
    }
    return cells;
}

TEST(Tactics, AfterACornerTheCentreIsTheOnlySafeReply) {
    for (const Cell corner : {Cell{0, 0}, Cell{0, 2}, Cell{2, 0}, Cell{2, 2}}) {
        Board board;
        board.play(corner);
        EXPECT_THAT(movesThatDoNotLose(board), ElementsAre(Cell{1, 1}));
    }
}

TEST(Tactics, TheCentreLiesOnFourLinesACornerOnThreeAndAnEdgeOnTwo) {
    std::array<int, 9> lines = {};
    for (const Line& line : lanes(Rules())) {
        for (int offset = 0; offset < line.length; ++offset) {
            ++lines.at(Rules().indexOf(line.at(offset)));
        }
    }
    EXPECT_THAT(lines, ElementsAre(3, 2, 3, 2, 4, 2, 3, 2, 3));
}

TEST(Tactics, OnlyAForkGetsPastSomeoneWhoAlwaysBlocks) {
    for (Board board : unfinishedClassicPositions()) {
        const Mark attacker = other(board.toMove());
        const std::vector<Cell> threats = winningCells(board, attacker);
        if (!threats.empty()) {
            board.play(threats.front());
            EXPECT_EQ(winningCells(board, attacker).empty(), threats.size() == 1) << board;
        }
    }
}

TEST(Tactics, AgainstOppositeCornersOMustForceWithAnEdge) {
    for (const Board& board :
         {picture({"X . .", ". O .", ". . X"}), picture({". . X", ". O .", "X . ."})}) {
        const std::vector<Cell> safe = movesThatDoNotLose(board);
        EXPECT_THAT(safe, ElementsAre(Cell{0, 1}, Cell{1, 0}, Cell{1, 2}, Cell{2, 1}));
        for (const Cell edge : safe) {
            Board next = board;
            next.play(edge);
            EXPECT_EQ(winningCells(next, Mark::O).size(), 1U);
        }
    }
}

TEST(Tactics, AWinAndThenABlockIsAlwaysABestMove) {
    Solver solver{Rules()};
    for (const Board& board : unfinishedClassicPositions()) {
        EXPECT_THAT(urgentCells(board), testing::IsSubsetOf(solver.bestMoves(board))) << board;
    }
}

} // namespace
} // namespace tictactoe
