#include "core/study/set_up.h"
#include "support/boards.h"
#include "support/samples.h"
#include "support/trees.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;
using Cause = RecordCause;

// X's sixth move makes six in a row, and O's next makes five.
constexpr auto pastSix = "a1a3b1b3c1c3e1d3f1o15d1e3";

std::string repeatedText(const std::string& text, int count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

TEST(RecordRule, IsTheOneThatTheRecordNames) {
    const std::string psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\nA.zip\nB.zip\n-1\n";
    const std::vector<std::pair<std::string, Rule>> cases = {
        {psq + "1,Renju", Rule::Renju},
        {psq + "2,Standard2", Rule::Exact},
        {psq + "2,Caro", Rule::Caro},
        {psq + "1,Freestyle15", Rule::Freestyle},
        {psq + "Renju", Rule::Freestyle},
        {"(;SZ[15]RU[1])", Rule::Exact},
        {"(;SZ[15]RU[4])", Rule::Renju},
        {"(;SZ[15]RU[8])", Rule::CaroOverline},
        {"(;SZ[15]RU[9])", Rule::Caro},
        {"(;SZ[15]RU[Standard gomoku])", Rule::Exact},
        {"(;SZ[15]RU[Soosõrv-8])", Rule::Renju},
        {"(;SZ[15]RU[Рэндзю])", Rule::Renju},
        {"(;SZ[15]GN[A-B : RIF rule])", Rule::Renju},
        {"(;SZ[15]GN[Caroline rules])", Rule::Freestyle},
    };
    for (const auto& [text, rule] : cases) {
        EXPECT_EQ(readRecord(text).games.at(0).rules().rule(), rule) << text;
        EXPECT_THAT(readRecord(text).problems, IsEmpty()) << text;
        EXPECT_EQ(readRecord(text, {.rule = Rule::Caro}).games.at(0).rules().rule(), Rule::Caro);
    }
    EXPECT_THAT(readRecord("(;SZ[15]RU[Japanese])").problems,
                ElementsAre(RecordProblem{Cause::UnknownRule, 1, 0, "Japanese"}));
    EXPECT_EQ(readRecord(psq + "0,Renju").games.at(0).info.result, Ending{Outcome::Draw});
}

TEST(RecordRule, IsExactWhenPlayGoesOnAfterASix) {
    const RecordReading reading = readRecord(pastSix);
    EXPECT_THAT(reading.problems, Contains(RecordProblem{Cause::ExactAssumed}));
    EXPECT_EQ(reading.games.at(0).rules().rule(), Rule::Exact);
    EXPECT_EQ(reading.games.at(0).info.result, (Ending{Outcome::OWins, EndReason::Line}));
    EXPECT_EQ(readRecord("a1a3b1b3c1c3e1d3f1o15d1").games.at(0).rules().rule(), Rule::Freestyle);
}

TEST(RecordRule, StaysWhenItWasNamedOrChosen) {
    for (const RecordReading& reading :
         {readRecord(pastSix, {.rule = Rule::Freestyle}),
          readRecord(std::string(pastSix) +
                     " tictactoe version=2 size=15 line=5 rule=freestyle")}) {
        EXPECT_THAT(reading.problems, Contains(RecordProblem{Cause::AfterEnd, 1, 12, "e3"}));
        EXPECT_EQ(reading.games.at(0).info.result, (Ending{Outcome::XWins, EndReason::Line}));
    }
}

TEST(RecordRule, LetsAFoulLose) {
    const RecordReading reading = readRecord(pastSix, {.rule = Rule::Renju});
    EXPECT_EQ(reading.games.at(0).info.result, (Ending{Outcome::OWins, EndReason::Foul}));
    EXPECT_EQ(reading.games.at(0).mainGame().foul(), Foul::Overline);
}

TEST(SetUp, IsAtFaultOnlyWhenTheGameIsOver) {
    EXPECT_EQ(faultOfSetUp(picture({"X X .", "X X .", ". . ."})), std::nullopt);
    EXPECT_EQ(faultOfSetUp(picture({"X X X", ". . .", ". . ."})), SetUpFault::XHasWon);
    EXPECT_EQ(faultOfSetUp(picture({"O X X", ". O .", ". . O"})), SetUpFault::OHasWon);
    EXPECT_EQ(faultOfSetUp(picture({"X X O", "O O X", "X X O"})), SetUpFault::Full);
    EXPECT_EQ(faultOfSetUp(picture({"X X X X", ". . . .", ". . . .", ". . . ."}, 3, Rule::Exact)),
              std::nullopt);
}

TEST(RecordLimits, RefuseOnlyWhatIsPastThem) {
    const auto passes = [](int count) {
        return "(;SZ[15]" + repeatedText(";B[];W[]", count / 2) + ')';
    };
    const GameTree deep = readRecord(passes(maxRecordDepth - 2)).games.at(0);
    EXPECT_EQ(deep.idLimit(), maxRecordDepth - 1);

    constexpr std::size_t mostBytes = 1'000'000;
    constexpr std::size_t mostNodes = 100'000;
    const std::string library = sampleBytes("renlib.lib").substr(0, 20);
    const std::vector<std::pair<std::string, Cause>> cases = {
        {std::string(mostBytes + 1, ' '), Cause::TooLarge},
        {passes(maxRecordDepth), Cause::TooDeep},
        {"(;" + std::string(maxRecordDepth, '('), Cause::TooDeep},
        {repeatedText("h8", maxRecordDepth + 1), Cause::TooDeep},
        {library + std::string(std::size_t{3} * maxRecordDepth, '\0'), Cause::TooDeep},
        {library + std::string(3 * mostNodes, '\xC0'), Cause::TooManyNodes},
        {"(;" + repeatedText("(;B[aa])", mostNodes) + ')', Cause::TooManyNodes},
        {repeatedText("(;SZ[100])", mostNodes / 100), Cause::TooManyNodes},
    };
    for (const auto& [bytes, cause] : cases) {
        const RecordReading reading =
            readRecord(bytes, {.mostBytes = mostBytes, .mostNodes = mostNodes});
        EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{cause}));
        EXPECT_THAT(reading.games, IsEmpty());
    }
}

} // namespace
} // namespace tictactoe
