#include "core/rules/fouls.h"

#include "core/rules/legality.h"
#include "core/rules/windows.h"
#include "support/endgames.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Rows such as "X X * X" in the top left corner of 15×15. The star is the free cell in question.
struct Sketch {
    Sketch(Rule rule, const std::vector<std::string>& rows) : board(rulesOf(15, 5, rule)) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int column = 0; std::ssize(rows[row]) > 2 * std::ptrdiff_t{column}; ++column) {
                const char content = rows[row][2 * static_cast<std::size_t>(column)];
                if (content == '*') {
                    star = {row, column};
                } else if (content != '.') {
                    put(board, {row, column}, content == 'X' ? Mark::X : Mark::O);
                }
            }
        }
        board.setToMove(Mark::X);
    }

    Board board;
    Cell star;
};

TEST(Winning, DependsOnTheRule) {
    const auto winnersOf = [](const std::vector<std::string>& rows, Mark mark) {
        std::string letters;
        for (const auto& [rule, letter] : {std::pair{Rule::Freestyle, 'f'},
                                           {Rule::Exact, 'e'},
                                           {Rule::Renju, 'r'},
                                           {Rule::Caro, 'c'},
                                           {Rule::CaroOverline, 'o'}}) {
            const Sketch sketch(rule, rows);
            const bool wins = sketch.board.wins(sketch.star, mark);
            EXPECT_EQ(sketch.board.winningLines(sketch.star, mark).empty(), !wins);
            letters += wins ? letter : '-';
        }
        return letters;
    };
    EXPECT_EQ(winnersOf({". X X * X ."}, Mark::X), "-----");
    EXPECT_EQ(winnersOf({". X X * X X ."}, Mark::X), "ferco");
    EXPECT_EQ(winnersOf({"X X * X X O"}, Mark::X), "ferco");
    EXPECT_EQ(winnersOf({"O X X * X X O"}, Mark::X), "fer--");
    EXPECT_EQ(winnersOf({"O X X X * X X O"}, Mark::X), "f---o");
    EXPECT_EQ(winnersOf({". O O O * O O ."}, Mark::O), "f-r-o");
    EXPECT_EQ(winnersOf({"X X * X X X", ". . X", ". . X", ". . X", ". . X"}, Mark::X), "ferco");
}

struct FoulCase {
    const char* name;
    std::vector<std::string> rows;
    std::optional<Foul> foul;
};

TEST(Renju, ForbidsOverlinesAndTrueDoublesOnly) {
    // clang-format off
    const std::vector<FoulCase> cases = {
        {"six", {"X X * X X X"}, Foul::Overline},
        {"six beside a five", {"X X * X X X", ". . X", ". . X", ". . X", ". . X"}, {}},
        {"a straight four", {". X X * X ."}, {}},
        {"two fours", {"* X X X", "X", "X", "X"}, Foul::DoubleFour},
        {"two fours on one line", {"X . X * X . X"}, Foul::DoubleFour},
        {"a four that leads only to six", {"* X X X . X", "X", "X", "X"}, {}},
        {"a four and a three", {"", ". * X X X", ". X", ". X"}, {}},
        {"two threes", {"", ". * X X", ". X", ". X"}, Foul::DoubleThree},
        {"two broken threes", {"", ". * . X X", "", ". X", ". X"}, Foul::DoubleThree},
        {"a three with no room", {"", ". * X X . O", ". X", ". X"}, {}},
        {"a three that leads only to six", {"", ". * X X . . X", ". X", ". X"}, {}},
        {"a three whose next cell is a foul", {". . . . X",
                                               ". * X X .",
                                               ". X . . X",
                                               ". X . . X"}, {}},
        {"a three whose next cell is a five", {". . . . X",
                                               ". * X X .",
                                               ". X . . X",
                                               ". X . . X",
                                               ". . . . X"}, {}},
    };
    // clang-format on
    for (const auto& [name, rows, foul] : cases) {
        const Sketch renju(Rule::Renju, rows);
        EXPECT_EQ(renju.board.foulAt(renju.star, Mark::X), foul) << name;
        EXPECT_EQ(renju.board.foulAt(renju.star, Mark::O), std::nullopt) << name;
        EXPECT_EQ(Sketch(Rule::Exact, rows).board.foulAt(renju.star, Mark::X), std::nullopt)
            << name;
    }
}

TEST(Renju, JudgesAThreeByWhetherItsNextCellIsItselfForbidden) {
    // The row's three needs the cell to its right, which makes two more threes.
    Sketch sketch(Rule::Renju, {"", ". * X X .", ". X . . X X", ". X . . X . X"});
    EXPECT_EQ(sketch.board.foulAt(sketch.star, Mark::X), std::nullopt);
    put(sketch.board, {5, 4}, Mark::O);
    EXPECT_EQ(sketch.board.foulAt(sketch.star, Mark::X), Foul::DoubleThree);
}

