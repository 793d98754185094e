#include "core/players/hard.h"

#include "core/rules/windows.h"
#include "support/boards.h"

#include <gmock/gmock.h>

#include <set>
#include <span>

namespace tictactoe {
namespace {

// Level 8 goes by the clock, and without any time it plays the same on every computer.
Budget repeatableBudget(int level) {
    return level == maxStrength ? Budget{.time = std::chrono::milliseconds(0)} : Budget{};
}

class Levels : public testing::TestWithParam<int> {};

TEST_P(Levels, NeverMissAWinOrABlock) {
    Random random(1);
    Hard hard(GetParam());
    for (const Rules rules :
         {rulesOf(7, 4), rulesOf(10, 5), rulesOf(12, 7), rulesOf(7, 4, Rule::Exact),
          rulesOf(10, 5, Rule::Renju), rulesOf(10, 5, Rule::Caro)}) {
        for (int checked = 0; checked < 40;) {
            for (Game game(rules); !game.outcome();
                 game.play(random.pick(game.board().freeCells()))) {
                if (const std::vector<Cell> urgent = urgentCells(game.board()); !urgent.empty()) {
                    const Cell cell =
                        hard.choose(game.board(), random, repeatableBudget(GetParam()));
                    ASSERT_THAT(urgent, testing::Contains(cell)) << game.board();
                    ++checked;
                }
            }
        }
    }
}

TEST_P(Levels, VaryTheirPlayAgainstTheSameMoves) {
    std::set<std::vector<Cell>> games;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Hard hard(GetParam());
        Board board(rulesOf(15, 5));
        for (const Cell cell : {Cell{7, 7}, {7, 10}, {10, 7}}) {
            if (board.isFree(cell)) {
                board.play(cell);
                board.play(hard.choose(board, random, repeatableBudget(GetParam())));
            }
        }
        games.insert(board.moves());
    }
    EXPECT_GE(games.size(), 4U);
}

INSTANTIATE_TEST_SUITE_P(Hard, Levels, testing::Values(1, 2, 3, 4, 5, 6, 7, 71, 72, 8));

TEST(LevelsBelowTheTop, AreBoundByEffortAlone) {
    Board board(rulesOf(15, 5));
    board.play({7, 7});
    std::uint64_t nodesOfLevelBelow = 0;
    for (const Level& level : std::span(levels).first(levels.size() - 1)) {
        const auto nodesGiven = [&](const Budget& budget) {
            Random random(1);
            Hard hard(level.strength);
            (void)hard.choose(board, random, budget);
            return hard.report().nodes;
        };
        const std::uint64_t nodes = nodesGiven({});
        EXPECT_EQ(nodesGiven({.time = std::chrono::hours(1), .threads = 4}), nodes);
        // The first level with the network is stronger on fewer nodes.
        EXPECT_GT(nodes, level.strength == 71 ? 0 : nodesOfLevelBelow);
        nodesOfLevelBelow = nodes;
    }
}

TEST(LevelsBelowTheTop, BeatTheLevelTwoBelow) {
    constexpr int games = 20;
    Random random(1);
    for (int level = minStrength + 2; level < maxStrength; ++level) {
        int wins = 0;
        for (int round = 0; round < games; ++round) {
            Hard stronger(level);
            Hard weaker(level - 2);
            Game game(rulesOf(15, 5));
            const Mark side = round % 2 == 0 ? Mark::X : Mark::O;
            const Outcome outcome = playOut(game, side == Mark::X ? stronger : weaker,
                                            side == Mark::X ? weaker : stronger, random);
            wins += outcome == winFor(side) ? 1 : 0;
        }
        EXPECT_GE(wins, games * 2 / 3) << "level " << level;
    }
}

TEST(Strengths, KeepTheirOrderAndReadAsTheyAreWritten) {
    std::vector<std::string> texts;
    for (const Level& level : levels) {
        texts.push_back(strengthText(level.strength));
        EXPECT_EQ(strengthNamed(texts.back()), level.strength);
    }
    EXPECT_THAT(texts, testing::ElementsAre("1", "2", "3", "4", "5", "6", "7", "7.1", "7.2", "7.3",
                                            "7.4", "7.5", "7.6", "8"));
    for (const char* text : {"0", "9", "71", "7.7", "7.", "8.1", ""}) {
        EXPECT_EQ(strengthNamed(text), std::nullopt) << text;
    }
    EXPECT_EQ(levelOf(-5).strength, minStrength);
    EXPECT_EQ(levelOf(9).strength, maxStrength);
}

TEST(TopLevel, StartsFurtherOnAfterPondering) {
    Board board(rulesOf(15, 5));
    for (const Cell cell : {Cell{6, 6}, {7, 7}, {8, 5}, {9, 6}, {7, 5}}) {
        board.play(cell);
    }
    Random random(1);
    Hard rival;
    rival.setLimits(50'000, {});
    Board answered = board;
    answered.play(rival.choose(board, random, {}));
    const auto nodesAfter = [&](Hard& hard) {
        hard.setLimits(100'000, 8);
        (void)hard.choose(answered, random, {});
        return hard.report().nodes;
    };
    Hard fresh;
    Hard ready;
    ready.setLimits(100'000, {});
    ready.ponder(board, {});
    EXPECT_LT(nodesAfter(ready), nodesAfter(fresh));
}

TEST(TopLevel, KeepsToTheLimitsThatItIsGiven) {
    Board board(rulesOf(15, 5));
    board.play({7, 7});
    Random random(1);
    Hard hard;
    std::vector<int> depths;
    hard.setProgress([&](const SearchProgress& progress) { depths.push_back(progress.depth); });
    hard.setLimits({}, 3);
    (void)hard.choose(board, random, {});
    EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3, 3));
    hard.setLimits(2000, {});
    (void)hard.choose(board, random, {});
    EXPECT_THAT(hard.report().nodes, testing::AllOf(testing::Ge(2000U), testing::Lt(2200U)));
}

TEST(LowestLevel, SometimesOverlooksAnOpenThreeButClaimsNothing) {
    Board board(rulesOf(15, 5));
    for (const Cell cell : {Cell{7, 6}, {3, 3}, {7, 7}, {3, 4}, {7, 8}}) {
        board.play(cell);
    }
    Random random(1);
    Hard hard(minStrength);
    int blocks = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Cell cell = hard.choose(board, random, {});
        blocks += cell == Cell{7, 5} || cell == Cell{7, 9} ? 1 : 0;
        EXPECT_NE(hard.report().best.proof.value_or(Verdict{}).result, Result::Win);
    }
    EXPECT_THAT(blocks, testing::AllOf(testing::Gt(30), testing::Lt(95)));
}

} // namespace
} // namespace tictactoe
