#include "core/exercises/puzzle.h"

#include "core/exercises/learning_boards.h"
#include "core/exercises/mistakes.h"
#include "core/exercises/ruling.h"
#include "core/formats/sgf.h"
#include "support/samples.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::optional<Exercise> puzzleTitled(const std::string& title) {
    GameTree tree(fourThreeOn(15));
    tree.info.title = title;
    return puzzleOf(tree);
}

Claim claimOf(const Board& board, int moves) {
    return checkClaim(makePuzzle(board, moves > 0 ? Goal::Win : Goal::Defend, moves, {})).claim;
}

TEST(Puzzle, ReadsTitlesAsPeopleWriteThem) {
    for (const char* title : {"win 3", "Win 3", " WIN  3 ", "Win in 3"}) {
        EXPECT_EQ(puzzleTitled(title).value_or(Exercise()).moves, 3) << title;
    }
    EXPECT_EQ(puzzleTitled("Defend").value_or(Exercise()).goal, Goal::Defend);
    for (const char* title : {"", "win", "win 0", "win -2", "win 1 2", "win 3 times", "winter",
                              "win 99999999999", "win 2147483647", "defender"}) {
        EXPECT_FALSE(puzzleTitled(title)) << title;
    }
}

TEST(Puzzle, TheSampleKeepsItsMeaningAndItsId) {
    const GameTree tree = readSgf(sampleBytes("puzzle-v1.sgf")).games.at(0);
    const Exercise puzzle = puzzleOf(tree).value_or(Exercise());
    EXPECT_EQ(drawing(puzzle.start), drawing(fourThreeOn(15)));
    EXPECT_EQ(puzzle.moves, 3);
    EXPECT_EQ(puzzle.rating, 1100);
    EXPECT_EQ(puzzle.solution.size(), 5U);
    EXPECT_EQ(puzzle.id, "4738e7416b55");
    EXPECT_EQ(puzzleOf(readSgf(writeSgf(treeOf(puzzle))).games.at(0)), puzzle);
}

TEST(Puzzle, TurnedOrShiftedPositionsAreAlike) {
    const Rules rules = rulesOf(15, 5);
    const Board board = boardWith(rules, {{1, 2}, {1, 3}}, {{2, 5}});
    const Board turned = boardWith(rules, {{2, 13}, {3, 13}}, {{5, 12}});
    const Board shifted = boardWith(rules, {{6, 6}, {6, 7}}, {{7, 9}});
    EXPECT_EQ(likenessOf(turned), likenessOf(board));
    EXPECT_EQ(likenessOf(shifted), likenessOf(board));
    EXPECT_EQ(likenessOf(boardWith(rules, {{2, 5}}, {{1, 2}, {1, 3}}, Mark::O)), likenessOf(board));
    EXPECT_NE(likenessOf(boardWith(rules, {{1, 2}, {1, 3}}, {{2, 6}})), likenessOf(board));

    const auto idOf = [](const Board& start) { return makePuzzle(start, Goal::Win, 2, {}).id; };
    EXPECT_EQ(idOf(turned), idOf(board));
    EXPECT_NE(idOf(shifted), idOf(board));
}

TEST(Puzzle, ALongWinUnderTheClubsRulesIsCheckedAndCanBePlayedOut) {
    const Board board =
        centredPosition("h8f9i9g10h11h10i10i11j9k8g9k9", rulesOf(15, 5, Rule::Exact));
    const Exercise checked = checkClaim(makePuzzle(board, Goal::Win, 12, {})).puzzle.value();
    EXPECT_GE(checked.moves, 6);
    Game game = Game::from(board);
    for (const Cell cell : checked.solution) {
        ASSERT_FALSE(game.play(cell));
    }
    EXPECT_EQ(game.outcome(), Outcome::XWins);
}

