#include "core/formats/record.h"
#include "support/boards.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {

namespace {

using namespace testing;
using Cause = RecordCause;

Game recordedSample() {
    return gameOfMoves(rulesOf(6, 4), {{2, 1}, {3, 1}, {2, 2}, {3, 2}, {2, 3}, {2, 0}, {2, 4}});
}

std::string withEach(const std::string& text, char from, const std::string& to) {
    std::string result;
    for (const char letter : text) {
        result += letter == from ? to : std::string(1, letter);
    }
    return result;
}

void expectReadsAs(const std::string& bytes, const Game& game, std::optional<Rules> hint = {}) {
    const RecordReading reading = readRecord(bytes, {hint});
    EXPECT_THAT(reading.problems, IsEmpty()) << bytes;
    EXPECT_TRUE(reading.games.at(0).mainGame() == game) << bytes;
}

TEST(Record, WritesTheSamplesByteForByte) {
    EXPECT_EQ(writePsq(recordedSample()), inVersionTwo(sampleBytes("game-v1.psq")));
    EXPECT_EQ(writeRecordText(recordedSample()), inVersionTwo(sampleBytes("game-v1.txt")));
    EXPECT_EQ(writePos(recordedSample()), "b4b3c4c3d4a4e4");
}

TEST(Record, NamesARuleInVersionTwo) {
    const Game game = gameOfMoves(rulesOf(15, 5, Rule::Renju), {{7, 7}, {6, 8}, {7, 9}});
    EXPECT_EQ(writePsq(game), sampleBytes("game-v2.psq"));
    EXPECT_EQ(writeRecordText(game), sampleBytes("game-v2.txt"));
    expectReadsAs(sampleBytes("game-v2.psq"), game);
    expectReadsAs(sampleBytes("game-v2.txt"), game, rulesOf(20, 5, Rule::Caro));
    expectReadsAs("h8i9j8 tictactoe version=1 size=15 line=5 rule=renju", game);
}

TEST(Record, NamesAnUnknownSetting) {
    const RecordReading reading = readRecord("b2\ntictactoe version=1 size=3 clock=5 line=3");
    EXPECT_THAT(reading.problems,
                ElementsAre(RecordProblem{Cause::UnknownSetting, 2, 0, "clock=5"}));
    EXPECT_EQ(mainLineOf(reading), "b2");
}

TEST(Record, ReadsAPsqThatLostAnyOfItsLineBreaks) {
    const std::string whole = sampleBytes("game-v1.psq");
    expectReadsAs(withEach(whole, '\n', " "), recordedSample());
    expectReadsAs(withEach(withEach(whole, '\n', "\t"), ',', ", "), recordedSample());
    for (std::size_t at = whole.find('\n'); at != std::string::npos;
         at = whole.find('\n', at + 1)) {
        expectReadsAs(std::string(whole).replace(at, 1, " "), recordedSample());
        // With nothing in its place, two moves cannot be told apart.
        const RecordReading joined = readRecord(std::string(whole).erase(at, 1));
        EXPECT_TRUE(joined.games.at(0).mainGame() == recordedSample() ||
                    joined.problems.at(0).cause == Cause::UnreadableMove)
            << at;
    }
    EXPECT_EQ(readRecord(withEach(whole, '\n', "")).problems.at(0).cause, Cause::UnreadableMove);
}

TEST(Record, ReadsEachGameOfAPsq) {
    const std::string both =
        sampleBytes("game-v2.psq") + "25. 12. 2026\n" + sampleBytes("game-v1.psq");
    for (const std::string& bytes : {both, withEach(both, '\n', " ")}) {
        const RecordReading reading = readRecord(bytes);
        EXPECT_THAT(reading.problems, IsEmpty());
        EXPECT_EQ(mainLineOf(reading), "h8i9j8");
        EXPECT_TRUE(reading.games.at(1).mainGame() == recordedSample());
    }
    EXPECT_THAT(readRecord(sampleBytes("game-v1.psq") + "1,1,0").problems,
                ElementsAre(RecordProblem{Cause::UnreadableRest, 13, 0, "1,1,0"}));
}

TEST(Record, ReadsBackRandomGamesWhateverBoardIsOpen) {
    Random random(5);
    const auto anyRules = [&](int largest) {
        const int size = 3 + random.below(largest - 2);
        return rulesOf(size, 3 + random.below(size - 2));
    };
    for (int round = 0; round < 150; ++round) {
        Game game(anyRules(round % 4 == 0 ? 100 : 27));
        const int cells = game.rules().cellCount();
        for (int tries = round % 50 == 0 ? 0 : random.below(3 * cells); tries > 0; --tries) {
            game.play(game.rules().cellAt(random.below(cells)));
        }
        expectReadsAs(writePsq(game), game, anyRules(30));
        expectReadsAs(writeRecordText(game), game, anyRules(30));
        EXPECT_EQ(writePos(game).has_value(), game.rules().size() <= 26);
    }
}

TEST(Record, IsUnchangedByHowItWasSaved) {
    for (const char* name : {"game-v1.psq", "game-v1.txt"}) {
        const std::string plain = sampleBytes(name);
        std::string upper = plain;
        for (char& letter : upper) {
            letter = static_cast<char>(std::toupper(letter));
        }
        const std::string crlf = withEach(plain, '\n', "\r\n");
        for (const std::string& bytes :
             {plain, upper, crlf, "\xEF\xBB\xBF" + crlf, withEach(plain, '\n', "\r"),
              "\n \n" + withEach(plain, '\n', "\t\n\n  "), withEach(plain, ',', " , "),
              withEach(plain, '=', " = "), withEach(plain, 'x', " \xC3\x97 "),
              withEach(plain, ' ', "\xC2\xA0"), plain.substr(0, plain.size() - 1), plain + '\x1A',
              plain + std::string(999, '\0')}) {
            expectReadsAs(bytes, recordedSample());
        }
    }
    expectReadsAs(withEach(sampleBytes("game-v1.txt"), '\n', " "), recordedSample());
    expectReadsAs(sampleBytes("game-v1.psq").insert(21, ", 4"), recordedSample());
    expectReadsAs("Our game:\n" + sampleBytes("game-v1.psq"), recordedSample());
}

TEST(Record, TakesNoTrailingNameOrResultForAMove) {
    Game game(rulesOf(15, 5));
    game.play({6, 7});
    game.play({0, 14});
    for (const char* trailer :
         {"", "-1", "0", "A.zip\nB.zip\n-1\n2,Freestyle2", "1,Fastgame", "5star\ntictactoe\n-1",
          "Nov\xC3\xA1k, Jan\n\xD0\xAF\xD0\xBD 2\n-1", "tictactoe 2\nhomo-2", "25. 12. 2026",
          "homo-1\nhomo-2\n-1\n2026-12-25 10:00", "Dec 25, 2026", "-1\n25.12.2026, 10:00"}) {
        expectReadsAs(std::string("Piskvorky 15x15, 11:11, 1\n8,7,20\n15, 1\n") + trailer, game);
    }
}

TEST(Record, OpensUpToTheFirstFaultyMove) {
    const std::string start = "Piskvorky 3x3, 0:0, 0\r\n\r\n1,1,0\r\n1,2,0\r\n";
    const std::vector<std::pair<std::string, RecordProblem>> cases = {
        {start + "1,1,0\n3,3,0", {Cause::Taken, 5, 3, "1,1"}},
        {start + "0,0,0", {Cause::OffBoard, 5, 3, "0,0"}},
        {start + "-1,2", {Cause::OffBoard, 5, 3, "-1,2"}},
        {start + "4294967298,2", {Cause::OffBoard, 5, 3, "4294967298,2"}},
        {start + "2,1\n2,2\n3,1\n3,2", {Cause::AfterEnd, 8, 6, "3,2"}},
        {start + "oops\n2,2,0", {Cause::UnreadableMove, 5, 3, "oops"}},
        {start + "2,x,0", {Cause::UnreadableMove, 5, 3, "2,x,0"}},
        {start + "2;2;0", {Cause::UnreadableMove, 5, 3, "2;2;0"}},
        {start + "2,", {Cause::UnreadableMove, 5, 3, "2,"}},
        {"h8 i9\nH8", {Cause::Taken, 2, 3, "H8"}},
        {"h8i9a27z1", {Cause::OffBoard, 1, 3, "a27"}},
    };
    for (const auto& [bytes, problem] : cases) {
        const RecordReading reading = readRecord(bytes);
        EXPECT_THAT(reading.problems, Contains(problem));
        EXPECT_EQ(reading.games.at(0).mainGame().board().moveCount(), problem.move - 1) << bytes;
    }
}

TEST(Record, IsRefusedWithItsCause) {
    const std::string ours = "Piskvorky 6x6, 0:0, 0\n1,1,0\ntictactoe ";
    const std::vector<std::pair<std::string, RecordProblem>> cases = {
        {"", {Cause::Empty}},
        {"\xEF\xBB\xBF \r\n", {Cause::Empty}},

        {"\nA4 paper", {Cause::NotAGame, 2, 0, "paper"}},
        {"\x89PNG\x01", {Cause::Binary}},
        {"a380", {Cause::NotAGame, 1, 0, "a380"}},
        {",,", {Cause::NotAGame}},
        {"Piskvorky is fun", {Cause::NotAGame, 1, 0, "Piskvorky is fun"}},
        {"Piskvorky 30x20, 0:0, 0", {Cause::NotSquare, 1, 0, "30x20"}},
        {"Piskvorky 101x101, 0:0, 0", {Cause::UnsupportedSize, 1, 0, "101x101"}},
        {"a1\ntictactoe version=1 size=2 line=3", {Cause::UnsupportedSize, 2, 0, "2x2"}},
        {ours + "version=1 line=7", {Cause::UnsupportedLineLength, 3, 0, "7"}},
        {ours + "version=3 line=any", {Cause::NewerVersion, 3, 0, "3"}},
        {ours + "version=1 line=", {Cause::DamagedSettings, 3, 0, "tictactoe version=1 line="}},
        {ours + "version=2 line=4 rule=pente", {Cause::UnsupportedRule, 3, 0, "pente"}},
        {ours + "version=2 line=4 rule=renju", {Cause::RuleNeedsFive, 0, 0, "renju"}},
        {ours + "version=1 line=4 line=3",
         {Cause::DamagedSettings, 3, 0, "tictactoe version=1 line=4 line=3"}},
        {sampleBytes("learner-v1.bin"), {Cause::Binary}},
        {"Milý deníčku", {Cause::NotAGame, 1, 0, "Milý deníčku"}},
        {ours + "line=4", {Cause::DamagedSettings, 3, 0, "tictactoe line=4"}},
    };
    for (const auto& [bytes, problem] : cases) {
        const RecordReading reading = readRecord(bytes);
        EXPECT_THAT(reading.problems, Contains(problem));
        EXPECT_THAT(reading.games, IsEmpty());
    }
}

TEST(Record, PlaysBarePosOnTheOpenBoardWhereItFits) {
    const RecordReading reading = readRecord("B2, a3 c1", {Rules()});
    EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{Cause::BoardAssumed}));
    EXPECT_EQ(reading.games.at(0).mainGame().rules(), Rules());
    EXPECT_THAT(reading.games.at(0).mainGame().board().moves(),
                ElementsAre(Cell{1, 1}, Cell{0, 0}, Cell{2, 2}));
    EXPECT_EQ(readRecord("h8i9", {rulesOf(20, 6)}).games.at(0).mainGame().rules(), rulesOf(20, 6));
}

