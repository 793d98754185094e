#include "core/players/blocker.h"
#include "core/players/learner/self_taught.h"
#include "core/players/learner/shape_gallery.h"
#include "core/players/learner/training.h"
#include "support/learning.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

TEST(Learner, StartsWithNoIdeaOfWinningOrBlocking) {
    const Board board = picture({"X X .", "O O .", ". . ."});
    EXPECT_EQ(favouriteCells(LearnerMemory(), board), board.freeCells());
    Random random(1);
    Learner learner(std::make_shared<const Knowledge>());
    std::map<Cell, int> times;
    for (int round = 0; round < 500; ++round) {
        ++times[learner.choose(board, random, {})];
    }
    EXPECT_THAT(times, AllOf(SizeIs(5), Each(Pair(_, AllOf(Gt(70), Lt(130))))));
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
    // Shapes that know nothing of winning leave it to the positions.
    ShapeMemory shapes(game.rules());
    shapes.learn(
        gameOfMoves({}, {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {2, 1}, {2, 0}, {0, 2}, {1, 2}, {1, 0}}));
    Learner learner(std::make_shared<const Knowledge>(memory, shapes));
    EXPECT_EQ(learner.choose(game.board(), random, {}), (Cell{0, 2}));

    // It never saw this position, but one of its moves leads to the lost one.
    Board unseen(game.rules());
    for (const Cell cell : {Cell{0, 0}, {4, 3}, {0, 1}}) {
        unseen.play(cell);
    }
    for (int round = 0; round < 1000; ++round) {
        ASSERT_NE(learner.choose(unseen, random, {}), (Cell{3, 1}));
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
        const auto memory = std::make_shared<Knowledge>();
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
            // With shapes it would lose too seldom to show this.
            memory->positions.learn(game);
        }
        EXPECT_GT(losses.paths.size(), 10U);
    }
}

TEST(Learner, LosesFewOfTwoThousandGamesToAPerfectPlayer) {
    VariedPerfectPlayer perfect;
    for (const auto& [side, allowed] : {std::pair(Mark::X, 15), std::pair(Mark::O, 75)}) {
        std::vector<int> losses;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            losses.push_back(learnerLosses(side, perfect, 2000, seed, Learning::PositionsOnly));
        }
        std::sort(losses.begin(), losses.end());
        EXPECT_THAT(losses[9] + losses[10], AllOf(Gt(0), Le(2 * allowed)));
        EXPECT_LE(learnerLosses(side, perfect, 2000, 1), allowed);
    }
}

TEST(LearnerTraining, LeavesNoWayToBeatItAfterFourHundredGames) {
    EXPECT_TRUE(learnerCanLose(LearnerMemory()));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        const LearnerMemory memory =
            train(Knowledge(), 400, random, {}, {.keepsCurve = false}).positions;
        EXPECT_FALSE(learnerCanLose(memory)) << seed;
        EXPECT_EQ(memory.gameCount(), 400U);
    }
}

TEST(LearnerTraining, ShowsEachGameAndKeepsItsCurve) {
    Random random(1);
    std::vector<int> played;
    std::size_t checkpoints = 0;
    const auto onGame = [&](const Game& game, int count, const Knowledge& /*soFar*/) {
        played.push_back(game.outcome() ? count : 0);
    };
    Knowledge knowledge = train(
        Knowledge(), 400, random, {},
        {.onGame = onGame, .onCheckpoint = [&](const auto& curve) { checkpoints = curve.size(); }});
    EXPECT_THAT(played, AllOf(SizeIs(400), Each(Gt(0)), Contains(400)));
    EXPECT_EQ(checkpoints, 11U);
    knowledge = train(knowledge, 2, random);
    const std::vector<Checkpoint>& curve = knowledge.positions.curve();
    ASSERT_THAT(curve, SizeIs(13));
    EXPECT_THAT(curve.front(), FieldsAre(0, _, _, Gt(100)));
    EXPECT_THAT(curve[10], FieldsAre(400, Gt(0), _, 0));
    EXPECT_EQ(curve.back().gamesLearned, 402U);
}

