#include "core/coach/checks.h"
#include "core/coach/threats.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

void expectThreatsAsTried(const Board& board, Mark mark) {
    const StandingThreats threats = threatsOf(board, mark);
    std::vector<Cell> wins;
    for (const ThreatCell& win : threats.wins) {
        wins.push_back(win.cell);
        EXPECT_EQ(win.lines, board.winningLines(win.cell, mark));
    }
    std::vector<Cell> forks;
    for (const ThreatCell& fork : threats.forks) {
        forks.push_back(fork.cell);
        EXPECT_TRUE(areForkLines(board, fork.cell, mark, fork.lines)) << fork.cell << board;
    }
    EXPECT_EQ(wins, triedWins(board, mark)) << board;
    EXPECT_EQ(forks, triedForks(board, mark)) << board;
}

TEST(StandingThreats, AgreeWithTryingEveryCell) {
    std::vector<Board> boards = unfinishedClassicPositions();
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int size = 4 + random.below(7);
        const Rules rules = rulesOf(size, 3 + random.below(std::min(size - 2, 4)));
        boards.push_back(randomUnfinishedGame(rules, random.below(size * size), random).board());
    }
    for (const Board& board : boards) {
        expectThreatsAsTried(board, Mark::X);
        expectThreatsAsTried(board, Mark::O);
    }
}

TEST(StandingThreats, CallALineOpenAtBothEndsAFork) {
    Board board(rulesOf(100, 5));
    for (const int column : {95, 96, 98}) {
        put(board, {99, column}, Mark::O);
    }
    EXPECT_THAT(threatsOf(board, Mark::O).forks,
                ElementsAre(ThreatCell{{99, 97}, {Line{{99, 94}, Direction::Row, 6}}}));
}

} // namespace
} // namespace tictactoe
