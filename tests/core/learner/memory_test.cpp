#include "core/players/easy.h"
#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
#include "support/minimax.h"
#include "support/samples.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

LearnerMemory memoryOfTwoGames() {
    LearnerMemory memory;
    memory.learn(gameOfMoves({}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}));
    memory.learn(
        gameOfMoves({}, {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {2, 1}, {2, 0}, {0, 2}, {1, 2}, {1, 0}}));
    return memory;
}

TEST(LearnerMemory, CountsRotationsAndMirrorsAsOnePosition) {
    std::set<std::uint64_t> keys;
    for (const Board& board : unfinishedClassicPositions()) {
        keys.insert(PositionKey(board).value());
    }
    // The known count: 765 positions up to symmetry, of which 138 are finished.
    EXPECT_EQ(keys.size(), 627U);
}

TEST(LearnerMemory, LearnsOnlyFinishedGamesOfItsBoard) {
    LearnerMemory memory(rulesOf(4, 4));
    EXPECT_FALSE(memory.learn(gameOfMoves({}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}})));
    Game game = gameOfMoves(
        memory.rules(), {{0, 1}, {0, 2}, {2, 3}, {3, 1}, {2, 2}, {2, 0}, {1, 0}, {1, 1}, {3, 0}});
    EXPECT_FALSE(memory.learn(game));
    EXPECT_TRUE(memory == LearnerMemory(rulesOf(4, 4)));

    // Every line now holds both marks, with six cells still free.
    game.play(memory.rules().cellAt(3));
    EXPECT_TRUE(memory.learn(game));
    EXPECT_EQ(memory.gameCount(), 1U);
    EXPECT_EQ(memory.positionCount(), 10U);
    const Experience end = memory.recall(PositionKey(game.board()));
    EXPECT_TRUE(end.isProved());
    EXPECT_EQ(end.atLeast, Experience::draw);
}

TEST(LearnerMemory, ProvesNothingFalse) {
    Random random(3);
    const LearnerMemory memory =
        train(Knowledge(), 600, random, {}, {.keepsCurve = false}).positions;
    PlainMinimax minimax;
    int proved = 0;
    for (const Board& board : unfinishedClassicPositions()) {
        const Experience known = memory.recall(PositionKey(board));
        const int truth = 1 - static_cast<int>(minimax.solve(board).result);
        EXPECT_THAT(truth, AllOf(Ge(known.atLeast), Le(known.atMost))) << board;
        proved += static_cast<int>(known.isProved());
    }
    EXPECT_GT(proved, 2000);
}

TEST(LearnerMemory, StaysWithinItsLimitAndKeepsWhatItProved) {
    LearnerMemory memory(rulesOf(30, 5));
    Random random(4);
    Easy easy;
    std::vector<Board> firstGame;
    for (std::size_t moves = 0; moves < LearnerMemory::maxPositions * 5 / 4;) {
        Game game(memory.rules());
        playOut(game, easy, easy, random);
        memory.learn(game);
        moves += game.board().moves().size();
        ASSERT_LE(memory.positionCount(), LearnerMemory::maxPositions);
        while (firstGame.size() < 3) {
            firstGame.push_back(game.board());
            game.undo();
        }
    }
    EXPECT_GT(memory.positionCount(), LearnerMemory::maxPositions * 9 / 10);
    EXPECT_EQ(memory.recall(PositionKey(firstGame[1])).atMost, Experience::loss);
    EXPECT_EQ(memory.recall(PositionKey(firstGame[2])).games, 0U);
    const std::string bytes = memory.toBytes();
    EXPECT_LE(bytes.size(),
              32 + 22 * LearnerMemory::maxPositions + 10 * LearnerMemory::maxCheckpoints);
    EXPECT_TRUE(std::get<LearnerMemory>(LearnerMemory::fromBytes(bytes)) == memory);
}

TEST(LearnerMemory, OpensTheSampleOfVersionOneWhole) {
    EXPECT_TRUE(std::get<LearnerMemory>(LearnerMemory::fromBytes(sampleBytes("learner-v1.bin"))) ==
                memoryOfTwoGames());
}

TEST(LearnerMemory, ReadsAndWritesTheSampleOfVersionTwo) {
    LearnerMemory memory(rulesOf(4, 3, Rule::Exact));
    memory.addCheckpoint(9, 1, 190);
    memory.learn(gameOfMoves(memory.rules(), {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}));
    memory.addCheckpoint(12, 0, 188);
    const std::string sample = sampleBytes("learner-v2.bin");
    EXPECT_EQ(memory.toBytes(), sample);
    EXPECT_TRUE(std::get<LearnerMemory>(LearnerMemory::fromBytes(sample)) == memory);
}

TEST(LearnerMemory, ThinsItsCurveAndKeepsBothEnds) {
    LearnerMemory memory;
    for (int round = 0; round < 200; ++round) {
        memory.addCheckpoint(0, 0, 1);
        memory.addCheckpoint(round, 1, 0);
        memory.learn(gameOfMoves({}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}));
    }
    const std::vector<Checkpoint>& curve = memory.curve();
    ASSERT_THAT(curve, SizeIs(LearnerMemory::maxCheckpoints));
    EXPECT_THAT(curve.front(), FieldsAre(0, 0, 1, 0));
    EXPECT_THAT(curve.back(), FieldsAre(199, 199, 1, 0));
    for (std::size_t at = 1; at < curve.size(); ++at) {
        EXPECT_THAT(curve[at].wins - curve[at - 1].wins, AllOf(Gt(0), Le(10)));
    }
}

TEST(LearnerMemory, TellsDamageFromANewerVersion) {
    const std::string good = memoryOfTwoGames().toBytes();
    const auto damaged = VariantWith<MemoryError>(MemoryError::Damaged);
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string flipped = good;
        flipped[at] ^= 2;
        EXPECT_THAT(LearnerMemory::fromBytes(flipped), damaged) << at;
        EXPECT_THAT(LearnerMemory::fromBytes(good.substr(0, at)), damaged) << at;
    }
    const auto resealedWith = [&](std::size_t at, char value) {
        std::string body = good.substr(0, good.size() - 8);
        body[at] = value;
        return LearnerMemory::fromBytes(withChecksum(body));
    };
    EXPECT_THAT(resealedWith(8, 3), VariantWith<MemoryError>(MemoryError::NewerVersion));
    // The version, the size, the line, the games, the count, and the first entry's fields.
    const std::vector<std::pair<std::size_t, char>> impossible = {
        {8, 0}, {12, 101}, {13, 4}, {14, 0}, {18, 99}, {30, 2}, {31, 2}, {32, 0}, {36, 9}};
    for (const auto& [at, value] : impossible) {
        EXPECT_THAT(resealedWith(at, value), damaged) << at;
    }
    // An unknown rule, one that 3×3 cannot have, and a curve that is not there.
    EXPECT_THAT(resealedWith(good.size() - 10, 9), damaged);
    EXPECT_THAT(resealedWith(good.size() - 10, 2), damaged);
    EXPECT_THAT(resealedWith(good.size() - 9, 1), damaged);
}

} // namespace
} // namespace tictactoe
