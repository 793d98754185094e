#include "core/formats/sgf.h"
#include "core/study/set_up.h"
#include "support/boards.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

std::string awkwardText(Random& random) {
    const std::vector<std::string> pieces = {"a",  " ",  "\n",     "\t",   "]",       "[",
                                             "\\", ":",  ";B[aa]", "(",    ")",       "č",
                                             "Я",  "天", "🙂",   "\x01", "CA[GBK]", "\xC2\xA0"};
    std::string text;
    for (int count = random.below(3) * random.below(6); count > 0; --count) {
        text += random.pick(pieces);
    }
    return text;
}

Board anyStart(Random& random) {
    const int size = 3 + random.below(random.below(3) == 0 ? 98 : 14);
    const auto rule = static_cast<Rule>(random.below(5));
    const Rules rules =
        Rules::make(size, random.below(2) == 0 ? 5 : 3 + random.below(size - 2), rule)
            .value_or(rulesOf(size, 3));
    Board board(rules);
    for (int count = random.below(2) * random.below(2 * size); count > 0; --count) {
        board.setToMove(static_cast<Mark>(random.below(2)));
        board.play(random.pick(board.freeCells()));
        if (faultOfSetUp(board)) {
            board.undo();
        }
    }
    board.setToMove(static_cast<Mark>(random.below(2)));
    return board;
}

GameTree anyTree(Random& random) {
    GameTree tree(anyStart(random));
    growRandomly(tree, random.below(120), random);
    for (const NodeId id : tree.inOrder()) {
        tree.setComment(id, awkwardText(random));
    }
    tree.promote(random.below(tree.idLimit()));
    tree.info = {{awkwardText(random), awkwardText(random)},
                 awkwardText(random),
                 awkwardText(random),
                 std::nullopt,
                 {{"EV", awkwardText(random)}, {"TTM", awkwardText(random)}}};
    if (random.below(8) != 0) {
        tree.info.result = {static_cast<Outcome>(random.below(3)),
                            static_cast<EndReason>(random.below(9))};
    }
    return tree;
}

TEST(Sgf, BringsRandomTreesBackEqual) {
    Random random(10);
    std::vector<GameTree> trees;
    std::string collection;
    for (int round = 0; round < 300; ++round) {
        trees.push_back(anyTree(random));
        const std::string text = writeSgf(trees.back());
        const RecordReading reading = readSgf(text);
        ASSERT_THAT(reading.problems, IsEmpty()) << text;
        ASSERT_TRUE(reading.games == std::vector{trees.back()}) << text;
        collection += text;
    }
    EXPECT_TRUE(readRecord(collection).games == trees);
}

TEST(Sgf, LeavesOutAnExtraThatWouldChangeTheGame) {
    GameTree tree(rulesOf(15, 5));
    const std::string plain = writeSgf(tree);
    tree.info.extras = {{"SZ", "3"}, {"B", "aa"}, {"a]b", ""}, {"", "x"}};
    EXPECT_EQ(writeSgf(tree), plain);
}

} // namespace
} // namespace tictactoe
