#include "core/players/blocker.h"
#include "core/players/medium.h"

#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

TEST(LargeBoard, MediumAndBlockerFillAGapAndPreferTheirOwnWin) {
    Random random(1);
    for (const Opponent opponent : {Opponent::Blocker, Opponent::Medium}) {
        Board board(rulesOf(100, 5));
        for (const int offset : {0, 1, 3, 4}) {
            put(board, {95 + offset, 4 - offset}, Mark::X);
        }
        EXPECT_EQ(makePlayer(opponent)->choose(board, random, {}), (Cell{97, 2}));
        for (const int column : {96, 97, 98, 99}) {
            put(board, {0, column}, Mark::O);
        }
        board.setToMove(Mark::O);
        EXPECT_EQ(makePlayer(opponent)->choose(board, random, {}), (Cell{0, 95}));
    }
}

TEST(LargeBoard, MediumStaysNearTheMarks) {
    Board board(rulesOf(40, 5));
    board.play({10, 30});
    Random random(1);
    std::set<Cell> chosen;
    for (int attempt = 0; attempt < 400; ++attempt) {
        const Cell cell = Medium().choose(board, random, {});
        ASSERT_LE(std::max(std::abs(cell.row - 10), std::abs(cell.column - 30)), 2) << cell;
        chosen.insert(cell);
    }
    EXPECT_GT(chosen.size(), 20U);
}

TEST(LargeBoard, MediumBeatsBlocker) {
    Medium medium;
    Blocker blocker;
    Random random(1);
    for (int round = 0; round < 10; ++round) {
        Game game(rulesOf(15, 5));
        EXPECT_EQ(playOut(game, blocker, medium, random), Outcome::OWins);
    }
}

} // namespace
} // namespace tictactoe
