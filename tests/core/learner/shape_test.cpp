#include "core/players/learner/shape_gallery.h"
#include "core/players/learner/training.h"
#include "support/learning.h"
#include "support/samples.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

// What X would make on the `*` of one row.
LineKind kindInRow(std::string_view row, Rule rule = Rule::Freestyle) {
    Board board(rulesOf(static_cast<int>(row.size()), 5, rule));
    for (int column = 0; column < std::ssize(row); ++column) {
        if (row[column] == 'X' || row[column] == 'O') {
            put(board, {0, column}, row[column] == 'X' ? Mark::X : Mark::O);
        }
    }
    return ShapeBoard(board).spot({0, static_cast<int>(row.find('*'))}).sights[0][0].kind;
}

Game straightWinOnFifteen() {
    return gameOfMoves(rulesOf(15, 5),
                       {{7, 3}, {0, 0}, {7, 4}, {12, 9}, {7, 5}, {2, 13}, {7, 6}, {14, 2}, {7, 7}});
}

const Knowledge& afterAHundredGames() {
    static const Knowledge knowledge = [] {
        Random random(1);
        return train(Knowledge(rulesOf(15, 5)), 100, random, {}, {.keepsCurve = false});
    }();
    return knowledge;
}

TEST(LearnerShapes, NamesWhatAMarkWouldMakeOfALine) {
    using enum LineKind;
    const std::vector<std::pair<std::string, LineKind>> rows = {
        {"XX*XX", Five},    {".XXX*.", OpenFour},  {"X.X*X.X", OpenFour}, {"OXXX*.", Four},
        {"XXX.*X.", Four},  {"..XX*.", OpenThree}, {".X.X*.", OpenThree}, {"O.XX*.O", Three},
        {"X.X.*.X", Three}, {"..X*..", OpenTwo},   {"X...*", Two},        {"OXXX*O", Nothing},
        {"..*..", Nothing}};
    for (const auto& [row, kind] : rows) {
        EXPECT_EQ(kindInRow(row), kind) << row;
    }
    EXPECT_EQ(kindInRow("XXX*XX", Rule::Exact), Nothing);
    EXPECT_EQ(kindInRow("OXX*XXO", Rule::Caro), Nothing);
    EXPECT_EQ(kindInRow("X.XXX*.", Rule::Renju), Four);
}

void expectSameAsAFreshLook(ShapeReader& reader, const ShapeMemory& memory) {
    const Board& board = reader.board();
    ShapeReader fresh(memory, board);
    ASSERT_EQ(reader.likings(), fresh.likings()) << board;
    for (const Cell cell : board.freeCells()) {
        for (const Mark mark : {Mark::X, Mark::O}) {
            const auto& sights = reader.shapes().spot(cell).sights[static_cast<std::size_t>(mark)];
            ASSERT_EQ(sortedKinds(sights)[0] == LineKind::Five, board.wins(cell, mark))
                << cell << board;
        }
    }
}

TEST(LearnerShapes, FollowAGameMoveByMoveAndAgreeWithTheBoardOnWinning) {
    Random random(1);
    for (const Rules rules :
         {Rules(), rulesOf(7, 4, Rule::Exact), rulesOf(11, 5), rulesOf(9, 5, Rule::Renju),
          rulesOf(9, 5, Rule::Caro), rulesOf(9, 5, Rule::CaroOverline), rulesOf(12, 7)}) {
        const ShapeMemory memory =
            train(Knowledge(rules), 20, random, {}, {.keepsCurve = false}).shapes;
        ShapeReader reader(memory, Board(rules));
        while (!reader.board().isFull() && !HasFailure()) {
            expectSameAsAFreshLook(reader, memory);
            const Cell cell = random.pick(reader.board().freeCells());
            const ShapeBoard::Census census = reader.shapes().censusWith(cell);
            EXPECT_EQ(census, ShapeBoard(reader.board()).censusWith(cell));
            reader.play(cell);
        }
    }
}

TEST(LearnerShapes, ValueNothingBeforeTheFirstGame) {
    Game game = straightWinOnFifteen();
    game.undo();
    const ShapeMemory memory(game.rules());
    const ShapeBoard board(game.board());
    for (const Cell cell : game.board().freeCells()) {
        ASSERT_EQ(memory.likingOf(Traits::of(board, cell)), 0);
        ASSERT_NEAR(memory.net().valueOf(surveyWith(board, cell)), 0, 1e-6);
    }
    EXPECT_THAT(valuedShapes(memory), IsEmpty());
}

