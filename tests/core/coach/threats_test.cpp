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
        EXPECT_EQ(fork.blockIsForbidden, triedNewWins(board, fork.cell, mark).size() == 1);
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

TEST(StandingThreats, AgreeWithTryingEveryCellUnderEachRule) {
    Random random(2);
    for (const Rule rule : {Rule::Exact, Rule::Renju, Rule::Caro, Rule::CaroOverline}) {
        for (int round = 0; round < 60; ++round) {
            const Rules rules = rulesOf(9, rule == Rule::Exact ? 3 + round % 3 : 5, rule);
            const Board board = randomUnfinishedGame(rules, 25 + random.below(35), random).board();
            expectThreatsAsTried(board, Mark::X);
            expectThreatsAsTried(board, Mark::O);
        }
    }
}

TEST(StandingThreats, CountAFourWhoseBlockIsForbidden) {
    // After O's g7, X's block on g8 would make two open threes.
    const char* moves = "e8g4f8g5h9g6i10a1g3";
    EXPECT_THAT(threatsOf(gameOfPos(moves, Rule::Renju).board(), Mark::O).forks,
                ElementsAre(ThreatCell{{8, 6}, {Line{{7, 6}, Direction::Column, 5}}, true}));
    EXPECT_THAT(threatsOf(gameOfPos(moves).board(), Mark::O).forks, IsEmpty());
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
