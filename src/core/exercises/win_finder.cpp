#include "core/exercises/win_finder.h"

#include "core/rules/legality.h"
#include "core/rules/windows.h"

#include <algorithm>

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
    if (!moves && board.rules().cellCount() - board.moveCount() <= fewFreeCells) {
        ever = prover_.winsWithin(board, attacker, fewFreeCells, nodesForProof);
        moves = ever == Prover::Answer::Yes ? std::optional(fewFreeCells) : std::nullopt;
    }
    if (!moves) {
        return byEngine(board, attacker, ever == Prover::Answer::No);
    }
    if (*moves <= expected) {
        return proved(board, attacker,
                      prover_.shorten(board, attacker, *moves, nodesForProof).moves);
    }
    const int shortest = prover_.shorten(board, attacker, *moves, nodesForLook).moves;
    return {shortest, false, prover_.bestMove(board, attacker, shortest, nodesForLook)};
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
    const Budget left = budgetLeft();
    return left.stopped() || left.time == std::chrono::milliseconds(0);
}

Forecast WinFinder::proved(const Board& board, Mark attacker, int moves) {
    return {moves, false, prover_.bestMove(board, attacker, moves, nodesForProof)};
}

Forecast WinFinder::byEngine(const Board& board, Mark attacker, bool isRuledOut) {
    Random random(0);
    const RatedMove best =
        engine_.search(board, random, budgetLeft(), {.nodes = nodesForEngine}).best;
    const Result wanted = board.toMove() == attacker ? Result::Win : Result::Loss;
    if (best.proof && best.proof->result == wanted) {
        return {(best.proof->plies + 1) / 2, false, best.cell};
    }
    return {std::nullopt, isRuledOut || best.proof.has_value(), best.cell};
}

Budget WinFinder::budgetLeft() const {
    using std::chrono::milliseconds;
    Budget left = budget_;
    if (left.time) {
        const auto used = std::chrono::steady_clock::now() - start_;
        left.time = std::max(*left.time - std::chrono::ceil<milliseconds>(used), milliseconds(0));
    }
    return left;
}

} // namespace tictactoe
