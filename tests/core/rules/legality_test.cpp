#include "core/rules/legality.h"

#include "support/boards.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(Legality, SaysWhyACellMayNotBePlayed) {
    Board board =
        boardWith(rulesOf(15, 5, Rule::Renju), {{7, 5}, {7, 6}, {5, 7}, {6, 7}}, {{0, 0}}, Mark::X);
    EXPECT_EQ(whyIllegal(board, {7, 15}), Illegal::OffBoard);
    EXPECT_EQ(whyIllegal(board, {0, 0}), Illegal::Taken);
    EXPECT_EQ(whyIllegal(board, {7, 7}), Illegal::Forbidden);
    EXPECT_EQ(whyIllegal(board, {8, 8}), std::nullopt);
    board.setToMove(Mark::O);
    EXPECT_EQ(whyIllegal(board, {7, 7}), std::nullopt);
}

} // namespace
} // namespace tictactoe
