#include "core/formats/text.h"
#include "core/protocol/gomocup.h"
#include "pbrain/conversation.h"
#include "pbrain/quick_move.h"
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

TEST_F(ProtocolTest, StartsWithOneThreadAndTakesWhatItIsGiven) {
    EXPECT_THAT(send("START 15\nBEGIN\n"), ElementsAre("OK", "0,0"));
    EXPECT_EQ(asked.budget.threads, 1);
    for (const auto& [given, taken] :
         {std::pair{"4", 4}, {"0", 1}, {"-3", 1}, {"9999", 64}, {"many", 1}}) {
        EXPECT_THAT(send(std::string("INFO thread_num ") + given + "\nBOARD\nDONE\n"),
                    ElementsAre("0,0"));
        EXPECT_EQ(asked.budget.threads, taken) << given;
    }
}

// It stands here so that ThreadSanitizer sees the search's threads.
TEST(RealEngine, FindsAWinOnSeveralThreadsMoveAfterMove) {
    Conversation manager(Options{});
    EXPECT_THAT(manager.send("START 15\nINFO thread_num 3\nINFO max_node 5000\n"),
                ElementsAre("OK"));
    for (int round = 0; round < 3; ++round) {
        EXPECT_THAT(manager.send("BOARD\n7,7,1\n8,8,2\n6,8,1\n5,9,2\nDONE\n").back(),
                    MatchesRegex(".+,.+"));
        EXPECT_THAT(manager.send("BOARD\n7,7,1\n0,0,2\n8,7,1\n14,0,2\n7,8,1\n0,14,2\nDONE\n"),
                    Contains(HasSubstr(" win in ")));
    }
}

TEST_F(ProtocolTest, TalksToCGomokuCli) {
    EXPECT_THAT(send("ABOUT\n"), ElementsAre("name=\"tictactoe\", version=\"" TICTACTOE_VERSION
                                             "\", author=\"The Tic-Tac-Toe developers\""));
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
        {"INFO rule 3\nTURN 5,5", "rule '3'"},
        {"INFO game_type 0\nINFO rule 2\nTURN 5,5", "rule '2'"},
        {"START 15 14", "square"},
        {"SWAP2BOARD\n1,1\nDONE", "0, 3 or 5"},
        {"SWAP2BOARD\n1,1\n2,2\n1,1\nDONE", "1,1 is taken"},
        {"YXBOARD\n1,1\nDONE", "x,y,1"},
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
    EXPECT_THAT(send("INFO rule 3\nSTART 15\nINFO rule 0\nBEGIN\n"), ElementsAre("OK", "0,0"));
}

TEST_F(ProtocolTest, NamesAnUnknownCommand) {
    EXPECT_THAT(send("DANCE\x01 now\nSTART 15\n"), ElementsAre("UNKNOWN command 'DANCE?'", "OK"));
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
    SearchProgress progress{7, 1234, {{.cell = {}, .score = 9000, .line = {{0, 0}, {1, 2}}}}};
    EXPECT_THAT(searchMessages(progress),
                ElementsAre("MESSAGE depth 7 nodes 1234 eval 9000 pv 0,0 2,1"));
    for (const auto& [proof, words] : {std::pair(Verdict{Result::Win, 5}, "9000 win in 3 pv"),
                                       {Verdict{Result::Loss, 4}, "9000 loss in 2 pv"},
                                       {Verdict{}, "9000 draw pv"}}) {
        progress.lines.front().proof = proof;
        EXPECT_THAT(searchMessages(progress), ElementsAre(HasSubstr(words)));
    }
}

TEST_F(ProtocolTest, TakesEachRule) {
    for (const auto& [number, rule] : {std::pair("1", Rule::Exact),
                                       {"4", Rule::Renju},
                                       {"2", Rule::Renju},
                                       {"8", Rule::CaroOverline},
                                       {"9", Rule::Caro},
                                       {"0", Rule::Freestyle}}) {
        EXPECT_THAT(send("START 15\nINFO rule " + std::string(number) + "\nBEGIN"),
                    ElementsAre("OK", "0,0"));
        EXPECT_EQ(asked.board.rules(), rulesOf(15, 5, rule));
    }
    EXPECT_THAT(send("INFO game_type 1\nINFO rule 2\nstart 15 15\nBEGIN"),
                ElementsAre("OK", "0,0"));
    EXPECT_EQ(asked.board.rules().rule(), Rule::Renju);
    EXPECT_THAT(send("START 4\nBEGIN\nBEGIN"),
                ElementsAre("OK", errorNaming("five in a row"), "0,0"));
}

TEST_F(ProtocolTest, PlaysOnAfterASixOnlyWhereItDoesNotWin) {
    const std::string six = "BOARD\n0,1,2\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n5,1,2\nDONE\n";
    EXPECT_THAT(send("START 15\nINFO rule 1\n" + six), ElementsAre("OK", "0,0"));
    EXPECT_THAT(send("INFO rule 0\nTURN 9,9\n"), ElementsAre(errorNaming("over")));
}

TEST_F(ProtocolTest, TellsTheColoursOfARenjuSetUpFromItsOrderAndPasses) {
    send("START 15\nINFO rule 4\nBOARD\n5,5,1\n6,6,2\n7,7,2\n8,8,2\nDONE\n");
    EXPECT_EQ(asked.board.toMove(), Mark::X);
    send("BOARD\n5,5,2\n6,6,1\n-1,-1,2\nDONE\n");
    EXPECT_EQ(asked.board.toMove(), Mark::O);
    send("TURN 9,9\n");
    EXPECT_TRUE(asked.board.holds({9, 9}, Mark::X));
}