TEST(LearnerShapes, OneLossTeachesTheBlockAnywhereOnAnyBoard) {
    const auto knowledge = std::make_shared<Knowledge>(rulesOf(15, 5));
    const Takeaway takeaway = knowledge->learn(straightWinOnFifteen()).value();
    EXPECT_THAT(takeaway.rose, Optional(Field(&NamedShape::first, LineKind::Five)));
    EXPECT_EQ(takeaway.positionsProved, 1);
    EXPECT_EQ(takeaway.losingMove, 8);
    EXPECT_EQ(knowledge->learn(straightWinOnFifteen()).value().losingMove, std::nullopt);
    EXPECT_FALSE(knowledge->learn(Game(rulesOf(15, 5))));

    Board board(rulesOf(100, 5));
    for (const Cell cell : {Cell{99, 0}, {5, 5}, {98, 1}, {50, 9}, {96, 3}, {70, 70}, {95, 4}}) {
        board.play(cell);
    }
    Random random(1);
    EXPECT_EQ(Learner(knowledge).choose(board, random, {}), (Cell{97, 2}));
}

TEST(LearnerShapes, StraightFivesBeatANewLearnerAtMostFiveTimes) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        EXPECT_THAT(lossesToStraightFives(60, seed), AllOf(Gt(0), Le(5))) << seed;
    }
}

TEST(LearnerShapes, BeatBlockerAndMediumAfterAHundredGames) {
    Random random(1);
    const auto score = [&](Opponent rival, int size, int games) {
        return learnerScore(afterAHundredGames(), rulesOf(size, 5), *makePlayer(rival), games,
                            random);
    };
    EXPECT_GE(score(Opponent::Blocker, 15, 40), 95);
    EXPECT_GE(score(Opponent::Medium, 15, 40), 75);
    EXPECT_EQ(score(Opponent::Blocker, 100, 2), 100);
}

TEST(LearnerShapes, EachPictureShowsItsShape) {
    for (const NamedShape shape : namedShapes) {
        const ShapePicture picture = pictureOf(shape, 5);
        Board board(rulesOf(15, 5));
        const auto place = [&](Cell cell) {
            EXPECT_TRUE(cell.row < picture.rows && cell.column < picture.columns);
            return Cell{cell.row + 4, cell.column + 4};
        };
        for (const Mark mark : {Mark::X, Mark::O}) {
            for (const Cell cell : mark == Mark::X ? picture.own : picture.others) {
                put(board, place(cell), mark);
            }
        }
        EXPECT_THAT(
            sortedKinds(ShapeBoard(board).spot(place(picture.play)).sights[shape.own ? 0 : 1]),
            ElementsAre(shape.first, shape.second, LineKind::Nothing, _))
            << board;
    }
    const std::vector<ValuedShape> valued = valuedShapes(afterAHundredGames().shapes);
    ASSERT_GT(valued.size(), 10U);
    EXPECT_EQ(valued[0].shape.first, LineKind::Five);
    EXPECT_EQ(valued[1].shape.first, LineKind::Five);
}

TEST(LearnerShapes, ReadAndWriteTheSampleOfVersionOne) {
    const std::string sample = sampleBytes("shapes-v1.bin");
    const ShapeMemory shapes = std::get<ShapeMemory>(ShapeMemory::fromBytes(sample));
    EXPECT_EQ(shapes.toBytes(), sample);
    EXPECT_EQ(shapes.gameCount(), 100U);
    // Traits or sorts that were numbered anew would turn the stored weights into nonsense.
    Game game = straightWinOnFifteen();
    game.undo();
    game.undo();
    const ShapeBoard board(game.board());
    EXPECT_NEAR(shapes.likingOf(Traits::of(board, {7, 7})), 5.2551, 1e-3);
    EXPECT_NEAR(shapes.net().valueOf(surveyWith(board, {7, 7})), -2.8267, 1e-3);
}

TEST(LearnerShapes, TellDamageFromANewerVersion) {
    const std::string good = afterAHundredGames().shapes.toBytes();
    const auto resealedWith = [&](std::size_t at, std::string_view bytes) {
        return ShapeMemory::fromBytes(
            withChecksum(good.substr(0, good.size() - 8).replace(at, bytes.size(), bytes)));
    };
    const auto damaged = VariantWith<MemoryError>(MemoryError::Damaged);
    EXPECT_THAT(resealedWith(8, "\x02"), VariantWith<MemoryError>(MemoryError::NewerVersion));
    // The line, the rule, a weight that is not a number, and one byte too many.
    EXPECT_THAT(resealedWith(12, "\x02"), damaged);
    EXPECT_THAT(resealedWith(13, "\x09"), damaged);
    EXPECT_THAT(resealedWith(90, "\xff\xff\xff\x7f"), damaged);
    EXPECT_THAT(resealedWith(good.size() - 8, "!"), damaged);
    EXPECT_THAT(ShapeMemory::fromBytes(withChecksum(good.substr(0, 5000))), damaged);
    EXPECT_THAT(ShapeMemory::fromBytes(sampleBytes("learner-v2.bin")), damaged);
}

} // namespace
} // namespace tictactoe
