#include "core/engine/search/spare_fours.h"

#include "core/engine/search/engine.h"
#include "core/engine/search/threats.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe::search {
namespace {

// O's closed three makes a four on (20, 14) or (20, 15).
Board withClosedThree(std::vector<Cell> xs, std::vector<Cell> os, Rule rule = Rule::Freestyle) {
    xs.push_back({20, 10});
    os.insert(os.end(), {{20, 11}, {20, 12}, {20, 13}});
    return boardWith(rulesOf(40, 5, rule), xs, os, Mark::X);
}

Position withSparesAside(const Board& board) {
    Position position(board.rules());
    position.load(board);
    setSpareFoursAside(position);
    return position;
}

TEST(SpareFours, AreThoseThatShareNoWindowWithTwoMarks) {
    const auto spareCount = [](const Board& board) {
        return withSparesAside(board).spareCount(Mark::O);
    };
    EXPECT_EQ(spareCount(withClosedThree({}, {})), 2);
    EXPECT_EQ(spareCount(withClosedThree({{23, 15}}, {})), 2);
    EXPECT_EQ(spareCount(withClosedThree({{23, 15}, {24, 15}}, {})), 0);
    EXPECT_EQ(spareCount(withClosedThree({}, {{23, 15}, {24, 15}})), 0);
    EXPECT_EQ(spareCount(withClosedThree({}, {{20, 18}, {20, 19}})), 0);
    EXPECT_EQ(spareCount(withClosedThree({}, {}, Rule::Exact)), 0);
}

TEST(SpareFours, LetAForkWinUntilAMoveComesIntoLineWithThem) {
    Position position = withSparesAside(withClosedThree({{5, 6}, {5, 7}, {6, 5}, {7, 5}}, {}));
    EXPECT_EQ(evidentScore(position), winIn(5));
    position.play(position.spotOf({5, 5}));
    position.play(position.spotOf({30, 30}));
    EXPECT_EQ(evidentScore(position), winIn(5));
    position.undo();
    position.play(position.spotOf({24, 15}));
    EXPECT_TRUE(isWin(evidentScore(position)));
    EXPECT_FALSE(isProvedWin(evidentScore(position)));
}

TEST(SpareFours, LengthenAWinByTheMovesThatTheyTake) {
    Random random(1);
    const Board board = withClosedThree({{5, 6}, {5, 7}, {6, 5}, {7, 5}}, {});
    EXPECT_EQ(Engine().search(board, random, {}, {1000}).best.proof, (Verdict{Result::Win, 7}));
}

TEST(SpareFours, KeepProofsApartFromThoseWithOtherMarksAround) {
    const Board board = withClosedThree({}, {});
    Position plain(board.rules());
    plain.load(board);
    EXPECT_NE(withSparesAside(board).hash(), plain.hash());
}

} // namespace
} // namespace tictactoe::search
