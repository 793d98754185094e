#include "core/formats/sgf.h"
#include "support/boards.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;
using Cause = RecordCause;

GameTree sampleStudy() {
    Board start(rulesOf(6, 4, Rule::Exact));
    for (const Cell cell : {Cell{0, 0}, Cell{5, 5}, Cell{0, 1}}) {
        start.play(cell);
    }
    GameTree tree(start);
    tree.info = {{"Křížek", "Нолик"},
                 "2026-12-25",
                 "A study",
                 Ending{Outcome::XWins, EndReason::Resignation}};
    tree.setComment(GameTree::root, "O must block.");
    const NodeId block = tree.add(GameTree::root, Cell{0, 2});
    tree.setComment(block, "Forced [nearly].");
    const NodeId fork = tree.add(block, Cell{2, 2});
    tree.add(tree.add(fork, Cell{3, 3}), std::nullopt);
    tree.setComment(tree.add(fork, Cell{1, 1}), "Better.");
    return tree;
}

TEST(Sgf, WritesAndReadsTheSamples) {
    GameTree large(rulesOf(100, 5, Rule::Caro));
    large.add(large.add(GameTree::root, Cell{39, 50}), Cell{0, 99});
    large.info.result = {Outcome::Draw, EndReason::Agreement};
    for (const auto& [name, tree] :
         {std::pair("game-v1.sgf", sampleStudy()), std::pair("game-v2.sgf", large)}) {
        EXPECT_TRUE(readSgf(sampleBytes(name)).games == std::vector{tree});
    }
    EXPECT_EQ(writeSgf(sampleStudy()), inVersionTwo(sampleBytes("game-v1.sgf")));
    EXPECT_EQ(writeSgf(large), sampleBytes("game-v2.sgf"));
}

TEST(Sgf, SpellsCellsWithLettersAsFarAsTheyGo) {
    GameTree tree(rulesOf(52, 5));
    tree.add(GameTree::root, Cell{26, 51});
    EXPECT_THAT(writeSgf(tree), HasSubstr(";B[ZA]"));
}

TEST(Sgf, ReadsFilesThatBendTheRules) {
    for (const char* text :
         {"(;GM[1]SZ[15];B[hh];W[ig];B[jh])", "(;GM[5]SZ[15:15]5A[gg][hh];B[hh];W[ig];B[jh];)\n---",
          "My game (a short one):\n( ;\nSZ [ 15 ]\n; B [hh] ;W[ig]\xC2\xA0;B[jh] ) (;)? No.",
          "(;SZ[15]B[hh]W[ig]B[jh])", "(SZ[15];B[hh](W[ig](;B[jh])))",
          "(;;SZ[15];;B[HH];W[IG];B[JH])", "(;sz[15];b[hh];w[ig];b[jh])",
          "(;SiZe[15];Black[hh];White[ig];Black[jh])", "(;SZ[15]AB[]AW[];B[h8];W[i9];B[j8])",
          "(;SZ[15];B[hh]C[see [1] (or two)];W[ig];B[jh])",
          "(;SZ[15](;B[hh];W[ig])(;B[hh];W[ig];B[jh]))"}) {
        const RecordReading reading = readRecord(text);
        EXPECT_THAT(reading.problems, IsEmpty()) << text;
        EXPECT_EQ(mainLineOf(reading), "h8i9j8") << text;
    }
}

TEST(Sgf, TakesTheUsualBoardOrOneThatFits) {
    EXPECT_THAT(readSgf("(;B[hh])").problems, ElementsAre(RecordProblem{Cause::BoardAssumed}));
    EXPECT_EQ(mainLineOf(readSgf("(;B[hh];W[tt];B[aa];W[])")), "h8--a15--");
    EXPECT_EQ(readSgf("(;B[hh];W[sa])").games.at(0).rules(), rulesOf(19, 5));
    EXPECT_EQ(mainLineOf(readSgf("(;SZ[20];B[tt])")), "t1");
}

TEST(Sgf, KeepsEveryComment) {
    const GameTree tree =
        readSgf("(;SZ[9];C[ one\\\r\ntwo\r\nthree ];B[aa]N[Title]C[a\\]\\\\];C[more])").games.at(0);
    EXPECT_EQ(tree[GameTree::root].comment, "onetwo\nthree");
    EXPECT_EQ(tree[tree.endOfLine()].comment, "Title\na]\\\nmore");
}

TEST(Sgf, SetsUpAnyNumbersOfMarks) {
    const auto start = [](const std::string& text) {
        return readSgf("(;SZ[5]" + text + ')').games.at(0).start();
    };
    EXPECT_THAT(start("AB[aa:cb];AE[aa:ab]").moves(),
                ElementsAre(Cell{0, 1}, Cell{0, 2}, Cell{1, 1}, Cell{1, 2}));
    EXPECT_EQ(start("AB[aa]").toMove(), Mark::O);
    EXPECT_EQ(start("AB[aa]PL[B]").toMove(), Mark::X);
    EXPECT_EQ(start("AW[aa];W[bb]").toMove(), Mark::O);
    EXPECT_EQ(start("AW[aa]").at({0, 0}), Mark::O);
}

