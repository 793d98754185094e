#include "core/engine/search/engine.h"

#include "core/engine/search/four_search.h"
#include "core/engine/search/threat_search.h"
#include "core/engine/search/threats.h"
#include "core/rules/legality.h"
#include "support/endgames.h"
#include "support/minimax.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

class ClubRules : public testing::TestWithParam<Rules> {};

TEST_P(ClubRules, TheSolverAgreesWithPlainMinimax) {
    Random random(1);
    Solver solver(GetParam(), 1U << 16U);
    int decided = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Board board = tangledEndgame(GetParam(), 2 + trial % 6, random);
        PlainMinimax minimax;
        ASSERT_EQ(solver.solve(board), minimax.solve(board)) << board;
        for (const auto& [cell, verdict] : solver.solveMoves(board)) {
            ASSERT_TRUE(isLegal(board, cell)) << cell << board;
            ASSERT_EQ(verdict, minimax.afterMove(board, cell)) << cell << board;
            decided += verdict.result == Result::Draw ? 0 : 1;
        }
    }
    EXPECT_GT(decided, 10);
}

void expectPlayableLine(const Board& board, const RatedMove& move) {
    ASSERT_FALSE(move.line.empty());
    EXPECT_EQ(move.line.front(), move.cell);
    Game game = Game::from(board);
    for (const Cell cell : move.line) {
        ASSERT_TRUE(isLegal(game.board(), cell)) << cell << board;
        ASSERT_FALSE(game.play(cell)) << cell << board;
    }
}

// Says whether the move came with a proof, which may be slower than the best play but not faster.
bool checkClaim(const Board& board, const RatedMove& move, const std::vector<SolvedMove>& truths) {
    expectPlayableLine(board, move);
    for (const auto& [cell, truth] : truths) {
        if (cell == move.cell && move.proof) {
            EXPECT_EQ(move.proof->result, truth.result) << cell << board;
            EXPECT_GE(move.proof->plies, truth.plies) << cell << board;
            return true;
        }
    }
    return false;
}

TEST_P(ClubRules, TheEngineClaimsOnlyWhatTheSolverConfirms) {
    Random random(2);
    Solver solver(GetParam(), 1U << 20U);
    Engine engine;
    int proofs = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Board board = tangledEndgame(GetParam(), 3 + trial % 11, random);
        const std::vector<SolvedMove> truths = solver.solveMoves(board);
        const RatedMove best = engine.search(board, random, {}, {1500}).best;
        checkClaim(board, best, truths);
        if (best.proof) {
            EXPECT_EQ(best.proof->result, solver.solve(board).result) << board;
        }
        for (const RatedMove& move : engine.bestMoves(
                 board, 4, {}, {.nodes = 1500, .shortenWins = true, .fillRows = true})) {
            proofs += checkClaim(board, move, truths) ? 1 : 0;
        }
    }
    EXPECT_GT(proofs, 50);
}

TEST_P(ClubRules, TheThreatSearchProvesOnlyTrueWins) {
    Random random(3);
    Solver solver(GetParam(), 1U << 20U);
    search::HashTable table;
    search::SearchState state(GetParam(), {search::plainWeights()}, table);
    int proofs = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Board board = tangledEndgame(GetParam(), 14, random);
        state.load(board);
        state.table.prepare(0, 0);
        search::Effort effort({}, 2000);
        search::searchThreats(state, effort);
        if (const auto known = state.table.find(state.position); known.proof() > 0) {
            const Cell cell = state.position.cellOf(known.move);
            const Verdict claim{Result::Win, search::provedWin - known.score};
            proofs += checkClaim(board, {cell, 0, claim, {cell}}, solver.solveMoves(board)) ? 1 : 0;
        }
    }
    // With three in a row every such win is evident at once, and needs no search.
    EXPECT_TRUE(proofs > 0 || GetParam().lineLength() == 3);
}

INSTANTIATE_TEST_SUITE_P(SmallBoards, ClubRules,
                         testing::Values(rulesOf(5, 3, Rule::Exact), rulesOf(6, 4, Rule::Exact),
                                         rulesOf(8, 5, Rule::Exact), rulesOf(8, 6, Rule::Exact),
                                         rulesOf(8, 5, Rule::Renju), rulesOf(8, 5, Rule::Caro),
                                         rulesOf(8, 5, Rule::CaroOverline)),
                         [](const testing::TestParamInfo<Rules>& rules) {
                             std::string name(ruleName(rules.param.rule()));
                             std::erase(name, '-');
                             return name + std::to_string(rules.param.lineLength());
                         });

TEST(RenjuSolver, FindsAWinThatTakesAWaitingMove) {
    // clang-format off
    Board board = picture({"O X O O X X O",
                           "X X . O . O X",
                           "O X . X O X O",
                           "X O . X X O X",
                           "X . O X X X X",
                           "X X . X . X X",
                           "O X O O O X X"}, 5, Rule::Renju);
    // clang-format on
    board.setToMove(Mark::O);
    EXPECT_EQ(PlainMinimax().solve(board), (Verdict{Result::Win, 5}));
    EXPECT_EQ(Solver(board.rules(), 1U << 16U).solve(board), (Verdict{Result::Win, 5}));
}

TEST(RenjuFours, DoNotStartWithAFoul) {
    for (const Rule rule : {Rule::Exact, Rule::Renju}) {
        // On h8, X would make a four and two threes.
        const Board board = centredPosition("i8d1j8l8k8a15h7o1h5o15f6a4e5o4", rulesOf(15, 5, rule));
        search::Position position(board.rules());
        position.load(board);
        search::Effort effort({}, 0);
        const search::Spot first = search::firstOfWinningFours(position, effort).spot;
        EXPECT_EQ(first == position.spotOf({7, 7}), rule == Rule::Exact);
    }
}

TEST(ClubProofs, TryEveryFreeCell) {
    Random random(4);
    for (const Rule rule : {Rule::Exact, Rule::Renju, Rule::Caro}) {
        search::Position position(rulesOf(8, 5, rule));
        for (int trial = 0; trial < 50; ++trial) {
            position.load(tangledEndgame(position.rules(), 8, random));
            std::vector<search::Spot> moves;
            search::listMoves(position, moves);
            search::addRemoteMoves(position, moves);
            EXPECT_TRUE(search::facesOpenThree(position) ||
                        std::ssize(moves) == position.freeCount());
        }
    }
}

} // namespace
} // namespace tictactoe
