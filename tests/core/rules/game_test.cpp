#include "tictactoe/game.h"

#include "support/boards.h"

#include <gmock/gmock.h>

#include <map>

namespace tictactoe {
namespace {

Game gameOfDigits(const std::string& digits) {
    Game game;
    for (const char digit : digits) {
        EXPECT_EQ(game.play(Rules().cellAt(digit - '1')), std::nullopt);
    }
    return game;
}

TEST(Rules, ExistOnlyForALineThatFitsABoardOfThreeToAHundred) {
    EXPECT_TRUE(Rules::make(3, 3));
    EXPECT_TRUE(Rules::make(100, 100));
    EXPECT_FALSE(Rules::make(2, 2));
    EXPECT_FALSE(Rules::make(5, 2));
    EXPECT_FALSE(Rules::make(5, 6));
    EXPECT_FALSE(Rules::make(101, 5));
}

TEST(Game, HasTheKnownNumberOfGamesAndPositions) {
    std::map<Outcome, int> games;
    std::set<std::string> positions;
    Game game;
    const std::function<void()> walk = [&] {
        positions.insert(drawing(game.board()));
        if (const auto outcome = game.outcome()) {
            ++games[*outcome];
            return;
        }
        for (const Cell cell : game.board().freeCells()) {
            game.play(cell);
            walk();
            game.undo();
        }
    };
    walk();
    EXPECT_EQ(games[Outcome::XWins], 131'184);
    EXPECT_EQ(games[Outcome::OWins], 77'904);
    EXPECT_EQ(games[Outcome::Draw], 46'080);
    EXPECT_EQ(positions.size(), 5'478U);
    EXPECT_EQ(unfinishedClassicPositions().size(), 4'520U);
}

TEST(Game, ANinthMoveCanWinWithTwoLines) {
    const Game game = gameOfDigits("123678945");
    EXPECT_EQ(game.outcome(), Outcome::XWins);
    EXPECT_THAT(game.winningLines(),
                testing::ElementsAre(Line{{0, 0}, Direction::Diagonal, 3},
                                     Line{{0, 2}, Direction::AntiDiagonal, 3}));
}

TEST(Game, RefusesAnIllegalMoveAndChangesNothing) {
    Game game = gameOfDigits("1");
    EXPECT_EQ(game.play({0, 0}), MoveError::Taken);
    EXPECT_EQ(game.play({0, 3}), MoveError::OffBoard);
    EXPECT_EQ(game.play({-1, 0}), MoveError::OffBoard);
    EXPECT_EQ(game, gameOfDigits("1"));
    EXPECT_EQ(gameOfDigits("14253").play({2, 2}), MoveError::GameOver);
    EXPECT_FALSE(Game().undo());
}

} // namespace
} // namespace tictactoe