TEST(LearnerTraining, StopsWithWhatIsFinishedAndMergesIt) {
    std::atomic<bool> stop = false;
    Random random(2);
    const Knowledge start = train(Knowledge(rulesOf(6, 4)), 2, random, {}, {.keepsCurve = false});
    const auto stopAtSeven = [&](const Game& /*game*/, int played, const Knowledge& /*soFar*/) {
        stop = played == 7;
    };
    const Knowledge trained = train(start, 1000, random, {.stop = &stop}, {.onGame = stopAtSeven});
    EXPECT_EQ(trained.positions.gameCount(), 9U);
    EXPECT_THAT(trained.positions.curve(), SizeIs(1));

    const auto merged = [&](Knowledge current) {
        current.positions.merge(start.positions, trained.positions);
        current.shapes.merge(start.shapes, trained.shapes);
        return current;
    };
    EXPECT_TRUE(merged(start) == trained);

    // Meanwhile another window has learned three games.
    Knowledge theirs = start;
    const Game game =
        gameOfMoves(rulesOf(6, 4), {{0, 0}, {5, 0}, {0, 1}, {5, 1}, {0, 2}, {5, 2}, {0, 3}});
    for (int round = 0; round < 3; ++round) {
        theirs.learn(game);
    }
    const Knowledge both = merged(theirs);
    EXPECT_EQ(both.positions.gameCount(), 12U);
    EXPECT_EQ(both.shapes.gameCount(), 12U);
    EXPECT_EQ(both.positions.recall(PositionKey(game.board())).games, 3U);
    std::uint32_t openings = 0;
    for (const Cell cell : {Cell{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}) {
        openings += both.positions.recall(PositionKey(game.rules()).toggled(cell, Mark::X)).games;
    }
    EXPECT_EQ(openings, 12U);
    const NamedShape five = namedShapes.front();
    EXPECT_NEAR(valueOf(both.shapes, five),
                0.3 * valueOf(theirs.shapes, five) + 0.7 * valueOf(trained.shapes, five), 0.01);
    EXPECT_TRUE(std::get<LearnerMemory>(LearnerMemory::fromBytes(both.positions.toBytes())) ==
                both.positions);
}

TEST(SelfTaughtLearner, TrainsOnceForEachLineLengthAndKeepsItsShapesOnOtherBoards) {
    SelfTaughtLearner learner(30);
    Random random(1);
    Board board(rulesOf(12, 5));
    for (const Cell cell : {Cell{3, 3}, {3, 2}, {3, 4}, {9, 9}, {3, 5}, {0, 11}, {3, 6}}) {
        board.play(cell);
    }
    EXPECT_EQ(learner.choose(board, random, {}), (Cell{3, 7}));
    const ShapeMemory shapes = learner.knowledge().shapes;
    EXPECT_EQ(shapes.gameCount(), 30U);
    EXPECT_TRUE(Board().isFree(learner.choose(Board(), random, {})));
    EXPECT_EQ(learner.knowledge().positions.gameCount(), 30U);
    EXPECT_TRUE(rulesOf(40, 5).contains(learner.choose(Board(rulesOf(40, 5)), random, {})));
    EXPECT_TRUE(learner.knowledge().shapes == shapes);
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
    EXPECT_EQ(learner.knowledge().positions.gameCount(), 999U);
    EXPECT_LE(lateLosses, 2);
}

TEST(SelfTaughtLearner, LearnsNothingFromAGameLeftUnfinished) {
    SelfTaughtLearner learner;
    Random random(7);
    const Board empty(rulesOf(9, 5));
    for (int round = 0; round < 3; ++round) {
        EXPECT_TRUE(empty.isFree(learner.choose(empty, random, {})));
    }
    EXPECT_EQ(learner.knowledge().positions.gameCount(), 0U);
}

} // namespace
} // namespace tictactoe
