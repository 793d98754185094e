#include "core/players/hard.h"

#include "core/rules/windows.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

// Hard's engine at a fixed effort, since its top level goes by the clock.
class FixedEffort final : public Player {
public:
    explicit FixedEffort(std::uint64_t nodes) : nodes_(nodes) {}

    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        return engine_.search(board, random, budget, {nodes_, 30}).best.cell;
    }

private:
    std::uint64_t nodes_;
    Engine engine_;
};

// Stops at 300 marks, or when no line is possible.
std::optional<Mark> winnerOfLongGame(Rules rules, Player& x, Player& o, Random& random) {
    for (Board board(rules); board.moveCount() < 300 && anyLinePossible(board);) {
        const Cell cell = (board.toMove() == Mark::X ? x : o).choose(board, random, {});
        if (board.wins(cell, board.toMove())) {
            return board.toMove();
        }
        board.play(cell);
    }
    return std::nullopt;
}

TEST(HardOnLargeBoards, WinsSixBySixWithFourAsX) {
    Random random(1);
    FixedEffort hard(100'000);
    FixedEffort itself(100'000);
    EXPECT_EQ(winnerOfLongGame(rulesOf(6, 4), hard, itself, random), Mark::X);
    for (const Opponent opponent : {Opponent::Easy, Opponent::Blocker, Opponent::Medium}) {
        EXPECT_EQ(winnerOfLongGame(rulesOf(6, 4), hard, *makePlayer(opponent), random), Mark::X);
    }
}

TEST(HardOnLargeBoards, HoldsTheDrawnBoardsAgainstItself) {
    Random random(1);
    for (const Rules rules : {rulesOf(5, 4), rulesOf(6, 5)}) {
        FixedEffort x(100'000);
        FixedEffort o(100'000);
        EXPECT_EQ(winnerOfLongGame(rules, x, o, random), std::nullopt);
    }
}

TEST(HardOnLargeBoards, BeatsMediumAtFiveInARowAsO) {
    Random random(1);
    for (const int size : {15, 20, 100}) {
        FixedEffort hard(3000);
        EXPECT_EQ(winnerOfLongGame(rulesOf(size, 5), *makePlayer(Opponent::Medium), hard, random),
                  Mark::O);
    }
}

TEST(HardOnLargeBoards, DoesNotLoseLongLinesToMedium) {
    Random random(1);
    for (const Rules rules : {rulesOf(20, 6), rulesOf(30, 7), rulesOf(25, 25)}) {
        FixedEffort hard(300);
        EXPECT_NE(winnerOfLongGame(rules, *makePlayer(Opponent::Medium), hard, random), Mark::X);
    }
}

TEST(HardReport, IsExactOnTheSolvedBoards) {
    Random random(1);
    Hard hard(minStrength);
    const auto proofOf = [&](const Board& board) {
        const Cell cell = hard.choose(board, random, {});
        EXPECT_EQ(hard.report().best.cell, cell);
        return hard.report().best.proof;
    };
    EXPECT_EQ(proofOf(Board(rulesOf(3, 3))), Verdict{});
    EXPECT_EQ(hard.report().best.score, 0);
    EXPECT_EQ(proofOf(Board(rulesOf(4, 3))), (Verdict{Result::Win, 5}));
    EXPECT_GT(winChance(hard.report().best.score), 0.999);
    EXPECT_EQ(proofOf(picture({"X X .", "X O .", ". . O"})), (Verdict{Result::Loss, 2}));
    EXPECT_LT(winChance(hard.report().best.score), 0.001);
}

} // namespace
} // namespace tictactoe
