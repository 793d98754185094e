#include "app/files/game_files.h"
#include "support/samples.h"
#include "support/trees.h"

#include <QString>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using namespace testing;

RecordReading readRif(const QByteArray& bytes) {
    return GameFiles::recordIn(bytes);
}

TEST(Rif, GivesEachGameItsPlayersEventRuleAndResult) {
    const RecordReading reading = readRif(sampleBytes("renjunet.rif").c_str());
    ASSERT_THAT(reading.games, SizeIs(3));
    const GameTree& first = reading.games[0];
    EXPECT_EQ(mainLineOf(reading), "h8i9j10g7--a1");
    EXPECT_EQ(first.info, (GameInfo{{"Jiří A", "Bob B"},
                                    "2020-03-01",
                                    "",
                                    Ending{Outcome::Draw},
                                    {{"ALT", "g9"},
                                     {"EV", "Club Cup"},
                                     {"ON", "Long Star"},
                                     {"RO", "2"},
                                     {"RULE", "RIF"},
                                     {"SWAP", "R"}}}));
    EXPECT_EQ(first[GameTree::root].comment, "Short & quiet");
    EXPECT_EQ(first.rules().rule(), Rule::Renju);
    EXPECT_EQ(reading.games[2].rules().rule(), Rule::Exact);
    EXPECT_THAT(reading.problems, ElementsAre(RecordProblem{RecordCause::Taken, 8, 2, "h8", 2}));
}

TEST(Rif, AFaultInOneGameCostsNoOther) {
    const RecordReading reading =
        readRif(QByteArray(sampleBytes("renjunet.rif").c_str()).replace("&amp;", "&"));
    ASSERT_THAT(reading.games, SizeIs(2));
    EXPECT_EQ(reading.games[1].rules().rule(), Rule::Exact);
    EXPECT_THAT(reading.problems, Contains(AllOf(Field(&RecordProblem::cause, RecordCause::Taken),
                                                 Field(&RecordProblem::line, 8))));
}

TEST(Rif, IsReadInItsOwnEncodingAndAsFarAsItIsWhole) {
    const QByteArray whole = sampleBytes("renjunet.rif").c_str();
    const QByteArray czech =
        QByteArray(whole).replace("UTF-8", "ISO-8859-2").replace("Jiří", "Ji\xF8\xED");
    EXPECT_EQ(readRif(czech).games.at(0).info.names[0], "Jiří A");
    for (const auto& [bytes, cause] :
         {std::pair(whole.left(whole.indexOf("<game id=\"2\"") + 30), RecordCause::CutShort),
          {QByteArray(whole).replace("id=\"2\" rule", "id=2 rule"), RecordCause::NotXml}}) {
        const RecordReading reading = readRif(bytes);
        EXPECT_THAT(reading.games, SizeIs(cause == RecordCause::CutShort ? 1 : 2));
        EXPECT_THAT(reading.problems, Contains(Field(&RecordProblem::cause, cause)));
    }
}

} // namespace
} // namespace tictactoe
