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
    EXPECT_EQ(mainLineOf(readRecord("h8 i9 pass j8--k8")), "h8i9--j8k8");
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
    EXPECT_EQ(reading.games.at(0).info, (GameInfo{{"Second", "First"},
                                                  "2026-12-25",
                                                  "",
                                                  Ending{Outcome::OWins},
                                                  {{"TTO", "swap2 add-two take-o"}}}));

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

const std::string ourListLine = "\ntictactoe version=1 size=15 line=5\n";

TEST(PostedList, IsNotChangedByWhatStandsAroundIt) {
    const std::string moves = "1. h8 i9 2. j8 g7";
    for (const std::string& text : std::vector<std::string>{
             "------\n" + moves, moves + "\n-- \nAnn", "1. h8 -- i9\n2. j8 -- g7",
             "----\nh8i9j8g7" + ourListLine + "-- \nAnn", "Passau open\n" + moves,
             "Pass it on\n" + moves, "25.12.2026\n" + moves, moves + "\n25.12.2026.",
             "15x15\n" + moves, moves + "\n15x15", "Board 15x15\n" + moves, moves + " Black wins",
             "1. h8 {Not\na1.} i9 {Nor\n\nb2.} 2. j8 g7"}) {
        const RecordReading reading = readRecord(text);
        ASSERT_THAT(reading.games, SizeIs(1)) << text;
        EXPECT_EQ(mainLineOf(reading), "h8i9j8g7") << text;
        EXPECT_THAT(reading.problems, Each(Property(&RecordProblem::isMild, true))) << text;
    }
    EXPECT_EQ(readRecord("19x19\n" + moves).games.at(0).rules().size(), 19);
}

TEST(PostedList, TakesNoOtherColourWordForAChoice) {
    for (const std::string moves :
         {"1. h8 i9 2. j8 g7\nWhite resigns 1-0", "1. h8 i9 2. j8 Black wins",
          "1. h8 i9 2. j8 g7 3. a1 White resigns", "h8 i9 j8\nBlack is better"}) {
        const GameInfo info =
            readRecord("[Black \"Ann\"] [White \"Bob\"] [Result \"1-0\"]\n" + moves)
                .games.at(0)
                .info;
        EXPECT_EQ(info.names[0], "Ann") << moves;
        EXPECT_EQ(info.result.value().outcome, Outcome::XWins) << moves;
    }
}

TEST(PostedList, KeepsGamesApart) {
    for (const std::string body : {"", "1-0\n"}) {
        const RecordReading reading = readRecord("[Black \"Ann\"]\n[GameType \"61,15\"]\n" + body +
                                                 "[Black \"Bob\"]\n1. h8 i9");
        EXPECT_EQ(reading.games.at(1).info.names[0], "Bob");
    }
    const std::vector<std::string> texts = {"h8i9" + ourListLine + "a1b2" + ourListLine,
                                            ourListLine + "h8i9" + ourListLine + "a1b2",
                                            "1. h8 i9 1-0\n\n1. a1 b2 0-1"};
    for (const std::string& text : texts) {
        const RecordReading reading = readRecord(text);
        EXPECT_EQ(mainLineOf(reading, 0), "h8i9") << text;
        EXPECT_EQ(mainLineOf(reading, 1), "a1b2") << text;
    }
}

} // namespace
} // namespace tictactoe
