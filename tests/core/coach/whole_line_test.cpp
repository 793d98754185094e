#include "core/coach/analysis.h"
#include "support/boards.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

TEST(WholeLines, GoOnToTheFiveThatWasProved) {
    const Board board = readRecord("h8 a1 i8 a15 h9 o1 i10 o15").games.at(0).mainGame().board();
    Analysis analysis = analyseBriefly(board);
    analysis.moves.resize(1);
    const int plies = analysis.moves.front().outlook.proof.value().plies;
    ASSERT_GE(plies, 5);
    analysis.moves.front().line.resize(2);
    Game game = Game::from(board);
    const std::vector<Cell> whole = wholeLine(board, analysis.moves.front());
    for (const Cell cell : whole) {
        ASSERT_FALSE(game.play(cell));
    }
    EXPECT_EQ(game.outcome(), Outcome::XWins);
    EXPECT_THAT(whole, SizeIs(Le(plies)));
}

} // namespace
} // namespace tictactoe
