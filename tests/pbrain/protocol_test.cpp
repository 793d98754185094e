#include "pbrain/conversation.h"
#include "pbrain/search_message.h"
#include "support/boards.h"

#include <gmock/gmock.h>

namespace tictactoe::pbrain {
namespace {

using namespace std::chrono_literals;
using namespace testing;

struct Request {
    Board board;
    Budget budget;
};

// Plays the first free cell, and shows what it was asked.
class FirstFree final : public Player {
public:
    explicit FirstFree(Request& latest) : latest_(latest) {}

    Cell choose(const Board& board, Random& /*random*/, const Budget& budget) override {
        latest_ = {board, budget};
        return board.freeCells().front();
    }

private:
    Request& latest_;
};

class ProtocolTest : public Test {
public:
    std::vector<std::string> send(const std::string& input) { return manager.send(input); }

    Request asked;
    Conversation manager{std::make_unique<FirstFree>(asked)};
};

auto errorNaming(const std::string& cause) {
    return AllOf(StartsWith("ERROR "), HasSubstr(cause));
}

TEST_F(ProtocolTest, TalksToPiskvork) {
    EXPECT_THAT(send("START 20\r\n"), ElementsAre("OK"));
    EXPECT_THAT(send("INFO max_memory 83886080\r\nINFO timeout_match 180000\r\n"
                     "INFO timeout_turn 5000\r\nINFO game_type 0\r\nINFO rule 0\r\n"
                     "INFO time_left 180000\r\nINFO folder C:\\Program Files\\Piskvork\r\n"
                     "BEGIN\r\n"),
                ElementsAre("0,0"));
    EXPECT_THAT(asked.budget.time, Optional(AllOf(Gt(4750ms), Lt(5000ms))));
    EXPECT_THAT(asked.budget.memoryBytes, Optional(AllOf(Gt(70000000U), Lt(83886080U))));
    EXPECT_THAT(send("INFO time_left 175000\r\nTURN 1,0\r\n"), ElementsAre("2,0"));
    EXPECT_THAT(send("TAKEBACK 2,0\r\nTAKEBACK 1,0\r\nTURN 7,3\r\n"),
                ElementsAre("OK", "OK", "1,0"));
    EXPECT_THAT(asked.board.moves(), ElementsAre(Cell{0, 0}, Cell{3, 7}));
    EXPECT_THAT(send("RESTART\r\nTURN 0,0\r\nEND\r\nABOUT\r\n"), ElementsAre("OK", "1,0"));
    EXPECT_EQ(asked.board.toMove(), Mark::O);
    EXPECT_EQ(asked.board.rules(), rulesOf(20, 5));
}

TEST_F(ProtocolTest, TalksToGomocupJudge) {
    EXPECT_THAT(send("START 15\nINFO timeout_turn 30000\nINFO timeout_match 180000\n"
                     "INFO max_memory 8589934592\nINFO game_type 1\nINFO rule 0\n"
                     "INFO folder tmp\nINFO time_left 180000\nBOARD\n0,0,2\n1,0,1\n4,2,2\nDONE\n"),
                ElementsAre("OK", "2,0"));
    EXPECT_EQ(asked.board.toMove(), Mark::O);
    EXPECT_TRUE(asked.board.holds({2, 4}, Mark::X));
    EXPECT_TRUE(asked.board.holds({0, 1}, Mark::O));
    EXPECT_THAT(asked.budget.memoryBytes, Optional(Gt(8000000000U)));
    EXPECT_THAT(send("INFO time_left -20\nTURN 3,0\nEND\n"), ElementsAre("4,0"));
    EXPECT_EQ(asked.budget.time, 0ms);
}

TEST_F(ProtocolTest, TalksToCGomokuCli) {
    EXPECT_THAT(send("ABOUT\n"),
                ElementsAre("name=\"tictactoe\", version=\"" TICTACTOE_VERSION "\""));
    for (const int size : {15, 20}) {
        EXPECT_THAT(send("START " + std::to_string(size) +
                         "\nINFO rule 0\nINFO timeout_match 0\nINFO max_depth 0\nINFO max_node 0\n"
                         "INFO max_memory 0\nINFO thread_num 1\nINFO time_left 2147483647\n"
                         "BOARD\nDONE\nYXSTOP\nBOARD\n0,0,1\n1,0,2\nDONE\n"),
                    ElementsAre("OK", "0,0", "2,0"));
        EXPECT_EQ(asked.board.rules().size(), size);
        EXPECT_EQ(asked.board.toMove(), Mark::X);
        EXPECT_EQ(asked.budget.time, std::nullopt);
        EXPECT_EQ(asked.budget.memoryBytes, std::nullopt);
    }
}

TEST_F(ProtocolTest, AcceptsAnyCaseStraySpacesAndNoFinalNewline) {
    EXPECT_THAT(send("\xEF\xBB\xBFstart  5 \n\n\tInfo LINE_LENGTH 4\nboard\n 0 , 0 , 2\nDone\n"
                     "rectstart 6, 6\nplay 0,0\ntUrN 1, 0"),
                ElementsAre("OK", "1,0", "OK", "0,0", "2,0"));
    EXPECT_EQ(asked.board.rules(), rulesOf(6, 4));
}

TEST_F(ProtocolTest, TakesTheLineLengthAtAnyTime) {
    send("START 4\nBEGIN\n");
    EXPECT_EQ(asked.board.rules(), rulesOf(4, 4));
    send("INFO line_length 3\nTURN 3,3\n");
    EXPECT_EQ(asked.board.rules(), rulesOf(4, 3));
    EXPECT_EQ(asked.board.moveCount(), 2);
    send("INFO line_length 100\nSTART 100\nBEGIN\n");
    EXPECT_EQ(asked.board.rules(), rulesOf(100, 100));
}

TEST_F(ProtocolTest, AnswersAFaultWithOneLineAndCarriesOn) {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"START 2", "'2'"},
        {"START 101", "'101'"},
        {"START", "size"},
        {"START 99999999999999999999", "size"},
        {"RECTSTART 20,15", "square"},
        {"TURN 0,0", "0,0 is taken"},
        {"TURN 9,0", "off the board"},
        {"TURN -1,0", "off the board"},
        {"TURN 4", "x,y"},
        {"TAKEBACK 4,4", "empty"},
        {"PLAY 0,0", "taken"},
        {"BOARD\n1,1,1\n1,1,2\n9,9,1\nDONE", "1,1 is taken"},
        {"BOARD\n1,1,3\nDONE", "1,1,3"},
        {"BOARD\n" + std::string(20000, '1') + "\nDONE", "longer"},
        {std::string(100000, 'A'), "longer"},
        {"INFO rule 4\nTURN 5,5", "rule '4'"},
        {"INFO line_length 2\nTURN 5,5", "line_length '2'"},
        {"INFO line_length 10\nTURN 5,5", "line_length '10'"},
        {"INFO timeout_turn soon\nTURN 5,5", "timeout_turn 'soon'"},
    };
    for (const auto& [input, cause] : faults) {
        send("START 9\nBEGIN\n");
        EXPECT_THAT(send(input + "\nTURN 5,5\n"), ElementsAre(errorNaming(cause), "1,0"));
        EXPECT_THAT(asked.board.moves(), ElementsAre(Cell{0, 0}, Cell{5, 5})) << cause;
    }
}

