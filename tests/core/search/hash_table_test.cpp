#include "core/search/hash_table.h"

#include "core/search/score.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe::search {
namespace {

TEST(HashTable, KeepsAWinsDistanceWhenThePositionBecomesTheRoot) {
    Board board(rulesOf(15, 5));
    Position position(board.rules());
    HashTable table;
    table.prepare(0, 0);
    for (const Cell cell : {Cell{7, 7}, {8, 8}}) {
        board.play(cell);
        position.play(position.spotOf(cell));
    }
    EXPECT_EQ(table.find(position).bound, Bound::None);
    table.store(position, position.spotOf({6, 6}), winIn(9), 300, Bound::Lower);

    position.load(board);
    table.prepare(0, 0);
    const HashTable::Entry entry = table.find(position);
    EXPECT_EQ(entry.score, winIn(7));
    EXPECT_EQ(position.cellOf(entry.move), (Cell{6, 6}));
    EXPECT_TRUE(entry.isAtLeast(minProved));
    EXPECT_FALSE(entry.isAtMost(infiniteScore));

    board.setToMove(Mark::O);
    position.load(board);
    EXPECT_EQ(table.find(position).bound, Bound::None);
}

} // namespace
} // namespace tictactoe::search
