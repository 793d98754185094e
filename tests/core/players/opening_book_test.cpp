#include "core/players/opening_book.h"

#include "core/players/hard.h"
#include "support/boards.h"

#include <gmock/gmock.h>

#include <set>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(OpeningBook, FindsAnEntryShiftedAndMirrored) {
    constexpr std::array book = {BookEntry{Rule::Freestyle, "hhhj", "gi"}};
    const auto replies = [&](Rules rules, Cell x, Cell o) {
        Board board(rules);
        board.play(x);
        board.play(o);
        return bookMoves(board, book);
    };
    EXPECT_THAT(replies(rulesOf(15, 5), {7, 7}, {7, 9}), ElementsAre(Cell{6, 8}, Cell{8, 8}));
    EXPECT_THAT(replies(rulesOf(40, 5), {30, 9}, {28, 9}), ElementsAre(Cell{29, 8}, Cell{29, 10}));
    EXPECT_THAT(replies(rulesOf(15, 5), {7, 7}, {7, 8}), IsEmpty());
    EXPECT_THAT(replies(rulesOf(15, 5), {5, 7}, {5, 9}), IsEmpty());
    EXPECT_THAT(replies(rulesOf(15, 6), {7, 7}, {7, 9}), IsEmpty());
    EXPECT_THAT(replies(rulesOf(15, 5, Rule::Renju), {7, 7}, {7, 9}), IsEmpty());
    EXPECT_THAT(bookMoves(boardWith(rulesOf(15, 5), {{7, 7}, {7, 9}}, {}, Mark::X), book),
                IsEmpty());
}

TEST(OpeningBook, GivesTheTopLevelVariedOpeningsWithoutASearch) {
    for (const Rule rule : allRules) {
        Random random(1);
        Hard hard;
        std::set<std::vector<Cell>> openings;
        for (int game = 0; game < 40; ++game) {
            Board board(rulesOf(15, 5, rule));
            while (board.moveCount() < 4) {
                ASSERT_FALSE(bookMoves(board).empty()) << board;
                board.play(hard.choose(board, random, {}));
                ASSERT_EQ(hard.report().nodes, 0U);
            }
            openings.insert(board.moves());
        }
        EXPECT_GE(openings.size(), 30U) << ruleName(rule);
    }
}

} // namespace
} // namespace tictactoe