TEST_F(ProtocolTest, NeedsStartBeforeAMove) {
    EXPECT_THAT(send("BEGIN\nTURN 1,1\nBOARD\n1,1,2\nDONE\nRESTART\nTAKEBACK 1,1\nPLAY 1,1\n"),
                AllOf(SizeIs(6), Each(errorNaming("START"))));
}

TEST_F(ProtocolTest, ForgetsAnUnsupportedValueOnceItIsReplaced) {
    EXPECT_THAT(send("INFO rule 1\nSTART 15\nINFO rule 0\nBEGIN\n"), ElementsAre("OK", "0,0"));
}

TEST_F(ProtocolTest, NamesAnUnknownCommand) {
    EXPECT_THAT(send("DANCE\x01 now\nSWAP2BOARD\n7,7\n7,8\n8,8\nDONE\nSTART 15\n"),
                ElementsAre("UNKNOWN command 'DANCE?'", StartsWith("UNKNOWN "), "OK"));
}

TEST_F(ProtocolTest, DoesNotMoveInAFinishedGame) {
    EXPECT_THAT(send("START 3\nTURN 0,2\nTURN 1,2\nTURN 2,2\nTAKEBACK 2,2\nTURN 1,1\n"),
                ElementsAre("OK", "0,0", "1,0", errorNaming("over"), "OK", "2,0"));
    EXPECT_THAT(send("BOARD\n0,0,1\n1,0,2\n2,0,1\n0,1,1\n1,1,2\n2,1,2\n0,2,2\n1,2,1\n2,2,2\nDONE"),
                ElementsAre(errorNaming("over")));
}

TEST(ProtocolLearner, FindsTheBlockAfterLosingToEachOtherMove) {
    Conversation manager({.opponent = Opponent::Learner});
    std::set<std::string> losingMoves;
    for (int game = 0; game < 30; ++game) {
        const std::string move = manager.send("START 3\nBOARD\n0,0,2\n1,0,2\n1,1,1\nDONE\n").back();
        EXPECT_TRUE(move == "2,0" || losingMoves.insert(move).second) << move;
    }
    EXPECT_THAT(losingMoves, Not(IsEmpty()));
}

TEST(ProtocolMessage, ComesBeforeEachMoveOfHard) {
    EXPECT_THAT(Conversation(Options{}).send("START 3\nBOARD\n0,0,1\n0,1,2\n1,0,1\n1,1,2\nDONE\n"),
                ElementsAre("OK", StartsWith("MESSAGE depth "), "2,0"));
}

TEST(ProtocolMessage, ClaimsAWinOnlyWhenItIsProved) {
    SearchReport report{.best = {.cell = {}, .score = 9000}, .depth = 7, .nodes = 1234};
    EXPECT_EQ(searchMessage(report), "MESSAGE depth 7 nodes 1234 eval 9000");
    report.best.proof = Verdict{Result::Win, 5};
    EXPECT_THAT(searchMessage(report), EndsWith(" win in 3"));
    report.best.proof = Verdict{Result::Loss, 4};
    EXPECT_THAT(searchMessage(report), EndsWith(" loss in 2"));
    report.best.proof = Verdict{};
    EXPECT_THAT(searchMessage(report), EndsWith(" draw"));
}

} // namespace
} // namespace tictactoe::pbrain
