#include "core/formats/markup.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"
#include "core/rules/legality.h"
#include "support/boards.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;
using namespace std::string_literals;
using Cause = RecordCause;

RecordReading readLibraryNodes(const std::string& nodes) {
    return readRecord(sampleBytes("renlib.lib").substr(0, 20) + nodes);
}

RecordReading readLibraryLine(const std::vector<std::string>& moves) {
    std::string nodes;
    for (const std::string& move : moves) {
        nodes += {static_cast<char>(16 * pos(move).row + pos(move).column + 1),
                  &move == &moves.back() ? '\x40' : '\0'};
    }
    return readLibraryNodes(nodes);
}

TEST(RenLib, HasVariationsCommentsAndPasses) {
    const RecordReading reading = readRecord(sampleBytes("renlib.lib"));
    EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{Cause::RenjuAssumed}));
    EXPECT_THAT(writeSgf(reading.games.at(0)),
                EndsWith("\n;B[hh]C[Start\nBody]\n(;W[hg];B[];W[ig]C[End])\n(;W[ih]))\n"));
}

TEST(RenLib, NeedsNoRootAndMayStartInSeveralWays) {
    EXPECT_THAT(writeSgf(readLibraryNodes("\x78\xC0\x01\x40").games.at(0)),
                EndsWith("(;B[hh])\n(;B[aa]))\n"));
}

TEST(RenLib, KeepsLabelsOnMovesAndOnOtherCells) {
    const GameTree tree = readLibraryNodes("\x78\x18"
                                           "C\0"
                                           "\x01\xC3\x00\x01"
                                           "AB\0\0"
                                           "\x68\x41\x00\x01"
                                           "a\0"s)
                              .games.at(0);
    EXPECT_THAT(markupAt(tree, 1).labels,
                ElementsAre(Pair(pos("a15"), "AB"), Pair(pos("h9"), "a")));
    EXPECT_EQ(tree[1].comment, "C");
    EXPECT_THAT(sgfNodesIn(tree),
                AllOf(HasSubstr("HO[1]"), HasSubstr("[hg:a]"), HasSubstr("[aa:AB]")));
}

TEST(RenLib, ReadsOldCommentsAndFilesWithoutTheirHeaderOrLastFlag) {
    const GameTree old = readLibraryNodes("\x78\x20G}\xF2\0\x68\x20o\xEB\x79\x40"s).games.at(0);
    EXPECT_EQ(sgfNodesIn(old), ";B[hh]C[Går];W[hg]C[ok];B[ih]");
    EXPECT_EQ(mainLineOf(readRecord("\x78\x00\x68\x00\x79\x40"s)), "h8h9i8");
    EXPECT_THAT(readLibraryNodes("\x78\x00\x79\x00"s).problems,
                ElementsAre(RecordProblem{Cause::RenjuAssumed}));
}

TEST(RenLib, IsRenjuUnlessItsMovesShowOtherwiseAndLosesNoneForThat) {
    std::vector<std::string> moves = {"h8", "a1", "i8", "a2", "g9", "a3", "g10", "o1", "g8"};
    const RecordReading endsInFoul = readLibraryLine(moves);
    const GameTree& renju = endsInFoul.games.at(0);
    EXPECT_EQ(renju.rules().rule(), Rule::Renju);
    EXPECT_EQ(renju.mainGame().foul(), Foul::DoubleThree);

    moves.insert(moves.end(), {"a4", "j8", "a5", "k8", "b1"});
    const RecordReading playsOn = readLibraryLine(moves);
    const GameTree& free = playsOn.games.at(0);
    EXPECT_THAT(playsOn.problems,
                ElementsAre(RecordProblem{Cause::RenjuRuledOut, 0, 0, "freestyle"}));
    EXPECT_EQ(free.mainGame().board().moveCount(), 14);
    EXPECT_EQ(free.mainGame().outcome(), Outcome::OWins);
    EXPECT_TRUE(readSgf(writeSgf(free)).games.at(0) == free);
}

TEST(RenLib, SurvivesTheWayThroughSgfAndBack) {
    Random random(3);
    GameTree tree(rulesOf(15, 5, Rule::Renju));
    growRandomly(tree, 3000, random);
    for (NodeId id = 0; id < tree.idLimit(); ++id) {
        const int kind = random.below(6);
        tree.setNote(id, {.comment = kind == 0 ? "Title\nОдин\ntwo" : "",
                          .label = kind < 3 && tree[id].move ? "a" + std::to_string(kind) : "",
                          .properties = kind == 4 ? SgfProperties{{"HO", "1"}} : SgfProperties()});
    }
    const RenLibFile file = writeRenLib(tree);
    EXPECT_TRUE(file.hasOtherLetters && !file.dropsProperties && !file.dropsDetails);
    const GameTree read = readRecord(file.bytes.value()).games.at(0);
    EXPECT_EQ(sgfNodesIn(read), sgfNodesIn(tree));
    EXPECT_EQ(writeRenLib(readSgf(writeSgf(read)).games.at(0)).bytes, file.bytes);
}

TEST(RenLib, WritingSaysWhatItCannotHold) {
    const RenLibFile file =
        writeRenLib(sgfTree("PB[Ann]AB[hh]C[Start];W[ig]TR[aa]LB[bb:x](;B[ii])(;AE[hh];B[aa])"));
    EXPECT_TRUE(file.setUpBecameMoves && file.dropsDetails && file.dropsProperties &&
                file.dropsSetUps);
    EXPECT_EQ(sgfNodesIn(readRecord(file.bytes.value()).games.at(0)),
              ";B[hh]C[Start];W[ig];LB[bb:x];B[ii]");
    EXPECT_FALSE(writeRenLib(sgfTree("AB[aa][bb][cc]")).bytes);
    EXPECT_FALSE(writeRenLib(GameTree()).bytes);
}

TEST(RenLib, SaysWhatIsWrong) {
    EXPECT_EQ(readLibraryNodes("\x78\x00\x78\x40"s).problems.at(0),
              (RecordProblem{Cause::Taken, 0, 2, "h8"}));
    EXPECT_EQ(readLibraryNodes("\x10\x40").problems.at(0),
              (RecordProblem{Cause::OffBoard, 0, 1, "p15"}));
    for (const auto& [nodes, cause] : {std::pair("\x78\x40\x68\x40"s, Cause::UnreadableRest),
                                       {"\x78\xC0"s, Cause::CutShort},
                                       {"\x78\x80\x68\x00"s, Cause::CutShort},
                                       {"\x78\x08text"s, Cause::CutShort},
                                       {"\x78\x00\x68"s, Cause::CutShort}}) {
        EXPECT_EQ(readLibraryNodes(nodes).problems.at(0).cause, cause);
    }
    EXPECT_EQ(readRecord(sampleBytes("renlib.lib").replace(8, 1, "\x04")).problems.at(0).cause,
              Cause::NewerVersion);
}

} // namespace
} // namespace tictactoe
