#include "core/players/learner/learner.h"
#include "core/players/learner/training.h"
#include "core/rules/fouls.h"
#include "core/rules/legality.h"
#include "core/rules/windows.h"
#include "support/boards.h"

#include <gmock/gmock.h>

#include <map>

namespace tictactoe {
namespace {

using namespace testing;

// Tries every move with Game as the judge, and holds the memory's proofs against the truth.
struct ProofAudit {
    // For the side that has just moved.
    int check(Game& game) {
        const Board& board = game.board();
        const std::string key = drawing(board);
        if (const auto found = truths.find(key); found != truths.end()) {
            return found->second;
        }
        int truth = Experience::win;
        if (const std::optional<Outcome> outcome = game.outcome()) {
            truth = outcome == Outcome::Draw ? Experience::draw : Experience::win;
        } else {
            for (const Cell cell : playableCells(board)) {
                game.play(cell);
                truth = std::min(truth, -check(game));
                game.undo();
            }
        }
        const Experience known = memory.recall(PositionKey(board));
        EXPECT_THAT(truth, AllOf(Ge(known.atLeast), Le(known.atMost))) << board;
        proved += static_cast<int>(known.isProved());
        return truths[key] = truth;
    }

    const LearnerMemory& memory;
    std::map<std::string, int> truths = {};
    int proved = 0;
};

// Seven free cells are left, and a line is still possible.
Game nearlyFullGame(Rules rules, Random& random) {
    Game game(rules);
    while (game.board().moveCount() < rules.cellCount() - 7) {
        game.play(random.pick(game.board().freeCells()));
        if (game.outcome()) {
            game.undo();
            game.undo();
        }
    }
    return anyLinePossible(game.board()) ? Game::from(game.board()) : nearlyFullGame(rules, random);
}

TEST(LearnerByRule, ProvesNothingFalseUnderAnyRule) {
    for (const Rule rule : {Rule::Exact, Rule::Renju, Rule::Caro}) {
        Random random(1);
        int proved = 0;
        int fouls = 0;
        for (int round = 0; round < 25; ++round) {
            Game start = nearlyFullGame(rulesOf(7, 5, rule), random);
            LearnerMemory memory(start.rules());
            for (int played = 0; played < 150; ++played) {
                Game game = start;
                while (!game.outcome()) {
                    game.play(random.pick(game.board().freeCells()));
                }
                fouls += static_cast<int>(game.foul().has_value());
                memory.learn(game);
            }
            ProofAudit audit{memory};
            audit.check(start);
            proved += audit.proved;
        }
        EXPECT_GT(proved, 1000);
        EXPECT_EQ(fouls > 0, rule == Rule::Renju);
    }
}

// X is to move, and the centre would make two open threes.
Game gameBeforeADoubleThree() {
    return gameOfMoves(rulesOf(9, 5, Rule::Renju),
                       {{4, 2}, {0, 0}, {4, 3}, {0, 8}, {2, 4}, {8, 0}, {3, 4}, {8, 8}});
}

TEST(LearnerByRule, AWinReachedInAnotherOrderDoesNotTemptItIntoAFoul) {
    const Game before = gameBeforeADoubleThree();
    LearnerMemory memory(before.rules());
    Game fouled = before;
    fouled.play({4, 4});
    ASSERT_TRUE(memory.learn(fouled));
    EXPECT_EQ(memory.recall(PositionKey(fouled.board())).games, 0U);
    EXPECT_FALSE(memory.recall(PositionKey(before.board())).isProved());

    const Game won = gameOfMoves(before.rules(), {{4, 4},
                                                  {0, 0},
                                                  {4, 3},
                                                  {0, 8},
                                                  {2, 4},
                                                  {8, 0},
                                                  {3, 4},
                                                  {8, 8},
                                                  {4, 2},
                                                  {0, 1},
                                                  {4, 5},
                                                  {0, 2},
                                                  {4, 6}});
    ASSERT_EQ(won.outcome(), Outcome::XWins);
    memory.learn(won);
    EXPECT_EQ(memory.recall(PositionKey(fouled.board())).points, 2U);
    EXPECT_THAT(favouriteCells(memory, before.board()), Not(Contains(Cell{4, 4})));
}

TEST(LearnerByRule, NeverFoulsThoughItsShapesLikeTheCell) {
    Random random(1);
    int fouls = 0;
    int chances = 0;
    const auto count = [&](Game game, int /*played*/, const Knowledge& /*soFar*/) {
        fouls += static_cast<int>(game.foul().has_value());
        while (game.undo()) {
            chances += static_cast<int>(!forbiddenCells(game.board()).empty());
        }
    };
    const Board board = gameBeforeADoubleThree().board();
    Learner learner(std::make_shared<const Knowledge>(
        train(Knowledge(board.rules()), 40, random, {}, {.keepsCurve = false, .onGame = count})));
    EXPECT_EQ(fouls, 0);
    EXPECT_GT(chances, 50);
    for (int round = 0; round < 50; ++round) {
        ASSERT_TRUE(isLegal(board, learner.choose(board, random, {})));
    }
}

TEST(LearnerByRule, LearnsShapesOnlyFromMovesThatWerePlayedInTurn) {
    const auto movesLearned = [](const Game& game) {
        const std::optional<Recollection> learned = ShapeMemory(game.rules()).learn(game);
        return learned ? learned->surveys.size() : 0;
    };
    Game setUp = Game::from(picture({"X X .", "O O .", ". . ."}));
    setUp.play({0, 2});
    EXPECT_EQ(movesLearned(setUp), 1U);
    Game passed = gameOfMoves({}, {{0, 0}, {1, 0}});
    passed.pass();
    for (const Cell cell : {Cell{1, 1}, {2, 2}, {1, 2}}) {
        passed.play(cell);
    }
    EXPECT_EQ(movesLearned(passed), 3U);
    Game fouled = gameBeforeADoubleThree();
    fouled.play({4, 4});
    EXPECT_EQ(movesLearned(fouled), 0U);
}

TEST(LearnerByRule, RemembersNoPositionFromASetUpOrBeforeAPass) {
    Game setUp = Game::from(picture({"X X .", "O O .", ". . ."}));
    setUp.play({0, 2});
    LearnerMemory memory;
    EXPECT_TRUE(memory.learn(setUp));
    EXPECT_EQ(memory.positionCount(), 1U);

    // After one pass, the marks no longer tell whose turn it is.
    Game passed = gameOfMoves({}, {{0, 0}, {1, 0}});
    passed.pass();
    for (const Cell cell : {Cell{1, 1}, {2, 2}, {1, 2}}) {
        passed.play(cell);
    }
    EXPECT_TRUE(memory.learn(passed));
    EXPECT_EQ(memory.positionCount(), 1U);

    // A second pass puts the count right, and the moves after it are sound again.
    Game twice = gameOfMoves({}, {{0, 0}});
    for (const Cell cell : {Cell{0, 1}, {1, 0}, {1, 1}}) {
        if (cell != Cell{1, 0}) {
            twice.pass();
        }
        twice.play(cell);
    }
    twice.play({0, 2});
    ASSERT_EQ(twice.outcome(), Outcome::XWins);
    LearnerMemory other;
    other.learn(twice);
    EXPECT_EQ(other.positionCount(), 2U);
}

} // namespace
} // namespace tictactoe
