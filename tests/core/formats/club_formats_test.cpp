#include "support/boards.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

// Each game's main line, with the winner's mark or "=" if it has a result.
std::vector<std::string> gamesIn(const std::string& bytes) {
    std::vector<std::string> games;
    for (const GameTree& game : readRecord(bytes).games) {
        games.push_back(writePos(game.mainGame()).value() +
                        (game.info.result ? std::array{" X", " O", " ="}.at(
                                                static_cast<int>(game.info.result->outcome))
                                          : ""));
    }
    return games;
}

TEST(ClubFormats, OneGameReadsAlikeInEach) {
    for (const std::string& bytes : std::vector<std::string>{
             "h8_i9_j10_g7", "Position: h8i9j10g7", "moves=h8,i9,j10,g7",
             "https://www.gomocalc.com/#/h8i9j10g7", "gomocalc.com/#/h8i9j10g7\r\n",
             "<https://www.gomocalc.com/#/h8i9j10g7>", "https://www.gomocalc.com/#/h8i9j10g7.",
             "[InternetShortcut]\r\nURL=https://www.gomocalc.com/#/h8i9j10g7\r\n",
             "# Club\n0,0, 1,-1, 2,-2, -1,1", "https://renjuportal.com/board?mvs=77869568",
             "https://renjuportal.com/board?a=1&mv=77869568&b=2", "unknown h8 i9 j10 g7",
             "15\n15\n4\n7 7\n6 8\n5 9\n8 6\n", "\x04\x70\x62\x54\x7e", "0,0, 1,-1, 2,-2, -1,1",
             "?=[?,?,?,8899aa77]",
             "(;SZ[15]US[Ann[3d]];B[hh]\n---\n;W[ig];B[jf]\nA line of prose\n;W[gi])"}) {
        EXPECT_THAT(gamesIn(bytes), ElementsAre("h8i9j10g7")) << bytes;
        EXPECT_THAT(readRecord(bytes).problems, Each(Property(&RecordProblem::isMild, true)))
            << bytes;
    }
}

TEST(ClubFormats, AGameToALineIsNotJoinedAndAWrappedGameIsNotParted) {
    EXPECT_THAT(gamesIn("b7d6e6f7\nk13k11m12l10"), ElementsAre("b7d6e6f7", "k13k11m12l10"));
    EXPECT_THAT(gamesIn("h8 i9\nh8 h9"), ElementsAre("h8i9", "h8h9"));
    EXPECT_THAT(gamesIn("# Club\nwhite h8 h9 -- i10\nblack h8 i9\ndraw h8\nh8 i9 j8 1-0"),
                ElementsAre("h8h9--i10 O", "h8i9 X", "h8 =", "h8i9j8 X"));
    EXPECT_THAT(readRecord("b7d6e6\nk13k11m12").problems,
                Contains(RecordProblem{RecordCause::GameToALine}));
    for (const char* text :
         {"h8 i9\nj8 k9", "h8\ni9\nj8\nk9", "Black h8\nWhite i9\nBlack j8\nWhite k9"}) {
        EXPECT_THAT(gamesIn(text), ElementsAre("h8i9j8k9")) << text;
    }
    const RecordReading wrapped = readRecord("a1 b1 c1 d1 e1 f1 g1 h1 i1\nj1 k1 l1");
    EXPECT_THAT(wrapped.games, SizeIs(1));
    EXPECT_THAT(wrapped.problems, Contains(RecordProblem{RecordCause::LinesJoined}));
}

TEST(ClubFormats, AGuessedRuleCostsAGameToALineNoMove) {
    const std::string line = "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f5";
    EXPECT_THAT(gamesIn("white " + line), ElementsAre("a1a2b1b2c1c2d1d2e1e2f5 X"));
    EXPECT_EQ(mainLineOf(readRecord("white " + line, {.rule = Rule::Renju})), "a1a2b1b2c1c2d1d2e1");
}

TEST(ClubFormats, ShortAndNumberedLinesAreGamesAndEvenLinesAreOneGame) {
    for (const char* text : {"b7d6e6f7\nc3d4\nj10j11k9", "1) b7d6e6f7\n2) c3d4\n3. j10j11k9"}) {
        EXPECT_THAT(gamesIn(text), ElementsAre("b7d6e6f7", "c3d4", "j10j11k9")) << text;
    }
    EXPECT_THAT(gamesIn("h8 i9 j10 g7\nh7 h6 i6 j5\nl5 m6 n7"),
                ElementsAre("h8i9j10g7h7h6i6j5l5m6n7"));
}

