#include "core/coach/analysis.h"

#include "core/coach/pace.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace tictactoe {
namespace {

constexpr int estimatedMovesShown = 5;
constexpr std::chrono::milliseconds analysisEffort{400};

} // namespace

Outlook Outlook::of(Verdict verdict) {
    return {static_cast<int>(verdict.result) / 2.0, verdict};
}

Outlook Outlook::of(const RatedMove& move) {
    return move.proof ? of(*move.proof) : Outlook{winChance(move.score)};
}

Outlook Outlook::forMoveBefore() const {
    if (!proof || proof->result == Result::Draw) {
        return {1 - chance, proof};
    }
    return of(Verdict{proof->result == Result::Win ? Result::Loss : Result::Win, proof->plies + 1});
}

bool Outlook::isBetterThan(const Outlook& rival) const {
    // An estimate may round to 0 or 1; its rank of 0 then puts it on the right side of a proof.
    const auto order = [](const Outlook& outlook) {
        return std::tuple(outlook.chance, outlook.proof.value_or(Verdict{}).rank());
    };
    return order(*this) > order(rival);
}

std::vector<MoveValue> solvedValues(const Board& board) {
    const auto order = [last = board.rules().size() - 1](const SolvedMove& move) {
        const int fromCentre =
            std::abs(2 * move.cell.row - last) + std::abs(2 * move.cell.column - last);
        return std::tuple(-move.verdict.rank(), fromCentre, move.cell);
    };
    std::vector<SolvedMove> moves = Solver(board.rules()).solveMoves(board);
    std::sort(moves.begin(), moves.end(), [&](const SolvedMove& left, const SolvedMove& right) {
        return order(left) < order(right);
    });
    std::vector<MoveValue> values;
    values.reserve(moves.size());
    for (const SolvedMove& move : moves) {
        values.push_back({move.cell, Outlook::of(move.verdict)});
    }
    return values;
}

Analysis analyse(const Board& board, const Budget& budget) {
    if (hardIsExact(board.rules())) {
        return {true, solvedValues(board)};
    }
    const bool dead = !anyLinePossible(board);
    Analysis analysis;
    for (const RatedMove& move : Engine().bestMoves(board, estimatedMovesShown, budget,
                                                    effortWorth(analysisEffort, board))) {
        analysis.moves.push_back({move.cell, dead ? Outlook::of(Verdict{}) : Outlook::of(move)});
    }
    return analysis;
}

} // namespace tictactoe
