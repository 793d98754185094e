#include "support/boards.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;
using Cause = RecordCause;

TEST(PostedList, ReadsAsPeopleTypeIt) {
    for (const char* text :
         {"1. h8 i9 2. j8", "1.H8 2.I9 3.J8", "h8-i9-j8", "h8 – i9 — j8", "h8->i9→j8", "h8--i9--j8",
          "1) h8, 2) i9, 3) j8.", "1 h8\n2 i9\n3 j8", "1. h8! 1... i9?? 2. j8 1-0",
          "1. h8 i9 3. j8", "Black: h8\nWhite: i9\nBlack: j8, resigns", "1. h8 i9 2.\nj8 *",
          "ｈ８，ｉ９、ｊ８"}) {
        const RecordReading reading = readRecord(text);
        EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{Cause::BoardAssumed})) << text;
        EXPECT_EQ(mainLineOf(reading), "h8i9j8") << text;
    }
}

TEST(PostedList, KeepsPassesAndComments) {
    EXPECT_EQ(mainLineOf(readRecord("h8 i9 pass j8--k8")), "h8i9--j8--k8");
    EXPECT_EQ(mainLineOf(readRecord("--h8 tictactoe version=1 size=15 line=5")), "--h8");
    const GameTree tree = readRecord("h8 i9 {Not a1.}").games.at(0);
    EXPECT_EQ(tree[tree.endOfLine()].comment, "Not a1.");
    EXPECT_EQ(tree[tree.endOfLine()].number, 2);
}

TEST(PostedList, SaysWhatItSkips) {
    const RecordReading titled = readRecord("Moje hra\n1. h8 i9\nThanks");
    EXPECT_EQ(mainLineOf(titled), "h8i9");
    EXPECT_THAT(titled.problems, Contains(RecordProblem{Cause::TextSkipped, 1, 0, "Moje hra"}));
    EXPECT_THAT(readRecord("1. h8 i9\n4. j8 k8").problems,
                Contains(RecordProblem{Cause::MoveNumberGap, 2, 0, "4"}));
    for (const char* text : {"h8 i9\nhh\nj8", "h8 i9 (j8)", "h8 i9 7,7", "Buy\nA4"}) {
        EXPECT_THAT(readRecord(text).games, IsEmpty()) << text;
    }
}

TEST(PostedList, FollowsPlayOksSeatsThroughSwap2) {
    const RecordReading reading = readRecord(sampleBytes("playok.txt"), {Rules()});
    EXPECT_THAT(reading.problems, IsEmpty());
    EXPECT_EQ(mainLineOf(reading), "h8i9k5j6m3a1b2");
    EXPECT_EQ(reading.games.at(0).rules(), rulesOf(15, 5, Rule::Exact));
    EXPECT_EQ(reading.games.at(0).info,
              (GameInfo{{"Second", "First"}, "2026-12-25", "", Ending{Outcome::OWins}}));

    const std::string tags = R"([Black "First"] [White "Second"] [GameType "61,19"])"
                             "\n";
    const RecordReading many = readRecord(tags + "1. h8 i9 2. k5 white 3. -- a1\n" + tags +
                                          "1. h8 i9 2. k5 black 3. a1\n" + tags +
                                          "1. h8 i9 2. k5 j6 3. m3 -- 4. black a1");
    EXPECT_EQ(many.games.at(0).info.names[0], "First");
    EXPECT_EQ(many.games.at(1).info.names[0], "Second");
    EXPECT_EQ(many.games.at(2).info.names[0], "First");
    EXPECT_EQ(many.games.at(2).rules().size(), 19);
    EXPECT_EQ(mainLineOf(many), "h8i9k5a1");
}

} // namespace
} // namespace tictactoe
