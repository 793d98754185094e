#include "core/coach/analyser.h"

#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::Contains;
using testing::Each;
using testing::Field;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Analysing : public testing::Test {
protected:
    template <typename Enough>
    Analysis until(const char* moves, const AnalysisRequest& request, Enough isEnough) {
        std::atomic<bool> stop = false;
        std::optional<Analysis> enough;
        const Analysis last = analyser.run(centredPosition(moves, rulesOf(15, 5)), request,
                                           {.stop = &stop}, [&](const Analysis& soFar) {
                                               stop = stop || isEnough(soFar);
                                               enough = stop && !enough ? soFar : enough;
                                           });
        return enough.value_or(last);
    }
    Analysis toDepth(const char* moves, const AnalysisRequest& request, int depth) {
        return until(moves, request, [&](const Analysis& soFar) { return soFar.depth >= depth; });
    }
    Analysis toEnd(const char* moves, const AnalysisRequest& request) {
        return until(moves, request, [](const Analysis& /*soFar*/) { return false; });
    }

    Analyser analyser;
};

TEST_F(Analysing, ShowsAsManyLinesAsAskedAndRemembersAPositionThatComesAgain) {
    const Analysis first = toDepth("h8i9j8", {.lines = 9}, 6);
    EXPECT_THAT(first.moves, SizeIs(9));
    EXPECT_EQ(toDepth("h8i9", {.lines = 9}, 1).depth, 1);
    analyser.dropTables();
    EXPECT_EQ(toDepth("j8i9h8", {.lines = 9}, 1).depth, first.depth);
}

TEST_F(Analysing, LeavesCellsOutEvenIfThatIsTheOnlyBlock) {
    const Cell best = toDepth("h8i9j8", {}, 4).moves.front().cell;
    EXPECT_THAT(toDepth("h8i9j8", {.leftOut = {best}}, 4).moves,
                testing::AllOf(SizeIs(5), Not(Contains(Field(&MoveValue::cell, best)))));

    const Analysis unblocked = toEnd("h8g8i8a1j8a3k8", {.leftOut = {{7, 11}}});
    EXPECT_EQ(unblocked.maturity, Maturity::Final);
    EXPECT_THAT(unblocked.moves, Not(Contains(Field(&MoveValue::cell, Cell{7, 11}))));
    EXPECT_THAT(unblocked.moves,
                Each(Field(&MoveValue::outlook, Outlook::of(Verdict{Result::Loss, 2}))));
}

TEST_F(Analysing, TellsAWinByFoursFromOneByThreats) {
    const char* crossingTwos = "h8a1i8a15j9o1j10o15";
    const Analysis byFours = toEnd(crossingTwos, {Inquiry::WinByFours});
    EXPECT_THAT(byFours.moves, IsEmpty());
    EXPECT_EQ(byFours.maturity, Maturity::Final);
    const Analysis byThreats = toEnd(crossingTwos, {Inquiry::WinByThreats});
    EXPECT_EQ(byThreats.moves.at(0).outlook.movesToEnd(), 3);
    EXPECT_THAT(byThreats.moves.at(0).line, SizeIs(5));
}

TEST_F(Analysing, FindsEveryDefenceAndRefutesTheRest) {
    const Analysis three = toDepth("c1h8d1i9e1", {Inquiry::Defences}, 1);
    EXPECT_THAT(three.moves, testing::UnorderedElementsAre(Field(&MoveValue::cell, Cell{14, 1}),
                                                           Field(&MoveValue::cell, Cell{14, 5})));
    EXPECT_THAT(three.refuted, SizeIs(218));
    EXPECT_THAT(toEnd("h8a1i8a15j8", {Inquiry::Defences}).refuted, SizeIs(220));

    const Analysis calm = toEnd("h8", {Inquiry::Defences});
    EXPECT_THAT(calm.refuted, IsEmpty());
    EXPECT_THAT(calm.moves, IsEmpty());
}

TEST_F(Analysing, FindsMovesAndPairsThatLevelTheGame) {
    const Analysis move = toDepth("h8i9", {Inquiry::BalancedMove}, 1);
    const Analysis pair = toDepth("h8i9j8", {Inquiry::BalancedPair}, 1);
    EXPECT_NEAR(move.moves.at(0).outlook.chance, 0.5, 0.03);
    EXPECT_NEAR(pair.moves.at(0).outlook.chance, 0.5, 0.03);
    EXPECT_THAT(pair.moves, testing::AllOf(SizeIs(5), Each(Field(&MoveValue::line, SizeIs(2)))));
    // The best move is far from level.
    EXPECT_GT(toDepth("h8i9", {}, 6).moves.front().outlook.chance, 0.7);
}

} // namespace
} // namespace tictactoe
