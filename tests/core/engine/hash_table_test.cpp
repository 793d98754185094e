#include "core/engine/search/hash_table.h"

#include "core/engine/position/score.h"
#include "support/boards.h"

#include <gmock/gmock.h>

#include <thread>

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

TEST(HashTable, NeverGivesAnotherPositionsEntryWhileThreadsRace) {
    HashTable table;
    table.prepare(0, 0);
    std::atomic<int> found = 0;
    std::atomic<int> wrong = 0;
    const auto race = [&](std::uint64_t seed) {
        // Far more positions than entries, each with a score that only it may have.
        Position position(rulesOf(60, 5));
        Random random(seed);
        for (int step = 0; step < 30'000; ++step) {
            const Spot spot = position.spotOf({random.below(60), random.below(60)});
            const TrialMove move(position, spot);
            if (const HashTable::Entry entry = table.find(position); entry.bound != Bound::None) {
                ++found;
                wrong += static_cast<int>(entry.move != spot || entry.score != spot);
            }
            table.store(position, spot, spot, random.below(1000), Bound::Exact);
        }
    };
    std::thread other(race, 1);
    race(2);
    other.join();
    EXPECT_GT(found, 1000);
    EXPECT_EQ(wrong, 0);
}

} // namespace
} // namespace tictactoe::search
