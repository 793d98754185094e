#include "core/coach/reason_checks.h"
#include "core/engine/prover/proof_search.h"
#include "core/engine/search/variant_search.h"
#include "core/exercises/bounded_minimax.h"
#include "core/exercises/progress.h"
#include "core/exercises/puzzle.h"
#include "core/exercises/themes.h"
#include "core/formats/sgf.h"
#include "core/rules/positions.h"
#include "support/boards.h"
#include "support/samples.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace tictactoe {
namespace {

std::vector<Exercise> collectionNamed(const std::string& name) {
    const RecordReading reading = readSgf(sampleBytes("../../resources/puzzles/" + name));
    EXPECT_THAT(reading.problems, testing::IsEmpty());
    std::vector<Exercise> puzzles;
    for (const GameTree& tree : reading.games) {
        const std::optional<Exercise> puzzle = puzzleOf(tree);
        EXPECT_TRUE(puzzle) << tree.info.title;
        puzzles.push_back(puzzle.value_or(Exercise()));
    }
    return puzzles;
}

constexpr std::array variantCollections = {"vanishing.sgf", "misere.sgf", "ultimate.sgf"};

// But for the variants.
std::vector<Exercise> wholeCollection() {
    std::vector<Exercise> all;
    for (const char* name : {"classic.sgf", "small.sgf", "five.sgf"}) {
        const std::vector<Exercise> puzzles = collectionNamed(name);
        all.insert(all.end(), puzzles.begin(), puzzles.end());
    }
    return all;
}

void expectMinimaxAgrees(const Exercise& puzzle) {
    SCOPED_TRACE(drawing(puzzle.start));
    const Mark side = puzzle.start.toMove();
    Board board = puzzle.start;
    if (puzzle.goal == Goal::Defend) {
        BoundedMinimax minimax(other(side));
        for (const Cell cell : puzzle.start.freeCells()) {
            board.play(cell);
            EXPECT_EQ(minimax.winsWithin(board, board.rules().cellCount()),
                      cell != puzzle.solution.at(0));
            board.undo();
        }
        return;
    }
    // All along the main line, the win takes just the moves that are left.
    BoundedMinimax minimax(side);
    int moves = puzzle.moves;
    for (const Cell cell : puzzle.solution) {
        EXPECT_TRUE(minimax.winsWithin(board, moves));
        EXPECT_FALSE(minimax.winsWithin(board, moves - 1));
        moves -= board.toMove() == side ? 1 : 0;
        board.play(cell);
    }
}

TEST(ShippedPuzzles, AreManyOfEveryKindAndNoTwoAlike) {
    const std::vector<Exercise> puzzles = wholeCollection();
    std::set<std::uint64_t> shapes;
    std::set<std::string> ids;
    std::map<int, int> onFifteen;
    for (const Exercise& puzzle : puzzles) {
        shapes.insert(likenessOf(puzzle.start));
        ids.insert(puzzle.id);
        onFifteen[std::min(puzzle.moves, 11)] += puzzle.start.rules().size() == 15 ? 1 : 0;
    }
    EXPECT_GE(puzzles.size(), 600U);
    EXPECT_EQ(shapes.size(), puzzles.size());
    EXPECT_EQ(ids.size(), puzzles.size());
    for (int moves = 0; moves <= 11; ++moves) {
        EXPECT_GE(onFifteen[moves], moves <= 10 ? 10 : 5) << moves;
    }
}

TEST(ShippedPuzzles, HaveALegalMainLineOfTheClaimedLength) {
    for (const Exercise& puzzle : wholeCollection()) {
        SCOPED_TRACE(puzzle.id);
        Game game = Game::from(puzzle.start);
        for (const Cell cell : puzzle.solution) {
            EXPECT_FALSE(game.play(cell));
        }
        const bool isWin = puzzle.goal == Goal::Win;
        EXPECT_EQ(std::ssize(puzzle.solution), isWin ? 2 * puzzle.moves - 1 : 1);
        EXPECT_EQ(game.outcome() == winFor(puzzle.start.toMove()), isWin);
    }
}

TEST(ShippedPuzzles, HaveNoDefenceAfterWhichALongWinIsProved) {
    for (const Exercise& puzzle : collectionNamed("five.sgf")) {
        if (puzzle.goal == Goal::Defend) {
            const Board after = boardAfter(puzzle.start, puzzle.solution.at(0));
            search::Effort effort({}, 250'000);
            EXPECT_EQ(ProofSearch().find(after, {after.toMove()}, effort).moves, 0) << puzzle.id;
        }
    }
}

TEST(OwnPuzzles, ADefenceThatOnlyPutsTheLossOffForTwentyMovesIsNone) {
    const RecordReading reading =
        readSgf("(;GM[4]SZ[15]GN[defend]"
                "AB[ig][kg][hi][ji][ij][fk][kk][il]AW[jh][lh][ki][kj][lj][hk][ik][jk]PL[B])");
    EXPECT_EQ(checkClaim(puzzleOf(reading.games.at(0)).value_or(Exercise())).claim,
              Claim::NoDefence);
}

TEST(ShippedPuzzles, AgreeWithMinimaxOnSmallBoards) {
    for (const char* name : {"classic.sgf", "small.sgf"}) {
        for (const Exercise& puzzle : collectionNamed(name)) {
            expectMinimaxAgrees(puzzle);
        }
    }
}

// Plain minimax on the engine's bit boards, for the side to move.
bool winsUltimateWithin(const ultimate::Position& position, int moves) {
    return moves > 0 && std::ranges::any_of(position.legalCells(), [&](Cell cell) {
               const ultimate::Position next = position.after(ultimate::Move(cell));
               return next.isOver()
                          ? next.outcome() == winFor(position.toMove())
                          : moves > 1 && std::ranges::all_of(next.legalCells(), [&](Cell reply) {
                                const ultimate::Position then = next.after(ultimate::Move(reply));
                                return !then.isOver() && winsUltimateWithin(then, moves - 1);
                            });
           });
}

TEST(ShippedPuzzles, OfTheVariantsAreProvedAndNoTwoAlike) {
    std::set<std::string> ids;
    for (const char* name : variantCollections) {
        for (const Exercise& puzzle : collectionNamed(name)) {
            EXPECT_TRUE(ids.insert(puzzle.id).second);
            EXPECT_EQ(checkClaim(puzzle).claim, Claim::Holds) << puzzle.id;
            if (!hardIsExact(puzzle.start.rules())) {
                const ultimate::Position position = ultimatePositionOf(puzzle.start);
                EXPECT_TRUE(winsUltimateWithin(position, puzzle.moves)) << puzzle.id;
                EXPECT_FALSE(winsUltimateWithin(position, puzzle.moves - 1)) << puzzle.id;
            }
        }
    }
}

TEST(ShippedPuzzles, GiveAYearOfDailyPuzzles) {
    const std::vector<Exercise> puzzles = wholeCollection();
    Progress progress;
    for (DayNumber day = -100; day < 265; ++day) {
        const Exercise& puzzle = puzzles.at(puzzleOfTheDay(puzzles, progress, day).value_or(-1));
        progress.daily = {puzzle.id, day};
        progress.notePuzzle(puzzle.id, puzzle.rating,
                            day % 2 == 0 ? PuzzleResult::Solved : PuzzleResult::Failed, day);
    }
    EXPECT_EQ(progress.puzzles.size(), 365U);
}

TEST(ShippedPuzzles, HaveEveryThemeAndBoardAndNoChainWithAFreeReply) {
    std::set<PuzzleTheme> themes;
    std::set<PuzzleBoard> boards;
    for (const Exercise& puzzle : wholeCollection()) {
        themes.insert(themeOf(puzzle));
        boards.insert(boardOf(puzzle));
        if (themeOf(puzzle) == PuzzleTheme::Fork) {
            EXPECT_TRUE(triedFork(puzzle.start, puzzle.solution.front(), puzzle.start.toMove()))
                << puzzle.start;
        } else if (themeOf(puzzle) == PuzzleTheme::Chain) {
            EXPECT_TRUE(isWinningChain(puzzle.start, puzzle.solution)) << puzzle.start;
        }
    }
    EXPECT_EQ(themes.size(), allPuzzleThemes.size());
    for (const char* name : variantCollections) {
        boards.insert(boardOf(collectionNamed(name).at(0)));
    }
    EXPECT_EQ(boards.size(), allPuzzleBoards.size());
}

} // namespace
} // namespace tictactoe