TEST(Renju, AFoulIsPlayedAndLoses) {
    const Sketch sketch(Rule::Renju, {"", ". * X X", ". X", ". X"});
    const Game before = Game::from(sketch.board);
    Game game = before;
    EXPECT_EQ(game.play(sketch.star), std::nullopt);
    EXPECT_EQ(game.outcome(), Outcome::OWins);
    EXPECT_EQ(game.foul(), Foul::DoubleThree);
    EXPECT_THAT(game.winningLines(), IsEmpty());
    EXPECT_EQ(game.play({9, 9}), MoveError::GameOver);
    game.undo();
    EXPECT_EQ(game, before);
}

TEST(Renju, EndsWhenXHasOnlyForbiddenCells) {
    const auto endingOf = [](const std::string& fifthRow) {
        Board board = picture(
            {"X X . X X X", "O O O X O O", "X X O O X X", "O X O X O O", fifthRow, "O O X O X O"},
            5, Rule::Renju);
        board.setToMove(Mark::X);
        return Game::from(board);
    };
    EXPECT_EQ(endingOf("X O X O X X").outcome(), Outcome::Draw);
    EXPECT_EQ(endingOf("X O O X X X").outcome(), Outcome::OWins);
    EXPECT_EQ(endingOf("X O O X X X").foul(), Foul::Overline);
}

TEST(Renju, AForbiddenBlockIsNoBlock) {
    const Board board = centredPosition("h8g6f6g5f7g4h7g3g2a1", rulesOf(15, 5, Rule::Renju));
    EXPECT_THAT(forbiddenCells(board), testing::Contains(Cell{8, 6}));
    EXPECT_THAT(urgentCells(board), IsEmpty());
    EXPECT_TRUE(losesNextMove(board));
}

TEST(Caro, AFourCanBeStoppedByEnclosingIt) {
    EXPECT_THAT(urgentCells(Sketch(Rule::Caro, {"X O O O O . ."}).board),
                ElementsAre(Cell{0, 5}, Cell{0, 6}));
    const Board board = Sketch(Rule::Caro, {"X . O O O O . ."}).board;
    EXPECT_THAT(urgentCells(board), ElementsAre(Cell{0, 6}));
    EXPECT_FALSE(losesNextMove(board));
}

// Whether some way of adding marks to one lane wins.
bool anyFillingWins(Board& board, const Line& lane, int offset, Mark mark) {
    for (; offset < lane.length; ++offset) {
        if (const Cell cell = lane.at(offset); board.isFree(cell)) {
            put(board, cell, mark);
            const bool wins =
                board.wins(cell, mark) || anyFillingWins(board, lane, offset + 1, mark);
            board.undo();
            if (wins) {
                return true;
            }
        }
    }
    return false;
}

bool anyFillingWins(Board board) {
    const std::vector<Line> all = lanes(board.rules());
    return std::any_of(all.begin(), all.end(), [&](const Line& lane) {
        return anyFillingWins(board, lane, 0, Mark::X) || anyFillingWins(board, lane, 0, Mark::O);
    });
}

bool everyMoveLosesNext(Board board) {
    const std::vector<Cell> cells = playableCells(board);
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
        board.play(cell);
        const bool loses = !winningCells(board, board.toMove()).empty();
        board.undo();
        return loses;
    });
}

void expectTheSameAsTryingEachCell(const Board& board) {
    std::vector<Cell> wins = board.freeCells();
    std::erase_if(wins, [&](Cell cell) { return !board.wins(cell, other(board.toMove())); });
    EXPECT_EQ(winningCells(board, other(board.toMove())), wins) << board;
    std::vector<Cell> fouls = board.freeCells();
    std::erase_if(fouls, [&](Cell cell) { return !board.foulAt(cell, Mark::X); });
    EXPECT_EQ(forbiddenCells(board), fouls) << board;
    EXPECT_EQ(anyLinePossible(board), anyFillingWins(board)) << board;
    EXPECT_EQ(losesNextMove(board), everyMoveLosesNext(board)) << board;
}

TEST(ClubWindows, AgreeWithTryingEachCell) {
    Random random(1);
    for (const Rule rule : {Rule::Exact, Rule::Renju, Rule::Caro, Rule::CaroOverline}) {
        int dead = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Board board = tangledEndgame(rulesOf(8, 5, rule), 1 + trial % 12, random);
            expectTheSameAsTryingEachCell(board);
            dead += anyLinePossible(board) ? 0 : 1;
        }
        EXPECT_GT(dead, 5);
    }
}

} // namespace
} // namespace tictactoe
