#include "support/matches.h"

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

const Seat clubRival = Seat::builtIn(Opponent::Hard, 3);

Match clubMatch(bool swap2, Rule rule = Rule::Freestyle) {
    return Match("m1",
                 {Rules::make(15, 5, rule).value(), personAgainst(clubRival), {60s, 2s}, swap2});
}

void placeMarks(Match& match, int count) {
    for (; count > 0; --count) {
        match.play({match.board().moveCount(), match.board().moveCount() % 2});
    }
}

TEST(Clocks, StartWithTheFirstMoveAndAddTheIncrement) {
    Match match = clubMatch(false);
    match.advanceTo(0s);
    match.advanceTo(500s);
    placeMarks(match, 1);
    match.advanceTo(510s);
    placeMarks(match, 1);
    match.advanceTo(515s);
    EXPECT_EQ(match.timeLeft(Mark::X), 55s);
    EXPECT_EQ(match.timeLeft(Mark::O), 52s);
}

TEST(Clocks, PauseOnRequestAndAcrossARestartButNotForAPersonWhoLooksBack) {
    Match match = clubMatch(false);
    placeMarks(match, 2);
    match.advanceTo(0s);
    match.goTo(GameTree::root);
    match.advanceTo(10s);
    match.setPaused(true);
    match.advanceTo(1000s);
    match.setPaused(false);
    match.advanceTo(1001s);
    EXPECT_EQ(match.timeLeft(Mark::X), 49s);

    Match resumed = Match::fromRecord(match.toRecord()).value();
    resumed.advanceTo(0s);
    resumed.advanceTo(1000s);
    EXPECT_TRUE(resumed.isPaused());
    EXPECT_EQ(resumed.timeLeft(Mark::X), 49s);
    placeMarks(resumed, 1);
    EXPECT_TRUE(resumed.clockRuns());
    resumed.goTo(GameTree::root);
    EXPECT_FALSE(resumed.clockRuns()) << "the computer is kept waiting";
}

TEST(Clocks, RunningOutLosesAndPlayingOnIsUncounted) {
    Match match = clubMatch(false);
    placeMarks(match, 2);
    match.advanceTo(0s);
    match.advanceTo(59'999ms);
    EXPECT_EQ(match.ending(), std::nullopt);
    match.advanceTo(60s);
    EXPECT_EQ(match.ending(), (Ending{Outcome::OWins, EndReason::Time}));
    EXPECT_EQ(match.score().value().outcome, Outcome::OWins);
    EXPECT_EQ(match.toRecord().info.result, match.ending());
    EXPECT_EQ(match.refusalOf({9, 9}), Refusal::GameOver);

    ASSERT_TRUE(match.needsCopyToPlayOn(match.seats()));
    Match further = match.copyToPlayOn("m2");
    further.playOn(match.seats());
    EXPECT_EQ(further.refusalOf({9, 9}), std::nullopt);
    EXPECT_FALSE(further.counts() || further.clockRuns());
}

TEST(Swap2, TheSecondPlayerTakesEitherMarkAndOMovesNext) {
    for (const Swap2Pick choice : {Swap2Pick::TakeX, Swap2Pick::TakeO}) {
        Match match = clubMatch(true);
        placeMarks(match, 2);
        EXPECT_FALSE(match.isComputersTurn() || match.pick(choice));
        EXPECT_EQ(match.undo().size(), 1U);
        EXPECT_EQ(match.redo().size(), 1U);
        placeMarks(match, 1);
        ASSERT_TRUE(match.isComputersTurn() && match.pick(choice));
        const Mark person = choice == Swap2Pick::TakeX ? Mark::O : Mark::X;
        EXPECT_EQ(match.matchup().value().side, person);
        EXPECT_EQ(match.isComputersTurn(), person == Mark::X);
        EXPECT_FALSE(match.canUndo());
    }
}

TEST(Swap2, TwoMoreMarksHandTheChoiceBackAndEachKeepsTheOwnClock) {
    Match match = clubMatch(true);
    placeMarks(match, 3);
    match.advanceTo(0s);
    match.advanceTo(7s);
    ASSERT_TRUE(match.pick(Swap2Pick::PlaceTwo));
    placeMarks(match, 1);
    EXPECT_TRUE(match.isComputersTurn());
    placeMarks(match, 1);
    match = Match::fromRecord(match.toRecord()).value();
    EXPECT_EQ(match.refusalOf({9, 9}), Refusal::MustChoose);
    EXPECT_FALSE(match.pick(Swap2Pick::PlaceTwo));
    ASSERT_TRUE(match.pick(Swap2Pick::TakeO));
    EXPECT_EQ(match.seat(Mark::X), clubRival);
    EXPECT_EQ(match.timeLeft(Mark::X), 53s);
    EXPECT_EQ(match.refusalOf({9, 9}), std::nullopt);
}

TEST(Renju, RefusesAPersonsFoulAndMakesAComputerLoseByOne) {
    Match match = clubMatch(false, Rule::Renju);
    for (const Cell cell : {Cell{7, 5}, {0, 0}, {7, 6}, {0, 2}, {5, 7}, {0, 4}, {6, 7}, {0, 6}}) {
        match.play(cell);
    }
    EXPECT_EQ(match.refusalOf({7, 7}), Refusal::Forbidden);
    match.play({7, 7});
    EXPECT_EQ(match.result(), (Ending{Outcome::OWins, EndReason::Foul}));
}

} // namespace
} // namespace tictactoe
