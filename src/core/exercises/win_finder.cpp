#include "core/exercises/win_finder.h"

#include "core/coach/pace.h"
#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/rules/windows.h"

namespace tictactoe {
namespace {

constexpr int longestSoughtWin = 20;
constexpr std::uint64_t nodesForLook = 200'000;
constexpr std::uint64_t nodesForEngine = 150'000;
// With no more free cells than this, the prover can often follow the game to its end.
constexpr int fewFreeCells = 20;

} // namespace

Forecast WinFinder::forecast(const Board& board, Mark attacker, int expected) {
    if (!hasLegalCell(board)) {
        const bool wins = attacker != board.toMove() && !winningCells(board, attacker).empty();
        return {wins ? std::optional(1) : std::nullopt, !wins};
    }
    // A quick look often finds a win that is faster than expected, or settles the matter at once.
    std::optional<int> moves = prover_.findWin(board, attacker, longestSoughtWin, nodesForLook);
    if (expected > 0 && moves.value_or(expected + 1) > expected &&
        prover_.winsWithin(board, attacker, expected, nodesForProof) == Prover::Answer::Yes) {
        moves = expected;
    }
    Prover::Answer ever = Prover::Answer::Unknown;
    if (!moves && freeCellCount(board) <= fewFreeCells) {
        ever = prover_.winsWithin(board, attacker, fewFreeCells, nodesForProof);
        moves = ever == Prover::Answer::Yes ? std::optional(fewFreeCells) : std::nullopt;
    }
    if (!moves) {
        return byEngine(board, attacker, ever == Prover::Answer::No);
    }
    const std::uint64_t nodes = *moves <= expected ? nodesForProof : nodesForLook;
    const int shortest = prover_.shorten(board, attacker, *moves, nodes).moves;
    return {shortest, false, prover_.bestMove(board, attacker, shortest, nodes)};
}

std::vector<Cell> WinFinder::quickWin(const Board& board) {
    constexpr std::uint64_t nodes = nodesForLook / 8;
    const Mark attacker = board.toMove();
    const std::optional<int> moves = prover_.findWin(board, attacker, longestSoughtWin, nodes);
    if (!moves) {
        return {};
    }
    const int shortest = prover_.shorten(board, attacker, *moves, nodes).moves;
    return prover_.mainLine(board, attacker, shortest, nodes);
}

bool WinFinder::wasCutShort() const {
    const Budget left = budgetLeft(budget_, start_);
    return left.stopped() || left.time == std::chrono::milliseconds(0);
}

Forecast WinFinder::byEngine(const Board& board, Mark attacker, bool isRuledOut) {
    Random random(0);
    const RatedMove best =
        engine_.search(board, random, budgetLeft(budget_, start_), {.nodes = nodesForEngine}).best;
    const Result wanted = board.toMove() == attacker ? Result::Win : Result::Loss;
    if (best.proof && best.proof->result == wanted) {
        return {(best.proof->plies + 1) / 2, false, best.cell};
    }
    return {std::nullopt, isRuledOut || best.proof.has_value(), best.cell};
}

} // namespace tictactoe
