#include "pbrain/time_control.h"

#include <gmock/gmock.h>

namespace tictactoe::pbrain {
namespace {

using namespace std::chrono_literals;
using namespace testing;

TEST(TimeControl, UsesNearlyTheWholeTurn) {
    for (const auto limit : {100ms, 1000ms, 30000ms}) {
        TimeControl time;
        time.setTurnLimit(limit);
        EXPECT_THAT(time.timeForMove(200), Optional(AllOf(Ge(limit * 9 / 10), Lt(limit))));
    }
}

TEST(TimeControl, HurriesOnAZeroOrNegativeClock) {
    for (const auto clock : {0ms, -1ms, TimeControl::Time::min()}) {
        TimeControl turn;
        turn.setTurnLimit(clock);
        EXPECT_EQ(turn.timeForMove(200), 0ms);
        TimeControl match;
        match.setTurnLimit(5000ms);
        match.setTimeLeft(clock);
        match.spend(5ms);
        EXPECT_EQ(match.timeForMove(200), 0ms);
    }
}

TEST(TimeControl, MakesAMatchClockLastWithoutTimeLeft) {
    TimeControl time;
    time.setMatchLimit(10000ms);
    const auto first = time.timeForMove(400);
    EXPECT_THAT(first, Optional(Gt(200ms)));
    auto used = 0ms;
    for (int freeCells = 400; freeCells > 0; freeCells -= 2) {
        const auto move = time.timeForMove(freeCells).value();
        time.spend(move);
        used += move;
    }
    EXPECT_THAT(used, AllOf(Gt(9000ms), Lt(10000ms)));
    time.startGame();
    EXPECT_EQ(time.timeForMove(400), first);
}

TEST(TimeControl, AllowsAHardMoveMoreOfAMatchClockButNeverOfTheTurn) {
    TimeControl time;
    time.setTurnLimit(2000ms);
    EXPECT_EQ(time.timeForHardMove(200), time.timeForMove(200));
    time.setMatchLimit(20000ms);
    EXPECT_THAT(time.timeForMove(200), Optional(Lt(1000ms)));
    EXPECT_THAT(time.timeForHardMove(200), Optional(AllOf(Gt(1900ms), Lt(2000ms))));
    auto used = 0ms;
    for (int freeCells = 400; freeCells > 0; freeCells -= 2) {
        const auto move = time.timeForHardMove(freeCells).value();
        time.spend(move);
        used += move;
    }
    EXPECT_LT(used, 20000ms);
}

TEST(TimeControl, KeepsATimeLeftThatCameBeforeTheGame) {
    TimeControl time;
    time.setTimeLeft(0ms);
    time.startGame();
    EXPECT_EQ(time.timeForMove(400), 0ms);
    time.spend(1ms);
    time.startGame();
    EXPECT_EQ(time.timeForMove(400), std::nullopt);
}

} // namespace
} // namespace tictactoe::pbrain
