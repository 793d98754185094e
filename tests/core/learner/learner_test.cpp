#include "core/learner/self_taught.h"
#include "core/learner/training.h"
#include "core/players/blocker.h"
#include "support/learning.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

TEST(Learner, StartsWithNoIdeaOfWinningOrBlocking) {
    const Board board = picture({"X X .", "O O .", ". . ."});
    EXPECT_EQ(favouriteCells(LearnerMemory(), board), board.freeCells());
    Random random(1);
    EXPECT_TRUE(board.isFree(Learner(nullptr).choose(board, random, {})));
}

TEST(Learner, AvoidsALossAndCopiesAWinInAnyOrderAndMirror) {
    Game game = gameOfMoves(rulesOf(5, 3), {{0, 0}, {3, 1}, {0, 1}, {4, 3}, {0, 2}});
    LearnerMemory memory(game.rules());
    memory.learn(game);

    Board mirrored(game.rules());
    for (const Cell cell : {Cell{0, 3}, {4, 1}, {0, 4}}) {
        mirrored.play(cell);
    }
    EXPECT_THAT(favouriteCells(memory, mirrored), AllOf(SizeIs(21), Not(Contains(Cell{3, 3}))));
    mirrored.play({3, 3});
    EXPECT_THAT(favouriteCells(memory, mirrored), ElementsAre(Cell{0, 2}));
}

TEST(Learner, RemembersOnALargeBoardToo) {
    Game game = gameOfMoves(rulesOf(9, 3), {{0, 0}, {3, 1}, {0, 1}, {4, 3}, {0, 2}});
    LearnerMemory memory(game.rules());
    memory.learn(game);
    Random random(1);
    game.undo();
    EXPECT_EQ(chooseFromMemory(memory, game.board(), random), (Cell{0, 2}));

    // It never saw this position, but one of its moves leads to the lost one.
    Board unseen(game.rules());
    for (const Cell cell : {Cell{0, 0}, {4, 3}, {0, 1}}) {
        unseen.play(cell);
    }
    for (int round = 0; round < 1000; ++round) {
        ASSERT_NE(chooseFromMemory(memory, unseen, random), (Cell{3, 1}));
    }
}

// The lost games so far, and the positions in which each was then won at once.
struct LossLog {
    void add(Game game) {
        game.undo();
        const bool sameEnd = !ends.insert(PositionKey(game.board()).value()).second;
        std::vector<std::uint64_t> path = {PositionKey(game.board()).value()};
        game.undo();
        // A new mistake can lead into a fork that ends like an old game, with no choice left.
        EXPECT_TRUE(!sameEnd || minimax.solve(game.board()).result == Result::Loss) << game.board();
        do {
            path.push_back(PositionKey(game.board()).value());
        } while (game.undo());
        EXPECT_TRUE(paths.insert(path).second);
    }

    PlainMinimax minimax;
    std::set<std::uint64_t> ends;
    std::set<std::vector<std::uint64_t>> paths;
};

TEST(Learner, NeverLosesTheSameWayTwiceWhileItHasAChoice) {
    VariedPerfectPlayer perfect;
    Blocker blocker;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const auto memory = std::make_shared<LearnerMemory>();
        Learner learner(memory);
        Player& rival = seed % 2 == 0 ? static_cast<Player&>(perfect) : blocker;
        Random random(seed);
        LossLog losses;
        for (int round = 0; round < 600; ++round) {
            Game game;
            if (round % 2 == 0 ? playOut(game, learner, rival, random) == Outcome::OWins
                               : playOut(game, rival, learner, random) == Outcome::XWins) {
                losses.add(game);
            }
            memory->learn(game);
        }
        EXPECT_GT(losses.paths.size(), 10U);
    }
}

TEST(Learner, LosesFewOfTwoThousandGamesToAPerfectPlayer) {
    VariedPerfectPlayer perfect;
    for (const auto& [side, allowed] : {std::pair(Mark::X, 15), std::pair(Mark::O, 75)}) {
        std::vector<int> losses;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            losses.push_back(learnerLosses(side, perfect, 2000, seed));
        }
        std::sort(losses.begin(), losses.end());
        EXPECT_THAT(losses[9] + losses[10], AllOf(Gt(0), Le(2 * allowed)));
    }
}

TEST(LearnerTraining, LeavesNoWayToBeatItAfterFourHundredGames) {
    EXPECT_TRUE(learnerCanLose(LearnerMemory()));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        const Training training = train(LearnerMemory(), 400, random);
        EXPECT_FALSE(learnerCanLose(training.memory)) << seed;
        EXPECT_EQ(training.memory.gameCount(), 400U);
        ASSERT_THAT(training.curve, SizeIs(11));
        EXPECT_THAT(training.curve.front(), FieldsAre(0, _, _, Gt(100)));
        EXPECT_THAT(training.curve.back(), FieldsAre(400, Gt(0), _, 0));
    }
}

TEST(LearnerTraining, StopsWithWhatIsFinishedAndMergesIt) {
    std::atomic<bool> stop = false;
    Random random(2);
    const LearnerMemory start(rulesOf(6, 4));
    const Training training = train(start, 1000, random, {.stop = &stop},
                                    [&](const Training& now) { stop = now.games.size() == 7; });
    EXPECT_THAT(training.games, SizeIs(7));
    EXPECT_THAT(training.curve, SizeIs(1));

    LearnerMemory reloaded = start;
    training.mergeInto(reloaded);
    EXPECT_TRUE(reloaded == training.memory);
    LearnerMemory changedMeanwhile = train(start, 3, random).memory;
    training.mergeInto(changedMeanwhile);
    EXPECT_EQ(changedMeanwhile.gameCount(), 10U);
}

TEST(SelfTaughtLearner, LearnsFromGamesThatItIsNeverToldHaveEnded) {
    SelfTaughtLearner learner;
    VariedPerfectPlayer perfect;
    Random random(6);
    int lateLosses = 0;
    for (int round = 0; round < 1000; ++round) {
        Game game;
        const Outcome outcome = round % 2 == 0 ? playOut(game, learner, perfect, random)
                                               : playOut(game, perfect, learner, random);
        lateLosses += static_cast<int>(round >= 800 && outcome != Outcome::Draw);
    }
    EXPECT_EQ(learner.memory().gameCount(), 999U);
    EXPECT_LE(lateLosses, 2);
}

TEST(SelfTaughtLearner, LearnsNothingFromAGameLeftUnfinished) {
    SelfTaughtLearner learner;
    Random random(7);
    const Board empty(rulesOf(9, 5));
    for (int round = 0; round < 3; ++round) {
        EXPECT_TRUE(empty.isFree(learner.choose(empty, random, {})));
    }
    EXPECT_EQ(learner.memory().gameCount(), 0U);
}

} // namespace
} // namespace tictactoe
