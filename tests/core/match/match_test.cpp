#include "support/matches.h"

namespace tictactoe {
namespace {

const Rival classicMedium = Rival::make(Rules(), Opponent::Medium, 0);
// X is to move, and O has two cells to win on.
constexpr auto intoAFork = "256183";

TEST(Match, APlayedGameHasOneScoreWhateverIsPlayedAfterwards) {
    Match match = againstMedium();
    playDigits(match, "51429");
    EXPECT_TRUE(match.isComputersTurn());
    EXPECT_EQ(match.refusalOf({1, 2}), Refusal::NotYourTurn);
    playDigits(match, "3");
    const GameScore loss{{classicMedium, Mark::X}, Outcome::OWins, false};
    EXPECT_EQ(match.score(), loss);
    EXPECT_EQ(match.refusalOf({1, 2}), Refusal::GameOver);

    EXPECT_EQ(match.undo().size(), 2U);
    playDigits(match, "6");
    EXPECT_EQ(match.ending(), (Ending{Outcome::XWins, EndReason::Line}));
    EXPECT_EQ(match.score(), loss);
    EXPECT_EQ(digitsOf(match.tree().mainGame().board()), "514293");
}

TEST(Match, UndoDoesNotEscapeTheStreakForfeit) {
    Match match = againstMedium();
    playDigits(match, "2561");
    EXPECT_EQ(match.forfeitsStreak(), std::nullopt);
    playDigits(match, "97");
    ASSERT_EQ(drawing(match.board()), "\nO X .\n. O X\nO . X");
    EXPECT_EQ(match.forfeitsStreak(), std::nullopt) << "X wins at 3";

    match = againstMedium();
    playDigits(match, intoAFork);
    EXPECT_EQ(match.forfeitsStreak(), classicMedium);
    match.goTo(GameTree::root);
    EXPECT_EQ(match.forfeitsStreak(), classicMedium) << "nor does looking away";
    match.goTo(match.lineEnd());
    match.undo();
    match.undo();
    EXPECT_EQ(match.board().moveCount(), 2);
    EXPECT_EQ(match.forfeitsStreak(), classicMedium);
    EXPECT_EQ(Match::fromRecord(match.toRecord()).value().forfeitsStreak(), classicMedium);
}

TEST(Match, AWinThatTheComputerMissedCostsNothingLater) {
    Match match = againstMedium();
    playDigits(match, "51429");
    EXPECT_EQ(match.forfeitsStreak(), classicMedium);
    playDigits(match, "7");
    EXPECT_EQ(match.forfeitsStreak(), std::nullopt);
}

TEST(Match, AHintForTheEmptyBoardOutlastsANewGame) {
    Match hinted = againstMedium();
    EXPECT_TRUE(hinted.helpWouldCost());
    hinted.noteHint();
    Match second = againstMedium();
    second.follow(hinted);
    Match third = againstMedium();
    third.follow(second);
    EXPECT_TRUE(third.isAssisted());

    playDigits(third, "5");
    Match fourth = againstMedium();
    fourth.follow(third);
    EXPECT_FALSE(fourth.isAssisted());
}

TEST(Match, OtherPeoplesGamesHaveNoYouAndNoComputer) {
    Match played = againstMedium();
    playDigits(played, "41526");
    const Match opened = Match::opened("m2", played.toRecord());
    EXPECT_EQ(opened.ending(), (Ending{Outcome::XWins, EndReason::Line}));
    EXPECT_EQ(opened.personsMark(), std::nullopt);
    EXPECT_EQ(opened.score(), std::nullopt);
    EXPECT_FALSE(opened.isResumable() || opened.belongsInHistory());
}

TEST(Match, StudyingALiveGameMovesBothSidesAndIsHelp) {
    Match match = againstMedium();
    playDigits(match, "5142");
    const NodeId frontier = match.current();
    match.goTo(match.tree().pathTo(frontier).front());
    EXPECT_FALSE(match.isComputersTurn() || match.isAssisted());
    playDigits(match, "2139");
    EXPECT_EQ(match.ending().value().outcome, Outcome::XWins);
    EXPECT_EQ(match.result(), std::nullopt);
    EXPECT_TRUE(match.isAssisted());

    match.goTo(frontier);
    playDigits(match, "6");
    EXPECT_EQ(match.score(), (GameScore{{classicMedium, Mark::X}, Outcome::XWins, true}));
}

TEST(Match, AMoveAfterUndoBecomesTheMainLineAndKeepsTheOldOne) {
    Match match = againstMedium(Mark::O);
    playDigits(match, "15247");
    match.undo();
    match.undo();
    EXPECT_FALSE(match.canUndo()) << "the computer's opening stays";
    EXPECT_EQ(match.redo().size(), 2U);
    playDigits(match, "3");
    EXPECT_FALSE(match.canRedo());
    EXPECT_EQ(digitsOf(match.tree().mainGame().board()), "1523");
    EXPECT_EQ(match.tree().inOrder().size(), 7U);
}

TEST(Match, PromotingAndRemovingCanBeUndoneAndSpareTheGameAsPlayed) {
    Match match = againstMedium();
    playDigits(match, "514293");
    match.goTo(match.tree().pathTo(match.current()).at(3));
    EXPECT_FALSE(match.remove());
    EXPECT_FALSE(match.promote());
    playDigits(match, "37");
    const GameTree before = match.tree();

    EXPECT_TRUE(match.promote());
    EXPECT_EQ(digitsOf(match.tree().mainGame().board()), "514237");
    match.undo();
    EXPECT_TRUE(match.remove());
    EXPECT_EQ(match.tree().inOrder().size(), 7U);
    EXPECT_TRUE(match.undoEdit() && match.undoEdit());
    EXPECT_FALSE(match.undoEdit());
    EXPECT_EQ(match.tree(), before);
    EXPECT_EQ(digitsOf(match.board()), "514237");
}

TEST(Match, AnotherOpponentNeedsACopyAndAnOpenedGameDoesNot) {
    const Seats hard = personAgainst(Seat::builtIn(Opponent::Hard), Mark::O);
    Match match = againstMedium();
    playDigits(match, "51");
    EXPECT_FALSE(match.needsCopyToPlayOn(match.seats()));
    ASSERT_TRUE(match.needsCopyToPlayOn(hard));
    for (Match other : {match.copyToPlayOn("m2"), Match::opened("m2", match.toRecord())}) {
        ASSERT_FALSE(other.needsCopyToPlayOn(hard));
        other.playOn(hard);
        EXPECT_TRUE(other.isComputersTurn());
        playDigits(other, "426");
        EXPECT_EQ(other.ending().value().outcome, Outcome::XWins);
        EXPECT_EQ(other.score(), std::nullopt);
        EXPECT_TRUE(other.belongsInHistory());
    }
}

TEST(Match, HelpWithACopyOfTheGameIsHelpWithTheGame) {
    Match match = againstMedium();
    playDigits(match, "51");
    EXPECT_FALSE(match.noteHelpWith(picture({"X . .", ". O .", ". . ."})));
    EXPECT_TRUE(match.noteHelpWith(picture({"O . .", ". X .", ". . X"})));
    EXPECT_TRUE(match.isAssisted());
}

TEST(Match, ALongGameThatIsStartedOverIsStillWorthKeeping) {
    Match match("m1", {.rules = rulesOf(15, 5)});
    for (int move = 0; move < 10; ++move) {
        match.play({0, move});
    }
    match.goTo(GameTree::root);
    match.playOn(match.seats());
    match.play({7, 7});
    EXPECT_TRUE(match.isWorthKeeping() && match.belongsInHistory());
}

TEST(Match, AResignationDoesNotComeBackWhenThePositionDoes) {
    Match match = againstMedium();
    playDigits(match, "51");
    match.resign(Mark::X);
    match.undo();
    playDigits(match, "51");
    EXPECT_EQ(match.refusalOf({2, 2}), std::nullopt);
    EXPECT_EQ(match.score().value().outcome, Outcome::OWins);
}

TEST(Match, OnlyAResultThatWasEarnedCounts) {
    Match match = againstMedium();
    match.resign(Mark::X);
    EXPECT_EQ(match.score(), (GameScore{{classicMedium, Mark::X}, Outcome::OWins, false}));
    match = againstMedium();
    match.agreeDraw();
    EXPECT_EQ(match.score(), (GameScore{{classicMedium, Mark::X}, Outcome::Draw, true}));
    match = againstMedium();
    match.forfeit(Mark::O);
    EXPECT_EQ(match.ending(), (Ending{Outcome::XWins, EndReason::Forfeit}));
    EXPECT_EQ(match.score(), std::nullopt);
    match = Match("m1", {.seats = personAgainst(Seat::outside("Other"))});
    playDigits(match, "41526");
    EXPECT_EQ(match.score(), std::nullopt);
    EXPECT_TRUE(match.belongsInHistory());
}

TEST(Match, ARecordBringsItBackAndTheHistoryDoesNotCountItAgain) {
    Match match = againstMedium();
    playDigits(match, "5142");
    match.undo();
    match.setComment(match.current(), "hm");
    Match resumed = Match::fromRecord(match.toRecord()).value();
    EXPECT_EQ(resumed.toRecord(), match.toRecord());
    EXPECT_EQ(resumed.seats(), match.seats());
    EXPECT_TRUE(resumed.isResumable() && resumed.isAssisted() && resumed.canRedo());

    playDigits(resumed, "426");
    EXPECT_EQ(Match::fromRecord(resumed.toRecord()).value().score(), resumed.score().value());
    Match reopened = Match::reopened("m1", resumed.toRecord());
    EXPECT_EQ(reopened.score(), std::nullopt);
    EXPECT_EQ(reopened.personsMark(), Mark::X);
    EXPECT_FALSE(reopened.belongsInHistory());
    reopened.setComment(GameTree::root, "good");
    EXPECT_TRUE(reopened.belongsInHistory());
}

TEST(Match, ADamagedOrNewerStateIsNotBelieved) {
    Match match = againstMedium();
    playDigits(match, "51");
    for (const auto& [good, bad] : {std::pair<std::string, std::string>{"version=1", "version=2"},
                                    {"frontier=2", "frontier=3"},
                                    {"id=m1", "id=../m1"},
                                    {"=medium", "=human"},
                                    {" counts=yes", ""}}) {
        GameTree record = match.toRecord();
        std::string& state = record.info.extras.at("TTM");
        state.replace(state.find(good), good.size(), bad);
        EXPECT_FALSE(Match::fromRecord(record)) << bad;
    }
}

} // namespace
} // namespace tictactoe
