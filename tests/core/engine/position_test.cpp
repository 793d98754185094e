#include "core/engine/position/position.h"

#include "core/engine/search/evaluator.h"
#include "core/engine/search/threats.h"
#include "support/endgames.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace tictactoe::search {
namespace {

// The shape that X would make on the star of a lane such as "O.XX*..".
Shape shapeAtStar(const std::string& text, int lineLength = 5, Rule rule = Rule::Freestyle) {
    std::vector<Content> lane;
    for (const char content : text) {
        lane.push_back(content == 'X' ? Content::X : content == 'O' ? Content::O : Content::Free);
    }
    std::vector<Shape> shapes(lane.size());
    findShapes(lane, rulesOf(20, lineLength, rule), Mark::X, shapes);
    return shapes.at(text.find('*'));
}

TEST(Shape, NamesWhatAMarkWouldMake) {
    const std::vector<std::pair<std::string, Shape>> cases = {
        {"XX*XX", Shape::Five},        {"XXX*XX", Shape::Five},
        {".XX*X.", Shape::OpenFour},   {"X.X*X.X", Shape::OpenFour},
        {"OXX*X..", Shape::Four},      {"..XX.*X..", Shape::Four},
        {"..X*X..", Shape::WideThree}, {"O.X*X..", Shape::OpenThree},
        {".X.*X.", Shape::OpenThree},  {"O.X*X.O", Shape::Three},
        {"X..*X", Shape::Three},       {"...X*...", Shape::WidestTwo},
        {"..X.*..", Shape::WideTwo},   {".X..*.", Shape::OpenTwo},
        {"OX*....", Shape::Two},       {"....*....", Shape::WideBare},
        {".*....", Shape::Bare},       {"*....", Shape::TightBare},
        {"OXX*XO", Shape::Dead}};
    for (const auto& [lane, shape] : cases) {
        EXPECT_EQ(shapeAtStar(lane), shape) << lane;
    }
}

TEST(Shape, CountsMissingMarksAtAnyLineLength) {
    EXPECT_EQ(shapeAtStar(".X*.", 3), Shape::OpenFour);
    EXPECT_EQ(shapeAtStar("..XXX*XXX..", 9), Shape::WideThree);
    EXPECT_EQ(shapeAtStar("....X*....", 6), Shape::OpenOne);
    EXPECT_EQ(shapeAtStar("........X*........", 9), Shape::One);
}

TEST(Shape, CountsOnlyWaysThatWinUnderTheRule) {
    const std::vector<std::tuple<Rule, std::string, Shape>> cases = {
        {Rule::Exact, "XXX*XX", Shape::Dead},         {Rule::Exact, ".XX*X.X", Shape::Four},
        {Rule::Exact, "*....X", Shape::Dead},         {Rule::Exact, "X.X*X.X", Shape::OpenFour},
        {Rule::Renju, "XXX*XX", Shape::Overline},     {Rule::Renju, "X.X*X.X", Shape::TwoFours},
        {Rule::Renju, ".XX*X.", Shape::OpenFour},     {Rule::Caro, "OXX*XXO", Shape::Dead},
        {Rule::Caro, "OXX*XX", Shape::Five},          {Rule::Caro, "O.XX*X..", Shape::Four},
        {Rule::Caro, "O.X*X...", Shape::Three},       {Rule::Caro, "O..X*X..", Shape::OpenThree},
        {Rule::CaroOverline, "OXXX*XXO", Shape::Five}};
    for (const auto& [rule, lane, shape] : cases) {
        EXPECT_EQ(shapeAtStar(lane, 5, rule), shape) << lane << ' ' << ruleName(rule);
    }
}

// Long lines need marks that crowd into a few lanes before anything threatens.
Cell cellNearOthers(const Board& board, Random& random) {
    while (board.moveCount() > 0 && random.below(20) > 0) {
        const Cell cell =
            step(random.pick(board.moves()), random.pick(allDirections), random.below(5) - 2);
        if (board.isFree(cell)) {
            return cell;
        }
    }
    return random.pick(board.freeCells());
}

std::vector<int> everythingKnownOf(const Position& position) {
    std::vector<int> facts = {position.freeCount(), static_cast<int>(position.hash() >> 33U)};
    for (const Mark mark : {Mark::X, Mark::O}) {
        for (const CellKind kind :
             {CellKind::Five, CellKind::DoubleFour, CellKind::Fork, CellKind::AnyFour}) {
            facts.push_back(position.count(mark, kind));
        }
        for (int spot = 0; spot < position.spotCount(); ++spot) {
            facts.push_back(position.pattern(spot, mark).number());
        }
    }
    std::vector<Spot> moves;
    listMoves(position, moves);
    std::sort(moves.begin(), moves.end());
    facts.insert(facts.end(), moves.begin(), moves.end());
    return facts;
}

void expectTheBoardsWinsAndFouls(const Position& position, const Board& board) {
    for (const Cell cell : board.freeCells()) {
        ASSERT_EQ(position.isForbidden(position.spotOf(cell)),
                  board.foulAt(cell, board.toMove()).has_value())
            << cell << board;
        for (const Mark mark : {Mark::X, Mark::O}) {
            ASSERT_EQ(position.threat(position.spotOf(cell), mark) == Threat::Five,
                      board.wins(cell, mark))
                << cell << board;
        }
    }
}

TEST(Position, EqualsAFreshLoadAfterAnyMovesAndUndos) {
    Random random(1);
    for (const Rules rules :
         {rulesOf(5, 3), rulesOf(6, 4), rulesOf(11, 5), rulesOf(9, 6), rulesOf(20, 7),
          rulesOf(9, 9), rulesOf(14, 10), rulesOf(30, 12), rulesOf(6, 3, Rule::Exact),
          rulesOf(11, 5, Rule::Exact), rulesOf(12, 6, Rule::Exact), rulesOf(20, 8, Rule::Exact),
          rulesOf(13, 5, Rule::Renju), rulesOf(11, 5, Rule::Caro),
          rulesOf(11, 5, Rule::CaroOverline)}) {
        const Weights weights = weightsFor(rules.lineLength());
        Board board(rules);
        Position moving(rules);
        Position loaded(rules);
        Evaluator movingEvaluator(moving, weights);
        Evaluator loadedEvaluator(loaded, weights);
        for (int change = 0; change < 300; ++change) {
            if (board.isFull() || (board.moveCount() > 0 && random.below(4) == 0)) {
                board.undo();
                moving.undo();
            } else {
                board.play(cellNearOthers(board, random));
                moving.play(moving.spotOf(board.moves().back()));
            }
            if (random.below(3) == 0) {
                loaded.load(board);
                loadedEvaluator.reset();
                ASSERT_EQ(everythingKnownOf(moving), everythingKnownOf(loaded)) << board;
                ASSERT_EQ(movingEvaluator.estimate(), loadedEvaluator.estimate()) << board;
                expectTheBoardsWinsAndFouls(moving, board);
            }
        }
    }
}

// Every proof against an open three rests on this.
void expectUnlistedMovesToLose(Position& position, const Board& board) {
    std::vector<Spot> listed;
    listMoves(position, listed);
    for (const Cell cell : board.freeCells()) {
        const Spot spot = position.spotOf(cell);
        if (std::find(listed.begin(), listed.end(), spot) == listed.end() &&
            !position.isForbidden(spot)) {
            const TrialMove move(position, spot);
            ASSERT_EQ(evidentScore(position), winIn(position.ply() + 3)) << cell << board;
        }
    }
}

TEST(Threats, ListEveryDefenceAgainstAnOpenThree) {
    Random random(2);
    for (const Rules rules :
         {rulesOf(6, 4), rulesOf(9, 5), rulesOf(10, 6), rulesOf(12, 7), rulesOf(8, 4, Rule::Exact),
          rulesOf(10, 6, Rule::Exact), rulesOf(9, 5, Rule::Renju), rulesOf(9, 5, Rule::Caro),
          rulesOf(9, 5, Rule::CaroOverline)}) {
        Position position(rules);
        for (int checked = 0; checked < 100;) {
            for (Board board(rules); !board.isFull();) {
                position.load(board);
                if (position.count(board.toMove(), CellKind::Five) > 0 || facesFour(position)) {
                    break;
                }
                if (facesOpenThree(position)) {
                    expectUnlistedMovesToLose(position, board);
                    ++checked;
                }
                board.play(cellNearOthers(board, random));
            }
        }
    }
}

void expectTheBoardsBlocks(const Position& position, const Board& board) {
    std::vector<Cell> cells;
    for (const Spot spot : findBlocksOfFour(position)) {
        cells.push_back(position.cellOf(spot));
    }
    const std::vector<Cell> expected =
        losesNextMove(board) ? std::vector<Cell>() : urgentCells(board);
    ASSERT_THAT(cells, testing::UnorderedElementsAreArray(expected)) << board;
}

TEST(Threats, FindTheSameBlocksOfAFourAsTheRules) {
    Random random(3);
    for (const Rule rule :
         {Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::Caro, Rule::CaroOverline}) {
        Position position(rulesOf(8, 5, rule));
        for (int checked = 0; checked < 100;) {
            const Board board = tangledEndgame(position.rules(), 16, random);
            position.load(board);
            if (facesFour(position)) {
                expectTheBoardsBlocks(position, board);
                ++checked;
            }
        }
    }
}

TEST(Position, TouchesTheSameCellsOnAnyBoard) {
    for (const int size : {15, 100}) {
        Position position(rulesOf(size, 5));
        position.play(position.spotOf({7, 7}));
        EXPECT_EQ(position.changesAt(1).size(), 33U);
    }
}

} // namespace
} // namespace tictactoe::search
