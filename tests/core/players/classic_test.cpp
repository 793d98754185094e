#include "core/players/easy.h"
#include "core/players/hard.h"
#include "core/players/medium.h"

#include "support/boards.h"
#include "support/minimax.h"

#include <gmock/gmock.h>

#include <map>

namespace tictactoe {
namespace {

std::map<Cell, double> choiceShares(Player& player, const Board& board, int samples) {
    Random random(7);
    std::map<Cell, double> shares;
    for (int sample = 0; sample < samples; ++sample) {
        shares[player.choose(board, random, {})] += 1.0 / samples;
    }
    return shares;
}

// The games that Hard loses, over every reply and every move that it might choose.
int lossesOfHard(Game& game, Mark hard, std::set<std::string>& seen) {
    if (game.outcome() || !seen.insert(drawing(game.board())).second) {
        return game.outcome() == winFor(other(hard)) ? 1 : 0;
    }
    const Board board = game.board();
    int losses = 0;
    for (const Cell cell : board.toMove() == hard ? Hard::perfectMoves(board) : board.freeCells()) {
        game.play(cell);
        losses += lossesOfHard(game, hard, seen);
        game.undo();
    }
    return losses;
}

TEST(Hard, LosesNoClassicGameAsEitherSide) {
    for (const Mark side : {Mark::X, Mark::O}) {
        Game game;
        std::set<std::string> seen;
        EXPECT_EQ(lossesOfHard(game, side, seen), 0);
        EXPECT_GT(seen.size(), 500U);
    }
}

TEST(Hard, TakesTheFastestWinAndTheSlowestLoss) {
    PlainMinimax plain;
    Hard hard;
    Random random(1);
    for (const Board& board : unfinishedClassicPositions()) {
        const std::vector<Cell> moves = Hard::perfectMoves(board);
        ASSERT_THAT(moves, testing::Contains(hard.choose(board, random, {}))) << board;
        for (const Cell cell : moves) {
            ASSERT_EQ(plain.afterMove(board, cell), plain.solve(board)) << cell << board;
        }
    }
}

TEST(Hard, VariesAmongEquallyGoodMoves) {
    Hard hard;
    EXPECT_EQ(choiceShares(hard, Board(), 200).size(), 9U);
    EXPECT_EQ(choiceShares(hard, picture({". . .", ". X .", ". . ."}), 200).size(), 4U);
}

TEST(Hard, IsCalledUnbeatableOnlyWhereTheSolverAgrees) {
    for (const Rules rules : {Rules(), rulesOf(4, 3), rulesOf(4, 4), rulesOf(3, 3, Rule::Exact),
                              rulesOf(4, 3, Rule::Exact), rulesOf(4, 4, Rule::Exact)}) {
        const Result forX = Solver(rules).solve(Board(rules)).result;
        EXPECT_EQ(hardIsUnbeatable(rules, Mark::X), forX != Result::Win);
        EXPECT_EQ(hardIsUnbeatable(rules, Mark::O), forX != Result::Loss);
    }
    EXPECT_FALSE(hardIsUnbeatable(rulesOf(5, 4), Mark::O));
}

TEST(Hard, KeepsEachFourByFourResult) {
    Hard hard;
    Medium medium;
    Random random(3);
    for (int round = 0; round < 5; ++round) {
        Game won(rulesOf(4, 3));
        EXPECT_EQ(playOut(won, hard, hard, random), Outcome::XWins);
        Game held(rulesOf(4, 4));
        EXPECT_NE(playOut(held, medium, hard, random), Outcome::XWins);
    }
}

TEST(MediumAndBlocker, NeverMissAWinOrABlock) {
    Random random(1);
    for (const Opponent opponent : {Opponent::Medium, Opponent::Blocker}) {
        const auto player = makePlayer(opponent);
        for (const Board& board : unfinishedClassicPositions()) {
            for (const Mark mark : {board.toMove(), other(board.toMove())}) {
                std::vector<Cell> urgent = board.freeCells();
                std::erase_if(urgent, [&](Cell cell) { return !board.wins(cell, mark); });
                if (urgent.empty()) {
                    continue;
                }
                for (int attempt = 0; attempt < 8; ++attempt) {
                    ASSERT_THAT(urgent, testing::Contains(player->choose(board, random, {})))
                        << board;
                }
                break;
            }
        }
    }
}

TEST(Medium, PlaysABestMoveTwoTimesInThreeAndOtherwiseAnyCell) {
    Medium medium;
    const auto shares = choiceShares(medium, picture({"X . .", ". . .", ". . ."}), 6000);
    ASSERT_EQ(shares.size(), 8U);
    for (const auto& [cell, share] : shares) {
        const bool best = cell == Cell{1, 1};
        EXPECT_NEAR(share, (best ? 2.0 / 3 : 0) + 1.0 / 3 / 8, best ? 0.02 : 0.01) << cell;
    }
}

TEST(Easy, PicksUniformlyEvenWhenItCouldWin) {
    Easy easy;
    const auto shares = choiceShares(easy, picture({"X X .", "O O .", ". . ."}), 20'000);
    ASSERT_EQ(shares.size(), 5U);
    for (const auto& [cell, share] : shares) {
        EXPECT_NEAR(share, 0.2, 0.01) << cell;
    }
}

TEST(Random, GivesThePublishedSplitMixSequence) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

} // namespace
} // namespace tictactoe