TEST(ClubFormats, ABinaryPosMayLookLikeText) {
    EXPECT_THAT(gamesIn("\tpaRb`DSQn"), ElementsAre("h8h9h10i9g9i11i10g10f8"));
}

TEST(ClubFormats, GamesThatAreLostByAFoulAreRenju) {
    const std::string overline = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g5 d1\n";
    const RecordReading reading = readRecord("black h8 i9\nwhite " + overline);
    EXPECT_EQ(reading.games.at(0).rules().rule(), Rule::Renju);
    EXPECT_EQ(reading.games.at(1).info.result, (Ending{Outcome::OWins, EndReason::Foul}));
    EXPECT_THAT(reading.problems, Contains(RecordProblem{RecordCause::RenjuShown}));
    const std::string mixed = "black " + overline + "white " + overline;
    EXPECT_EQ(readRecord(mixed).games.at(0).rules().rule(), Rule::Freestyle);
    EXPECT_THAT(gamesIn(mixed), ElementsAre(EndsWith(" X"), EndsWith(" O")));
}

TEST(ClubFormats, InAFileOfRenjuAGameThatGoesOnAfterWhitesSixIsRenjuToo) {
    const RecordReading reading =
        readRecord("white a1 a3 b1 b3 c1 c3 e1 e3 f1 g5 d1\n"
                   "black h8 a1 j8 b1 l8 c1 h10 e1 j10 f1 l10 d1 h12 o1\n");
    EXPECT_EQ(reading.games.at(1).rules().rule(), Rule::Renju);
    EXPECT_EQ(reading.games.at(1)[reading.games.at(1).endOfLine()].number, 14);
}

TEST(ClubFormats, AFoulThatNobodyClaimedCostsNeitherMovesNorTheWin) {
    EXPECT_THAT(gamesIn("?=[?,?,+,88119813a915aa17a819b81bc8]"),
                ElementsAre("h8a1i8a3j9a5j10a7j8a9k8a11l8 X"));
    EXPECT_THAT(gamesIn("?=[?,?,+,88119813a915aa17a8]"), ElementsAre("h8a1i8a3j9a5j10a7j8 X"));
}

TEST(ClubFormats, ABdtLineHasItsDetails) {
    const GameTree game =
        readRecord("Club,2001=[Ann,Bob,+,88990077,79,R,Good, [very]]\r\n").games.at(0);
    EXPECT_EQ(writePos(game.mainGame()), "h8i9--g7");
    EXPECT_EQ(game.rules().rule(), Rule::Renju);
    EXPECT_EQ(game[GameTree::root].comment, "Good, [very]");
    EXPECT_EQ(game.info, (GameInfo{{"Ann", "Bob"},
                                   "2001",
                                   "",
                                   Ending{Outcome::XWins},
                                   {{"ALT", "g9"}, {"EV", "Club"}, {"SWAP", "R"}}}));
}

TEST(ClubFormats, OneBadGameNeverStopsTheRest) {
    for (const char* text :
         {"black h8 i9\nwhite h8 ?? z\nblack a1 b2", "a=[,,+,8899]\nb=[broken\nc=[,,+,1122]",
          "(;GM[4];B[hh];W[ig]) (;GM[4];B[aa]Whh;B[cc]) (;GM[4];B[ao];W[bn])",
          "(;GM[4];B[hh];W[ig] (;GM[4];B[aa] (;GM[4];B[ao];W[bn])"}) {
        const RecordReading reading = readRecord(text);
        EXPECT_EQ(mainLineOf(reading), "h8i9") << text;
        EXPECT_EQ(mainLineOf(reading, reading.games.size() - 1), "a1b2") << text;
        EXPECT_FALSE(reading.isWhole()) << text;
    }
    EXPECT_EQ(readRecord("15\n15\n3\n7 7\n").problems.at(0).cause, RecordCause::CutShort);
    EXPECT_EQ(readRecord("20\n15\n0\n").problems.at(0).cause, RecordCause::NotSquare);
}

TEST(ClubFormats, ReadingTellsItsProgressAndCanBeCancelled) {
    std::string text;
    while (text.size() < 300'000) {
        text += "black h8 i9 j10 g7 g8 f8 f9 h7 i7 g9 e7 j9 i8 k8 l7 i11 h10 i5 k7 m7 e9 j11\n";
    }
    std::vector<double> shares;
    const RecordReading reading = readRecord(
        text, {.goesOn = [&](double share) { return shares.emplace_back(share) < 0.5; }});
    EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{RecordCause::Cancelled}));
    EXPECT_THAT(shares, ElementsAre(Lt(0.1), Lt(0.3), Lt(0.5), Lt(0.7)));
}

} // namespace
} // namespace tictactoe