TEST_F(ProtocolTest, ShowsForbiddenCellsAtXsTurn) {
    const std::string marks = "5,7,1\n0,14,2\n6,7,1\n2,14,2\n7,9,1\n4,14,2\n7,8,1\n6,14,2\n";
    EXPECT_THAT(send("info rule 2\nstart 15 15\nyxhashclear\nyxboard\n" + marks +
                     "done\nyxshowforbid\n"
                     "begin\nyxshowforbid\n"),
                ElementsAre("OK", "FORBID 0707.", "0,0", "FORBID ."));
    EXPECT_THAT(send("takeback 0,0\nyxshowforbid\ninfo rule 0\nyxshowforbid\n"),
                ElementsAre("OK", "FORBID 0707.", "FORBID ."));
}

TEST_F(ProtocolTest, OpensSwap2AndGoesOnInEitherColour) {
    for (const auto& [next, mark] : {std::pair("TURN 14,14", Mark::X), {"BEGIN", Mark::O}}) {
        EXPECT_THAT(send("START 15\nSWAP2BOARD\nDONE\n"),
                    ElementsAre("OK", ResultOf(
                                          [](const std::string& line) {
                                              return text::split(line, ' ').size();
                                          },
                                          3U)));
        send(next);
        EXPECT_EQ(asked.board.toMove(), mark);
        EXPECT_TRUE(asked.board.holds(asked.board.moves().front(), Mark::X));
    }
}

TEST(ProtocolSwap2, TakesTheSideThatStandsBetter) {
    Conversation manager({.strength = 7});
    EXPECT_THAT(manager.send("START 15\nSWAP2BOARD\n7,7,2\n0,0,1\n8,7,2\nDONE\n"),
                ElementsAre("OK", "SWAP"));
    EXPECT_THAT(manager.send("TURN 0,14\nTURN 14,0\n"), Contains(HasSubstr(" win in ")));
    EXPECT_THAT(manager.send("SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE\n"),
                ElementsAre(StartsWith("MESSAGE depth"), Not(AnyOf("SWAP", HasSubstr(" ")))));
}

TEST(ProtocolYixin, ListsTheBestMovesWithinItsLimits) {
    Conversation manager(Options{});
    const std::string board = "start 15 15\nyxboard\n7,7,1\n8,8,2\ndone\n";
    const auto lines = manager.send("INFO max_node -1\nINFO max_depth 3\n" + board + "yxnbest 2\n");
    ASSERT_THAT(lines,
                ElementsAre("OK", AllOf(StartsWith("MESSAGE depth 3 "), HasSubstr(" rank 1 pv ")),
                            HasSubstr(" rank 2 pv "), _));
    EXPECT_THAT(lines[1], HasSubstr(" pv " + lines.back() + ' '));
    EXPECT_THAT(manager.send("INFO max_node 500\nINFO max_depth 225\ninfo show_detail 1\n" + board +
                             "begin\n"),
                IsSupersetOf({StartsWith("MESSAGE depth 1 "), StartsWith("MESSAGE depth 2 "),
                              StartsWith("MESSAGE REALTIME BEST ")}));
    EXPECT_THAT(manager.send("info show_detail 0\n" + board + "begin\n"),
                ElementsAre("OK", HasSubstr(" nodes 50"), _));
    EXPECT_THAT(manager.send("start 3 3\nyxboard\n1,1,2\ndone\nyxnbest 99\n"), SizeIs(10));
    EXPECT_THAT(manager.send("yxnbest 0\n"), ElementsAre(errorNaming("'0'")));
}

// Takes all the time that it is given, and 4 ms more.
class Sluggard final : public Player {
public:
    Sluggard(FakeTime& now, int& searches) : now_(now), searches_(searches) {}

    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        now_.pass(budget.time.value() + 4ms);
        ++searches_;
        return random.pick(board.freeCells());
    }

private:
    FakeTime& now_;
    int& searches_;
};

TEST(ProtocolClock, LastsUntilTheBoardIsFull) {
    for (const bool toldTimeLeft : {false, true}) {
        FakeTime now;
        int searches = 0;
        Conversation manager(std::make_unique<Sluggard>(now, searches),
                             [&] { return now.pass(20us); });
        manager.send("START 40\nINFO line_length 40\nINFO timeout_match 1000\n");
        Board board(rulesOf(40, 40));
        Random random(1);
        while (!board.isFull()) {
            const auto left = std::chrono::floor<std::chrono::milliseconds>(1s - now.passed());
            board.play(random.pick(board.freeCells()));
            const auto reply = manager.send(
                (toldTimeLeft ? "INFO time_left " + std::to_string(left.count()) : "") + "\nTURN " +
                gomocup::coordinatesOf(board.moves().back()));
            const Cell cell = gomocup::cellAt(reply.at(0)).value();
            ASSERT_TRUE(board.isFree(cell));
            board.play(cell);
            // With the readings of the clock, the 100 microseconds that the engine allows for.
            now.pass(40us);
        }
        EXPECT_THAT(now.passed(), AllOf(Gt(800ms), Lt(1s)));
        EXPECT_GT(searches, 50);
    }
}

TEST(ProtocolClock, WinsAndBlocksWithoutASearch) {
    Board board =
        gameOfMoves(rulesOf(15, 5),
                    {{7, 3}, {7, 2}, {7, 4}, {0, 0}, {7, 7}, {0, 1}, {9, 9}, {0, 2}, {7, 6}})
            .board();
    EXPECT_EQ(quickMove(board), (Cell{7, 5}));
    board.play({0, 3});
    EXPECT_EQ(quickMove(board), (Cell{7, 5}));
}

} // namespace
} // namespace tictactoe::pbrain
