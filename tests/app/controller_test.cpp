#include "app/game_controller.h"

#include "app/speech/sentences.h"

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

    Controller() { sitting.session.begin({}); }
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
    EXPECT_FALSE(sitting.match().canRedo());
}

TEST_F(Controller, UndoLeavesTheComputersOpening) {
    controller.newGame({.side = Mark::O});
    sitting.play("5");
    controller.undo();
    EXPECT_EQ(controller.board().moveCount(), 1);
    EXPECT_FALSE(sitting.match().canUndo());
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
    EXPECT_EQ(sitting.outcome(), Outcome::XWins);
    EXPECT_EQ(sitting.total(), (Tally{0, 1, 0}));
}

TEST_F(Controller, UndoBeforeANewGameDoesNotSaveTheStreak) {
    sitting.play(winningDigits);
    controller.newGame({.side = Mark::O});
    sitting.play("34");
    controller.undo();
    startOver();
    EXPECT_THAT(sitting.message(), Says("your streak has ended"));
    EXPECT_EQ(sitting.streak(), (Streak{0, 1}));
}

TEST_F(Controller, ANewGameClearsTheHintAndDoesNotMakeItFree) {
    sitting.session.coach.giveHint();
    waitUntil([&] { return !sitting.session.isBusy(); });
    ASSERT_THAT(sitting.session.coach.notes(), testing::SizeIs(1));
    startOver();
    EXPECT_THAT(sitting.session.coach.notes(), testing::IsEmpty());
    EXPECT_THAT(sitting.message(), Says("cannot extend your streak"));
}

TEST_F(Controller, AnOpenedGameChangesNoChoiceAndIsNobodysHere) {
    sitting.play("5");
    const Choices before = controller.choices();
    const Game won = gameOfMoves(Rules(), {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}});
    controller.show(Match::opened("other", GameTree::of(won)), Start::Opened);
    EXPECT_EQ(Sentences::status(controller), "X wins!");
    EXPECT_EQ(controller.choices(), before);

    controller.undo();
    controller.playOn(before.terms().seats);
    sitting.play("3");
    EXPECT_EQ(Sentences::status(controller), "You (X) win!");
    EXPECT_EQ(sitting.store.data().scores, Scoreboard{});
    controller.returnToGame();
    EXPECT_EQ(sitting.message(), "Your game goes on after 2 moves. Your turn (X).");
}

TEST_F(Controller, ComingBackWithNoGameWaitingKeepsEveryChoice) {
    const Choices choices{.engine = "An engine whose name is long"};
    controller.newGame(choices);
    controller.show(Match::opened("other", GameTree()), Start::Opened);
    controller.returnToGame();
    EXPECT_EQ(controller.choices(), choices);
}

TEST_F(Controller, ReportsInOrderAndStoresLast) {
    QStringList heard;
    const auto listen = [&](auto signal, const char* name) {
        QObject::connect(&controller, signal, [&heard, name] { heard << name; });
    };
    sitting.play("45");
    listen(&GameController::left, "left");
    listen(&GameController::changed, "changed");
    listen(&GameController::started, "started");
    listen(&GameController::moved, "moved");
    listen(&GameController::stepped, "stepped");
    listen(&GameController::finished, "finished");
    listen(&GameController::altered, "altered");
    sitting.play("6");
    controller.undo();
    startOver();
    EXPECT_EQ(heard.join(' '), "changed moved finished altered changed stepped altered "
                               "left changed started altered");
}

TEST_F(Controller, ASetUpPositionLeavesTheGameWaitingAndCanBeCancelled) {
    sitting.play("5");
    controller.beginSetUp();
    sitting.play("599");
    EXPECT_EQ(drawing(controller.board()), "\nO . .\n. O .\n. . O");
    controller.cancelSetUp();
    EXPECT_EQ(drawing(controller.board()), "\nO . .\n. X .\n. . .");
    EXPECT_FALSE(sitting.match().isAssisted());

    controller.beginSetUp();
    sitting.play("1");
    controller.finishSetUp();
    sitting.play("23");
    EXPECT_EQ(drawing(controller.board()), "\n. X O\n. X .\n. . .");
    EXPECT_TRUE(controller.waiting().value().isAssisted());
}