TEST(Record, PlaysBarePosOnAUsualBoardElsewhere) {
    EXPECT_THAT(readRecord("h8i9j10", {Rules()}).games.at(0).mainGame().board().moves(),
                ElementsAre(Cell{7, 7}, Cell{6, 8}, Cell{5, 9}));
    EXPECT_EQ(readRecord("a1").games.at(0).mainGame().rules(), rulesOf(15, 5));
    EXPECT_EQ(readRecord("h8", {rulesOf(100, 9)}).games.at(0).mainGame().rules(), rulesOf(15, 5));
    EXPECT_EQ(readRecord("h8p1", {rulesOf(15, 5)}).games.at(0).mainGame().rules(), rulesOf(20, 5));
    EXPECT_EQ(readRecord("h8a21").games.at(0).mainGame().rules(), rulesOf(26, 5));
}

TEST(Record, KnowsWhatItPassesOver) {
    const std::string header = "Piskvorky 15x15, 11:11, 0\n";
    const std::vector<std::pair<std::string, std::set<Omission>>> cases = {
        {sampleBytes("game-v1.psq"), {}},
        {sampleBytes("game-v1.txt"), {}},
        {sampleBytes("game-v1.sgf"), {}},
        {header + "1,1,0\nAnn\nBob\n-1", {Omission::Names}},
        {header + "1,1,250\n-1", {Omission::Times}},
        {header + "1,1,0.5\n-1", {Omission::Times}},
        {header + "1,1,0,7\n-1", {Omission::Text}},
        {header + "1,1,0 best\n2,2,0\n-1", {Omission::Text}},
        {header + "1,1,0\n-1\n1,Renju", {Omission::Text}},
        {"Round one\n" + header + "1,1,0", {Omission::Text}},
        {"Round one\n(;SZ[9];B[aa])", {Omission::Text}},
        {"(;SZ[9];B[aa]) The end.", {Omission::Text}},
        {"[BlackElo \"1500\"]\nh8 i9", {Omission::Text}},
        {"h8 i9 1-0", {Omission::Text}}};
    for (const auto& [bytes, omissions] : cases) {
        const RecordReading reading = readRecord(bytes);
        EXPECT_EQ(reading.omissions, omissions) << bytes;
        EXPECT_EQ(reading.isWhole(), omissions.empty()) << bytes;
    }
}

TEST(PsqFromOthers, MayHaveAFourthFieldAndBracketsInAName) {
    for (const char* text : {"Piskvorky 15x15, 11:11, 0\n1,1,0,7\n2,2,0,7\n",
                             "Piskvorky 15x15, 11:11, 0\n1,1,0\n2,2,0\nPela (V[2])\nBob\n-1\n"}) {
        const RecordReading reading = readRecord(text);
        EXPECT_TRUE(reading.problems.empty()) << text;
        EXPECT_EQ(mainLineOf(reading), "a15b14") << text;
    }
    EXPECT_EQ(mainLineOf(readRecord("(;SZ[15]GN[Piskvorky 15x15];B[hh])")), "h8");
}

} // namespace
} // namespace tictactoe
