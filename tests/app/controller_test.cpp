#include "app/game_controller.h"

#include "support/sessions.h"

namespace tictactoe {
namespace {

// Against FirstFreePlayer, as X.
constexpr auto winningDigits = "456";
constexpr auto losingDigits = "549";

struct Controller : testing::Test {
    QTemporaryDir folder;
    Sitting sitting{folder.path()};
    GameController& controller = sitting.controller;

    Controller() { controller.begin({}); }
    void startOver() const { controller.newGame(controller.choices()); }
};

TEST_F(Controller, CountsAGameOnceWhenItEnds) {
    sitting.play(winningDigits);
    EXPECT_EQ(sitting.message(), "X plays row 2, column 3. X wins with row 2.");
    sitting.play("9");
    EXPECT_THAT(sitting.message(), Says("The game is over"));
    startOver();
    EXPECT_EQ(sitting.total(), (Tally{1, 0, 0}));
    EXPECT_EQ(sitting.streak(), (Streak{1, 1}));
    sitting.play(losingDigits);
    EXPECT_EQ(sitting.total(), (Tally{1, 1, 0}));
    EXPECT_EQ(sitting.streak(), (Streak{0, 1}));
}

TEST_F(Controller, AbandoningCostsNothingWhileALineCanBeBlocked) {
    sitting.play(winningDigits);
    startOver();
    sitting.play("59");
    startOver();
    EXPECT_EQ(sitting.message(), "New game. Your turn (X).");
    EXPECT_EQ(sitting.total(), (Tally{1, 0, 0}));
    EXPECT_EQ(sitting.streak(), (Streak{1, 1}));
}

TEST_F(Controller, RunningFromAForkEndsTheStreak) {
    sitting.play(winningDigits);
    Choices asO = controller.choices();
    asO.side = Mark::O;
    controller.newGame(asO);
    sitting.play("36");
    ASSERT_EQ(drawing(controller.board()), "\nX X O\nX . O\n. . .");
    startOver();
    EXPECT_EQ(sitting.streak().current, 1) << "O could still have won at 9";
    sitting.play("348");
    ASSERT_EQ(drawing(controller.board()), "\nX X O\nO X X\n. O .");
    startOver();
    EXPECT_EQ(sitting.streak().current, 1) << "9 would have blocked";
    sitting.play("34");
    ASSERT_EQ(drawing(controller.board()), "\nX X O\nO X .\n. . .");
    startOver();
    EXPECT_THAT(sitting.message(), Says("your streak has ended"));
    EXPECT_EQ(sitting.streak(), (Streak{0, 1}));
    EXPECT_EQ(sitting.total(), (Tally{1, 0, 0}));
}

TEST_F(Controller, RunningFromAWinningReplyEndsTheStreakOfTheOldDifficulty) {
    sitting.play(winningDigits);
    startOver();
    sitting.play("54");
    controller.play({2, 2});
    const Rival medium = controller.choices().rival();
    controller.newGame({.difficulty = Opponent::Easy});
    EXPECT_EQ(sitting.store.data().scores.streak(medium), (Streak{0, 1}));
}

TEST_F(Controller, UndoGoesBackToThePlayersTurnAndRedoReturns) {
    sitting.play("59");
    const Board before = controller.board();
    controller.undo();
    EXPECT_EQ(sitting.message(), "Taken back: row 1, column 2; row 3, column 3. Your turn (X).");
    controller.undo();
    controller.undo();
    EXPECT_EQ(sitting.message(), "There is no move to undo.");
    controller.redo();
    controller.redo();
    EXPECT_EQ(controller.board(), before);
    controller.undo();
    sitting.play("7");
    EXPECT_FALSE(controller.canRedo());
}

TEST_F(Controller, UndoLeavesTheComputersOpening) {
    controller.newGame({.side = Mark::O});
    sitting.play("5");
    controller.undo();
    EXPECT_EQ(controller.board().moveCount(), 1);
    EXPECT_FALSE(controller.canUndo());
}

TEST_F(Controller, AnAssistedWinCountsButExtendsNoStreak) {
    sitting.play("9");
    controller.undo();
    sitting.play(winningDigits);
    EXPECT_EQ(sitting.total(), (Tally{1, 0, 0}));
    EXPECT_EQ(sitting.streak(), Streak{});
}

TEST_F(Controller, UndoingAFinishedGameNeitherErasesNorRecountsIt) {
    sitting.play(losingDigits);
    controller.undo();
    controller.redo();
    controller.undo();
    sitting.play("6");
    EXPECT_EQ(controller.outcome(), Outcome::XWins);
    EXPECT_EQ(sitting.total(), (Tally{0, 1, 0}));
}

TEST_F(Controller, AnOpenedGameIsThePlayersToContinueAndNeverCounts) {
    Game game;
    game.play({2, 2});
    controller.open(game);
    EXPECT_EQ(controller.choices().side, Mark::O);
    sitting.play(winningDigits);
    EXPECT_EQ(controller.outcome(), Outcome::OWins);
    EXPECT_EQ(sitting.store.data().scores, Scoreboard{});
}

TEST_F(Controller, RetryingTheComputersMoveGoesBackToThePlayersOwn) {
    sitting.play(losingDigits);
    controller.retryFrom(3);
    EXPECT_EQ(controller.board().moveCount(), 2);
    EXPECT_EQ(controller.choices().side, Mark::X);
}

TEST_F(Controller, ALargeBoardIsDrawnOnceNoLineIsPossibleButTheClassicOneIsFilled) {
    controller.newGame({.rules = rulesOf(4, 4), .twoPlayers = true});
    for (const int index : {0, 1, 6, 5, 11, 8, 13, 15, 2, 14}) {
        controller.play(controller.choices().rules.cellAt(index));
    }
    EXPECT_FALSE(controller.outcome()) << "X can still take the diagonal from the top right";
    controller.play({1, 0});
    controller.play({0, 3});
    EXPECT_THAT(sitting.message(), Says("no line can be completed any more"));
    EXPECT_EQ(sitting.total(), (Tally{0, 0, 1}));

    controller.newGame({.twoPlayers = true});
    sitting.play("12354687");
    EXPECT_FALSE(controller.outcome());
}

TEST(ComputerTurn, AMoveDuringThePauseBringsTheReplyAndIsThenTried) {
    const QTemporaryDir folder;
    const Sitting sitting(folder.path(), endlessPause);
    sitting.controller.begin({});
    sitting.controller.play({1, 1});
    sitting.controller.play({0, 0});
    sitting.awaitReply();
    EXPECT_EQ(sitting.message(), "Row 1, column 1 is taken by O.");
    sitting.controller.play({2, 2});
    sitting.controller.play({2, 0});
    waitUntil([&] { return sitting.controller.board().moveCount() == 5; });
    EXPECT_EQ(drawing(sitting.controller.board()), "\nO O .\n. X .\nX . X");
}

TEST(ComputerTurn, LongThinkingShowsRefusesMovesAndLeavesNoTrace) {
    const QTemporaryDir folder;
    const Sitting sitting(folder.path(), {{}, {}}, only<EndlessPlayer>());
    sitting.controller.begin({.side = Mark::O});
    waitUntil([&] { return sitting.controller.isThinking(); });
    sitting.controller.play({1, 1});
    EXPECT_THAT(sitting.message(), Says("thinking"));
    sitting.controller.newGame({});
    // The stopped player's answer is in the event queue by now.
    QCoreApplication::processEvents();
    EXPECT_FALSE(sitting.controller.isThinking());
    EXPECT_EQ(sitting.controller.board(), Board());
}

} // namespace
} // namespace tictactoe