TEST_F(Controller, TheComputerTakesADrawOnlyLateAndWhenItIsNotAhead) {
    const auto offer = [&] {
        controller.offerDraw();
        sitting.awaitReply();
        return sitting.message();
    };
    EXPECT_EQ(offer(), "The computer wants to play on.");
    controller.newGame({.side = Mark::O});
    sitting.play("34");
    EXPECT_EQ(offer(), "The computer wants to play on.");
    controller.newGame({});
    sitting.play("53");
    EXPECT_EQ(offer(), "It is a draw by agreement.");
    EXPECT_EQ(sitting.total(), (Tally{0, 0, 1}));
    EXPECT_EQ(sitting.streak(), Streak{});
}

TEST_F(Controller, ALargeBoardIsDrawnOnceNoLineIsPossibleButTheClassicOneIsFilled) {
    controller.newGame({.rules = rulesOf(4, 4), .twoPlayers = true});
    for (const int index : {0, 1, 6, 5, 11, 8, 13, 15, 2, 14}) {
        controller.play(controller.choices().rules.cellAt(index));
    }
    EXPECT_FALSE(sitting.outcome()) << "X can still take the diagonal from the top right";
    controller.play({1, 0});
    controller.play({0, 3});
    EXPECT_THAT(sitting.message(), Says("no line can be completed any more"));
    EXPECT_EQ(sitting.total(), (Tally{0, 0, 1}));

    controller.newGame({.twoPlayers = true});
    sitting.play("12354687");
    EXPECT_FALSE(sitting.outcome());
}

TEST(ComputerTurn, AMoveDuringThePauseBringsTheReplyAndIsThenTried) {
    const QTemporaryDir folder;
    Sitting sitting(folder.path(), endlessPause);
    sitting.session.begin({});
    sitting.controller.play({1, 1});
    sitting.controller.play({1, 1});
    EXPECT_EQ(sitting.message(), "X plays row 2, column 2.") << "a double click is one move";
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
    Sitting sitting(folder.path(), {{}, {}}, only<EndlessPlayer>());
    sitting.session.begin({.side = Mark::O});
    waitUntil([&] { return sitting.controller.isThinking(); });
    sitting.controller.play({1, 1});
    EXPECT_THAT(sitting.message(), Says("thinking"));
    sitting.controller.newGame({});
    // The stopped player's answer is in the event queue by now.
    QCoreApplication::processEvents();
    EXPECT_FALSE(sitting.controller.isThinking());
    EXPECT_EQ(sitting.controller.board(), Board());
}

class TakenCellPlayer final : public Player {
public:
    Cell choose(const Board& board, Random& /*random*/, const Budget& /*budget*/) override {
        return board.moves().back();
    }
};

class ThrowingPlayer final : public Player {
public:
    Cell choose(const Board& /*board*/, Random& /*random*/, const Budget& /*budget*/) override {
        throw std::bad_alloc();
    }
};

TEST(ComputerTurn, APlayerThatFailsOrMovesIllegallyForfeitsAnUncountedGame) {
    for (const auto& [factory, cause] :
         {std::pair(only<TakenCellPlayer>(), "The computer chose a cell that is not free."),
          std::pair(only<ThrowingPlayer>(), "The computer failed while it was thinking.")}) {
        const QTemporaryDir folder;
        Sitting sitting(folder.path(), atOnce, factory);
        sitting.session.begin({});
        sitting.play("5");
        EXPECT_EQ(sitting.message(), cause + QString(" X wins by forfeit."));
        EXPECT_EQ(sitting.controller.board().moveCount(), 1);
        EXPECT_EQ(sitting.total(), Tally{});
    }
}

} // namespace
} // namespace tictactoe