TEST(Sgf, ReadsTheResultButBelievesTheBoard) {
    const auto result = [](const std::string& text) {
        return readSgf("(;SZ[3]" + text + ')').games.at(0).info.result;
    };
    EXPECT_EQ(result("RE[W+Resign]"), (Ending{Outcome::OWins, EndReason::Resignation}));
    EXPECT_EQ(result("RE[B+1]"), (Ending{Outcome::XWins, EndReason::Unstated}));
    EXPECT_EQ(result("RE[B+1]TE[Black win by time forfeit]"),
              (Ending{Outcome::XWins, EndReason::Time}));
    EXPECT_EQ(result("RE[Draw]"), (Ending{Outcome::Draw, EndReason::Unstated}));
    EXPECT_EQ(result("RE[?]"), std::nullopt);
    EXPECT_EQ(result("RE[W+R];B[aa];W[ab];B[ba];W[bb];B[ca]"),
              (Ending{Outcome::XWins, EndReason::Line}));
}

TEST(Sgf, SaysWhatItLeavesOut) {
    const std::vector<std::tuple<std::string, std::string, RecordProblem>> cases = {
        {"(;W[hh];B[aa])(;W[ig]))", "h8i9", {Cause::Taken, 2, 2, "W[hh]"}},
        {";W[pa];B[aa])", "h8", {Cause::OffBoard, 2, 2, "W[pa]"}},
        {";W[i])", "h8", {Cause::UnreadableMove, 2, 2, "W[i]"}},
        {";AW[zz];B[bb])", "h8", {Cause::LateSetUp, 2, 2, "AW[zz]"}},
        {";B[ig])", "h8--i9", {Cause::PassAssumed, 2, 2, "B[ig]"}},
        {";W[ig];B[j", "h8i9", {Cause::CutShort}},
        {"C[x] oops;W[ig])", "h8", {Cause::UnreadableRest, 2, 0, "oops;W[ig])"}},
        {");W[ig])", "h8", {Cause::UnreadableRest, 2, 0, ";W[ig])"}},
        {")(;SZ[2])", "h8", {Cause::UnsupportedSize, 2, 0, "2x2", 2}},
    };
    for (const auto& [rest, line, problem] : cases) {
        const RecordReading reading = readSgf("(;SZ[15];B[hh]\n" + rest);
        EXPECT_THAT(reading.problems, ElementsAre(problem));
        EXPECT_EQ(mainLineOf(reading), line) << rest;
    }
}

TEST(Sgf, NeverTakesACutFileForAWholeOne) {
    const std::string whole = sampleBytes("game-v1.sgf");
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        EXPECT_THAT(readSgf(whole.substr(0, length)).problems,
                    Contains(Property(&RecordProblem::isMild, false)))
            << length;
    }
}

TEST(Sgf, IsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, RecordProblem>> cases = {
        {"h8i9", {Cause::NotAGame, 1, 0, "h8i9"}},
        {"(;GM[2]SZ[8])", {Cause::AnotherGame, 1, 0, "GM[2]"}},
        {"(;SZ[15:13])", {Cause::NotSquare, 1, 0, "15x13"}},
        {"(;SZ[big])", {Cause::UnsupportedSize, 1, 0, "SZ[big]"}},
        {"(;SZ[4]RU[Renju])", {Cause::RuleNeedsFive, 0, 0, "renju"}},
        {"(;TTT[tictactoe version=3])", {Cause::NewerVersion, 1, 0, "3"}},
        {"(;SZ[3]AB[ad])", {Cause::BadSetUpMark, 1, 0, "AB[ad]"}},
        {"(;SZ[3]AB[aa]AW[aa])", {Cause::BadSetUpMark, 1, 0, "AW[aa]"}},
        {"(;SZ[3]AB[aa:ac])", {Cause::SetUpWon, 0, 0, "X"}},
        {"(;SZ[3]AW[aa:ca])", {Cause::SetUpWon, 0, 0, "O"}},
        {"(;SZ[3]AB[aa][ba][cb][ac][bc]AW[ca][ab][bb][cc])", {Cause::SetUpFull}},
    };
    for (const auto& [text, problem] : cases) {
        const RecordReading reading = readSgf(text);
        EXPECT_THAT(reading.problems, ElementsAre(problem));
        EXPECT_THAT(reading.games, IsEmpty());
    }
}

TEST(SgfFromOthers, AFreeOpeningIsNoRule) {
    for (const auto& [words, rule] :
         {std::pair("Renju free opening", Rule::Renju),
          std::pair("Standard, free opening", Rule::Exact), std::pair("Free", Rule::Freestyle)}) {
        const RecordReading reading = readRecord(std::string("(;SZ[15]RU[") + words + "])");
        EXPECT_TRUE(reading.problems.empty()) << words;
        EXPECT_EQ(reading.games.at(0).rules().rule(), rule) << words;
    }
}

TEST(SgfFromOthers, DetailsMayStandLaterOnTheMainLine) {
    const GameInfo info =
        readRecord("(;SZ[15];B[hh]PB[Ann](;W[aa]DT[2026-12-25]RE[B+R])(;W[bb]PW[Bob]))")
            .games.at(0)
            .info;
    EXPECT_EQ(
        info,
        (GameInfo{{"Ann", ""}, "2026-12-25", "", Ending{Outcome::XWins, EndReason::Resignation}}));
}

} // namespace
} // namespace tictactoe
