#include "core/coach/analysis.h"
#include "core/engine/prover/proof_search.h"
#include "core/exercises/defences.h"
#include "core/exercises/puzzle.h"
#include "core/exercises/variant_exercises.h"
#include "core/exercises/win_finder.h"
#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/study/set_up.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::uint64_t nodesForClaim = 3 * WinFinder::nodesForProof;
constexpr std::uint64_t nodesForEachDefence = 100'000;
constexpr std::uint64_t nodesForLongLoss = 1'000'000;

// The last resort: whatever the analysis proves can be played.
CheckedPuzzle checkByAnalysis(Exercise puzzle, const Budget& budget) {
    const MoveValue best = analyse(puzzle.start, budget).moves.front();
    if (!best.outlook.isProved(Result::Win)) {
        return {Claim::Unsettled};
    }
    const int moves = best.outlook.movesToEnd();
    Claim claim = Claim::MayBeFaster;
    if (moves != puzzle.moves) {
        claim = moves < puzzle.moves ? Claim::WinIsFaster : Claim::MayBeSlower;
    }
    puzzle.moves = moves;
    puzzle.solution = wholeLine(puzzle.start, best, budget);
    return {claim, std::move(puzzle)};
}

CheckedPuzzle checkWin(Exercise puzzle, Prover& prover, const Budget& budget) {
    const Board& start = puzzle.start;
    const Mark side = start.toMove();
    std::optional<int> moves = prover.findWin(start, side, Prover::mostMoves, nodesForClaim / 8);
    Prover::Answer claimed = Prover::Answer::Yes;
    if (moves.value_or(puzzle.moves + 1) > puzzle.moves) {
        claimed = prover.winsWithin(start, side, puzzle.moves, nodesForClaim);
        if (claimed == Prover::Answer::Yes) {
            moves = std::min(puzzle.moves, search::ThreatGraph::anyLength);
        } else if (!moves) {
            return claimed == Prover::Answer::No ? CheckedPuzzle{Claim::NoSuchWin}
                                                 : checkByAnalysis(std::move(puzzle), budget);
        }
    }
    const ForcedWin win = prover.shorten(start, side, moves.value_or(0), nodesForClaim);
    Claim claim = win.isShortest ? Claim::Holds : Claim::MayBeFaster;
    if (win.moves < puzzle.moves) {
        claim = Claim::WinIsFaster;
    } else if (win.moves > puzzle.moves) {
        claim = claimed == Prover::Answer::No ? Claim::WinIsSlower : Claim::MayBeSlower;
    }
    puzzle.moves = win.moves;
    puzzle.solution = prover.mainLine(start, side, win.moves, WinFinder::nodesForProof / 4);
    return {claim, std::move(puzzle)};
}

// A defence can hold for twenty moves and still lose.
bool losesInTheEnd(const Board& board, Cell defence, const Budget& budget) {
    const Board after = boardAfter(board, defence);
    if (board.wins(defence, board.toMove()) || !hasLegalCell(after)) {
        return false;
    }
    search::Effort effort(budget, nodesForLongLoss);
    return ProofSearch().find(after, {after.toMove()}, effort).moves > 0;
}

CheckedPuzzle checkDefence(Exercise puzzle, WinFinder& winFinder, const Budget& budget) {
    Prover& prover = winFinder.prover();
    const Mark attacker = other(puzzle.start.toMove());
    const Board undefended = passed(puzzle.start);
    if (winFinder.quickWin(undefended).empty() &&
        !winFinder.forecast(undefended, attacker).winsIn) {
        return {Claim::NothingToDefend};
    }
    const Defences defences = findDefences(prover, puzzle.start, nodesForEachDefence);
    if (defences.standing.empty()) {
        return {Claim::NoDefence};
    }
    for (const Cell cell : defences.standing) {
        if (!puzzle.start.wins(cell, other(attacker)) &&
            winFinder.forecast(boardAfter(puzzle.start, cell), attacker).winsIn) {
            return {defences.standing.size() == 1 ? Claim::NoDefence : Claim::Unsettled};
        }
    }
    puzzle.solution = {defences.standing.front()};
    if (defences.standing.size() > 1) {
        puzzle.hasOneDefence = false;
        return {Claim::SeveralDefences, std::move(puzzle)};
    }
    if (!isOnlyDefence(prover, puzzle.start, defences, nodesForClaim)) {
        return {Claim::Unsettled};
    }
    if (losesInTheEnd(puzzle.start, defences.standing.front(), budget)) {
        return {Claim::NoDefence};
    }
    return {Claim::Holds, std::move(puzzle)};
}

} // namespace

CheckedPuzzle checkClaim(const Exercise& puzzle, const Budget& budget) {
    if (faultOfSetUp(puzzle.start) || !hasLegalCell(puzzle.start)) {
        return {Claim::GameIsOver};
    }
    if (puzzle.start.rules().isVariant()) {
        return checkInVariant(puzzle, budget);
    }
    WinFinder winFinder(puzzle.start.rules(), budget);
    CheckedPuzzle checked = puzzle.goal == Goal::Win ? checkWin(puzzle, winFinder.prover(), budget)
                                                     : checkDefence(puzzle, winFinder, budget);
    return winFinder.wasCutShort() ? CheckedPuzzle{} : checked;
}

} // namespace tictactoe
