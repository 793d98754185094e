#include "tictactoe/scoreboard.h"

#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

constexpr Rival classicHard = Rival::make(Rules(), Opponent::Hard, 3);

TEST(Scoreboard, ADrawExtendsAStreakAndALossEndsIt) {
    Scoreboard scores;
    scores.record({classicHard, Mark::X}, Outcome::XWins);
    scores.record({classicHard, Mark::O}, Outcome::Draw);
    scores.record({classicHard, Mark::O}, Outcome::OWins);
    EXPECT_EQ(scores.streak(classicHard), (Streak{3, 3}));
    scores.record({classicHard, Mark::O}, Outcome::XWins);
    scores.record({classicHard, Mark::X}, Outcome::Draw);
    EXPECT_EQ(scores.streak(classicHard), (Streak{1, 3}));
    EXPECT_EQ(scores.total(Rules()), (Tally{2, 1, 2}));

    const Standing row = scores.standings().at(0);
    EXPECT_EQ(std::tuple(row.games(), row.wins, row.draws, row.losses), std::tuple(5, 2, 2, 1));
}

TEST(Scoreboard, TwoPlayerGamesLeaveStreaksAlone) {
    Scoreboard scores;
    scores.record({classicHard, Mark::X}, Outcome::Draw);
    const auto before = scores.streaks;
    scores.record({}, Outcome::OWins);
    scores.record({}, Outcome::Draw);
    EXPECT_EQ(scores.streaks, before);
    EXPECT_EQ(scores.total(Rules()), (Tally{0, 1, 2}));
}

TEST(Scoreboard, AnAssistedGameCannotExtendAStreakButCanEndOne) {
    Scoreboard scores;
    scores.record({classicHard, Mark::X}, Outcome::Draw);
    scores.record({classicHard, Mark::X}, Outcome::XWins, true);
    EXPECT_EQ(scores.streak(classicHard), (Streak{1, 1}));
    scores.record({classicHard, Mark::X}, Outcome::OWins, true);
    EXPECT_EQ(scores.streak(classicHard), (Streak{0, 1}));
    EXPECT_EQ(scores.total(Rules()), (Tally{1, 1, 1}));
}

TEST(Scoreboard, KeepsBoardsAndLevelsApart) {
    const Rules large = rulesOf(15, 5);
    Scoreboard scores;
    scores.record({Rival::make(large, Opponent::Hard, 2), Mark::X}, Outcome::XWins);
    EXPECT_EQ(scores.streak(Rival::make(large, Opponent::Hard, 2)).current, 1);
    EXPECT_EQ(scores.streak(Rival::make(large, Opponent::Hard, 3)).current, 0);
    EXPECT_EQ(scores.total(rulesOf(15, 4)), Tally{});
    EXPECT_EQ(classicHard, Rival::make(Rules(), Opponent::Hard, 8));
    EXPECT_EQ(Rival::make(large, Opponent::Easy, 1), Rival::make(large, Opponent::Easy, 2));
}

} // namespace
} // namespace tictactoe
