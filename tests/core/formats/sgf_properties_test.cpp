#include "core/formats/sgf.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

GameTree sgfGame(const std::string& text) {
    return readSgf(text).games.at(0);
}

std::string onOneLine(const GameTree& tree) {
    std::string text = writeSgf(tree);
    std::erase(text, '\n');
    return text;
}

TEST(SgfProperties, AreWrittenAsTheyCameOnEveryNode) {
    for (const std::string nodes :
         {";B[hh]BL[598.2]TE[1]ZZ[mine];W[ig]LB[aa:A][bb:x\\:y]AR[aa:cc]5A[gg][hh]",
          ";B[hh]N[Title]C[ padded ];W[ig]C[]", ";B[hh]TR[aa];C[later]SQ[bb];XX[];W[ig]",
          ";TR[aa]C[before the first move];B[hh]",
          ";B[hh](;N[First];LB[aa:A];W[ig]WL[3])(;W[aa]PB[Other]RE[W+R]HO[1])",
          ";B[hh](;W[ig])(;AE[hh]AW[aa]C[What if];W[ig](;B[bb])(;B[cc]))", ";B[hh];AB[aa];W[bb]"}) {
        const RecordReading reading = readSgf("(;SZ[15]" + nodes + ')');
        const GameTree& tree = reading.games.at(0);
        EXPECT_TRUE(reading.isWhole()) << nodes;
        EXPECT_THAT(onOneLine(tree), EndsWith("line=5]" + nodes + ')'));
        EXPECT_TRUE(sgfGame(writeSgf(tree)) == tree) << nodes;
    }
}

TEST(SgfProperties, OfTheRootKeepTheirSpelling) {
    for (const std::string property :
         {"GM[1]", "FF[3]", "SZ[15:15]", "AP[Some\\:Tool:1]", "XY[a][b]", "BR[1d ]", "PB[ ]",
          "GN[]", "RU[4]", "RU[Japanese]", "RE[Void]", "RE[B+1]", "RE[W+Resign]", "RE[Draw]",
          "DT[2026.12.25 08:20]", "AB[aa:bb]AE[aa]", "PL[B]", "LB[aa:A]", "5A[gg]"}) {
        const GameTree tree = sgfGame("(;" + property + ";B[hh])");
        const std::string text = writeSgf(tree);
        const std::string name = property.substr(0, 3);
        EXPECT_THAT(text, HasSubstr(property));
        EXPECT_EQ(text.find(name), text.rfind(name)) << text;
        EXPECT_TRUE(sgfGame(text) == tree) << text;
    }
}

TEST(SgfProperties, KeepAResultThatTheBoardOverrules) {
    for (const std::string result : {"RE[W+R]", "RE[?]", "RE[B+R]"}) {
        const std::string text =
            writeSgf(sgfGame("(;SZ[3]" + result + ";B[aa];W[ab];B[ba];W[bb];B[ca])"));
        EXPECT_THAT(text, HasSubstr(result));
        EXPECT_EQ(sgfGame(text).info.result, (Ending{Outcome::XWins, EndReason::Line}));
    }
}

TEST(SgfProperties, GiveWayToAnEditAndOtherwiseOutlastIt) {
    GameTree tree =
        sgfGame("(;SZ[15]RE[Void]PB[ Ann]EV[ Cup];B[hh]N[Title]C[old]BL[5];W[ig]C[ gone]WL[6])");
    tree.info.result = {Outcome::OWins, EndReason::Time};
    tree.info.names[0] = "Bob";
    tree.info.extras.erase("EV");
    tree.setComment(1, "Title\nnew");
    tree.setComment(2, "");
    tree.add(1, Cell{0, 0});
    EXPECT_THAT(onOneLine(tree),
                EndsWith("line=5]PB[Bob]RE[W+T];B[hh]N[Title]BL[5]C[new](;W[ig]WL[6])(;W[aa]))"));
    EXPECT_THAT(writeSgf(readSgf("(;SZ[15]RU[4])", {.rule = Rule::Caro}).games.at(0)),
                AllOf(HasSubstr("RU[caro]"), Not(HasSubstr("RU[4]"))));
}

TEST(SgfProperties, OfVariationsThatStartAlikeAreAllKept) {
    EXPECT_THAT(onOneLine(sgfGame("(;SZ[15](;B[hh]BL[1];W[aa])(;B[hh]BL[1];W[bb])(;B[hh]BL[2]))")),
                EndsWith(";B[hh]BL[1];BL[2](;W[aa])(;W[bb]))"));
}

TEST(SgfProperties, StayWithTheirMoveWhenItsSiblingGoes) {
    GameTree tree = sgfGame("(;SZ[15];B[hh](;C[A];W[aa])(;W[bb]))");
    tree.setChildren(1, {2});
    EXPECT_EQ(sgfGame(writeSgf(tree))[2].comment, "A");
    tree = sgfGame("(;SZ[15](;B[hh])(;AB[aa];W[bb]))");
    tree.setChildren(GameTree::root, {});
    EXPECT_TRUE(sgfGame(writeSgf(tree)) == tree);
}

TEST(SgfProperties, CostAPlainGameNothing) {
    const GameTree tree = sgfGame("(;GM[4]FF[4]CA[GBK]SZ[15]PB[Ann]EV[Cup]C[a];B[hh]C[b])");
    EXPECT_THAT(tree.properties(GameTree::root), IsEmpty());
    EXPECT_THAT(tree.properties(1), IsEmpty());
}

} // namespace
} // namespace tictactoe