TEST(Puzzle, AClaimedWinIsNotTrusted) {
    EXPECT_EQ(claimOf(fourThreeOn(15), 3), Claim::Holds);
    EXPECT_EQ(claimOf(fourThreeOn(15), 2), Claim::WinIsSlower);
    EXPECT_EQ(claimOf(Board(), 5), Claim::NoSuchWin);
    EXPECT_EQ(claimOf(picture({"X X X", "O O .", ". . ."}), 1), Claim::GameIsOver);

    const Exercise tooSlow = makePuzzle(fourThreeOn(15), Goal::Win, 900, {{0, 0}});
    const CheckedPuzzle checked = checkClaim(tooSlow);
    EXPECT_EQ(checked.claim, Claim::WinIsFaster);
    EXPECT_EQ(checked.puzzle.value_or(tooSlow).moves, 3);
    EXPECT_EQ(checked.puzzle.value_or(tooSlow).solution.at(0), (Cell{4, 4}));

    const std::atomic<bool> stop = true;
    const CheckedPuzzle stopped = checkClaim(tooSlow, {.stop = &stop});
    EXPECT_EQ(stopped.claim, Claim::Unsettled);
    EXPECT_FALSE(stopped.puzzle);
}

TEST(Puzzle, AClaimedDefenceIsNotTrusted) {
    EXPECT_EQ(claimOf(picture({"X . .", ". . .", ". . ."}), 0), Claim::Holds);
    EXPECT_EQ(claimOf(picture({"X . .", ". O .", ". . X"}), 0), Claim::SeveralDefences);
    EXPECT_EQ(claimOf(picture({"X O .", ". X .", ". . ."}), 0), Claim::NoDefence);
    EXPECT_EQ(claimOf(Board(), 0), Claim::NothingToDefend);
}

TEST(Mistakes, AMissedWinBecomesAPuzzle) {
    // X leaves its top row unfinished, and so O's middle row open.
    const Game game = gameOfMoves({}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 2}, {1, 2}});
    const std::vector<Exercise> ofX = puzzlesFromMistakes(game, Mark::X);
    ASSERT_FALSE(ofX.empty());
    EXPECT_EQ(ofX[0].start.moveCount(), 4);
    EXPECT_EQ(ofX[0].moves, 1);
    EXPECT_THAT(ofX[0].solution, ElementsAre(Cell{0, 2}));
}

TEST(Mistakes, AnIgnoredOpenThreeBecomesADefence) {
    const Game game = gameOfMoves(
        rulesOf(15, 5), {{7, 6}, {6, 7}, {7, 7}, {8, 8}, {7, 8}, {0, 0}, {7, 9}, {7, 10}, {7, 5}});
    const std::vector<Exercise> ofO = puzzlesFromMistakes(game, Mark::O);
    ASSERT_EQ(ofO.size(), 1U);
    EXPECT_EQ(ofO[0].goal, Goal::Defend);
    EXPECT_EQ(ofO[0].start.moveCount(), 5);
    EXPECT_EQ(ruleOn(ofO[0].firstStage(), ofO[0].solution.at(0)).finding, Finding::Solved);
    EXPECT_EQ(ruleOn(ofO[0].firstStage(), {0, 0}).fault, Fault::AllowsFork);
    EXPECT_THAT(puzzlesFromMistakes(game, Mark::X), IsEmpty());
}

TEST(Mistakes, PerfectPlayAndSetUpMarksGiveNone) {
    const Game draw =
        gameOfMoves({}, {{1, 1}, {0, 0}, {2, 2}, {0, 2}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {2, 0}});
    const Game setUp = Game::from(gameOfMoves({}, {{0, 0}, {0, 1}, {2, 1}, {2, 2}}).board());
    for (const Mark side : {Mark::X, Mark::O}) {
        EXPECT_THAT(puzzlesFromMistakes(draw, side), IsEmpty());
        EXPECT_THAT(puzzlesFromMistakes(setUp, side), IsEmpty());
    }
}

} // namespace
} // namespace tictactoe
