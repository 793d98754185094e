#include "core/rules/windows.h"

#include "support/boards.h"
#include "support/naive.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Rules> awkwardAndRandomRules(Random& random) {
    std::vector<Rules> all = {
        rulesOf(3, 3),    rulesOf(64, 64),  rulesOf(65, 64),   rulesOf(65, 65), rulesOf(64, 5),
        rulesOf(100, 64), rulesOf(100, 65), rulesOf(100, 100), rulesOf(65, 32), rulesOf(100, 3)};
    for (int count = 0; count < 50; ++count) {
        const int size = 3 + random.below(count % 5 == 0 ? 98 : 12);
        all.push_back(rulesOf(size, 3 + random.below(size - 2)));
    }
    return all;
}

// Chance alone never makes a long line, so X fills one lane, starting at the edge half the time.
TEST(Windows, WinsAgreeWithAFullScan) {
    Random random(1);
    int wins = 0;
    for (const Rules rules : awkwardAndRandomRules(random)) {
        for (const Direction direction : allDirections) {
            std::vector<Line> candidates = lanes(rules);
            std::erase_if(candidates,
                          [&](const Line& lane) { return lane.direction != direction; });
            const Line lane = random.pick(candidates);
            const int start = random.below(2) * random.below(lane.length - rules.lineLength() + 1);
            const Cell gap = lane.at(start + random.below(rules.lineLength()));
            Board board(rules);
            for (int offset = start; offset < start + rules.lineLength(); ++offset) {
                if (lane.at(offset) != gap) {
                    ASSERT_FALSE(board.wins(lane.at(offset), Mark::X));
                    put(board, lane.at(offset), Mark::X);
                }
            }
            ASSERT_FALSE(naiveHasLine(board, Mark::X));
            ASSERT_THAT(winningCells(board, Mark::X), testing::Contains(gap));
            for (const Cell cell : {gap, random.pick(board.freeCells())}) {
                ASSERT_EQ(board.wins(cell, Mark::X), naiveWouldWin(board, cell, Mark::X));
                wins += board.wins(cell, Mark::X) ? 1 : 0;
            }
        }
    }
    EXPECT_GE(wins, 240);
}

void expectAgreementWithAFullScan(const Game& game) {
    const Board& board = game.board();
    ASSERT_EQ(game.outcome() == Outcome::XWins, naiveHasLine(board, Mark::X)) << board;
    ASSERT_EQ(game.outcome() == Outcome::OWins, naiveHasLine(board, Mark::O)) << board;
    ASSERT_EQ(anyLinePossible(board), naiveLinePossible(board)) << board;
    if (board.rules().size() <= 8 && !game.outcome()) {
        std::vector<Cell> expected = board.freeCells();
        std::erase_if(expected, [&](Cell cell) { return !naiveWouldWin(board, cell, Mark::O); });
        ASSERT_EQ(winningCells(board, Mark::O), expected) << board;
    }
}

TEST(Windows, RandomGamesAgreeWithAFullScanAndUndoRestoresEverything) {
    Random random(2);
    int deadDraws = 0;
    for (const Rules rules : awkwardAndRandomRules(random)) {
        Game game(rules);
        for (bool possible = true; possible && !game.outcome();) {
            const Cell cell = rules.cellAt(random.below(rules.cellCount()));
            const Game before = game;
            if (game.play(cell)) {
                continue;
            }
            possible = anyLinePossible(game.board());
            // A full scan of every position on the large boards would take minutes.
            if (rules.size() < 16 || !possible || game.outcome() || random.below(100) == 0) {
                expectAgreementWithAFullScan(game);
                expectAgreementWithAFullScan(before);
                Game undone = game;
                undone.undo();
                ASSERT_EQ(undone, before);
            }
            deadDraws += !possible && !game.board().isFull() ? 1 : 0;
        }
    }
    EXPECT_GE(deadDraws, 10);
}

TEST(Windows, ALineDoesNotWrapAroundAnEdge) {
    const Board board = picture({". . . X X", //
                                 "X . . . .", //
                                 ". . . . O", //
                                 "O . . . .", //
                                 "O O . . ."},
                                4);
    EXPECT_FALSE(board.wins({1, 1}, Mark::X));
    EXPECT_THAT(winningCells(board, Mark::X), IsEmpty());
}

TEST(Windows, ALongerRunWinsAtItsWholeLength) {
    const Board board = picture({"X X . X X", //
                                 "O O . . .", //
                                 ". . . . .", //
                                 "O . . . .", //
                                 ". . . . O"},
                                4);
    EXPECT_THAT(winningCells(board, Mark::X), ElementsAre(Cell{0, 2}));
    EXPECT_THAT(board.winningLines({0, 2}, Mark::X), ElementsAre(Line{{0, 0}, Direction::Row, 5}));
}

TEST(Windows, AForkLosesUnlessTheMoverWinsFirst) {
    EXPECT_TRUE(losesNextMove(picture({"X . X", ". O .", "O . X"})));
    EXPECT_FALSE(losesNextMove(picture({"X . X", "O . O", ". . X"})));
    EXPECT_FALSE(losesNextMove(picture({"X . X", ". O .", ". . ."})));
}

} // namespace
} // namespace tictactoe
