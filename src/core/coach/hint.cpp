#include "core/coach/hint.h"

#include "core/coach/pace.h"
#include "core/coach/threats.h"
#include "core/rules/windows.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::chrono::milliseconds hintEffort{400};

const ThreatCell* threatOn(Cell cell, const std::vector<ThreatCell>& threats) {
    const auto found = std::find_if(threats.begin(), threats.end(),
                                    [&](const ThreatCell& threat) { return threat.cell == cell; });
    return found == threats.end() ? nullptr : &*found;
}

// Gives the most telling of the reasons that are true of a move.
Hint explainMove(const Board& board, const MoveValue& move) {
    const auto because = [&](HintReason reason, std::vector<Line> lines = {}) {
        return Hint{move.cell, reason, std::move(lines), move.outlook};
    };
    if (move.outlook.isProved(Result::Loss)) {
        const bool exact = hardIsExact(board.rules()) || losesNextMove(board);
        return because(exact ? HintReason::HoldsOutLongest : HintReason::ResistsBest);
    }
    const Mark rival = other(board.toMove());
    const StandingThreats theirs = threatsOf(board, rival);
    if (const ThreatCell* blocked = threatOn(move.cell, theirs.wins)) {
        return because(HintReason::Blocks, blocked->lines);
    }
    const StandingThreats own = threatsOf(board, board.toMove());
    if (const ThreatCell* fork = threatOn(move.cell, own.forks)) {
        return because(HintReason::MakesFork, fork->lines);
    }
    if (move.outlook.isProved(Result::Win)) {
        return because(HintReason::StartsForcedWin);
    }
    Board next = board;
    next.play(move.cell);
    if (!theirs.forks.empty() && threatsOf(next, rival).forks.empty()) {
        const ThreatCell* stopped = threatOn(move.cell, theirs.forks);
        return because(HintReason::StopsFork,
                       (stopped != nullptr ? *stopped : theirs.forks.front()).lines);
    }
    return because(move.outlook.proof ? HintReason::KeepsDraw : HintReason::BestEstimate);
}

// Of the equally good moves, the first with the most to teach.
Hint exactHint(const Board& board) {
    const std::vector<MoveValue> values = solvedValues(board);
    Hint best = explainMove(board, values.front());
    for (const MoveValue& move : values) {
        if (move.outlook == best.outlook) {
            Hint hint = explainMove(board, move);
            if (hint.reason < best.reason) {
                best = std::move(hint);
            }
        }
    }
    return best;
}

// What can be seen without a search, so that a search cut short cannot miss it.
std::optional<Hint> evidentHint(const Board& board) {
    const StandingThreats own = threatsOf(board, board.toMove());
    if (!own.wins.empty()) {
        return Hint{own.wins.front().cell, HintReason::Wins, own.wins.front().lines,
                    Outlook::of(Verdict{Result::Win, 1})};
    }
    const std::vector<Cell> dangers = winningCells(board, other(board.toMove()));
    if (dangers.size() > 1) {
        return explainMove(board, {dangers.front(), Outlook::of(Verdict{Result::Loss, 2})});
    }
    if (dangers.empty() && !own.forks.empty()) {
        return explainMove(board, {own.forks.front().cell, Outlook::of(Verdict{Result::Win, 3})});
    }
    return std::nullopt;
}

} // namespace

Hint hintFor(const Board& board, const Budget& budget) {
    if (std::optional<Hint> hint = evidentHint(board)) {
        return std::move(*hint);
    }
    if (hardIsExact(board.rules())) {
        return exactHint(board);
    }
    const RatedMove best =
        Engine().bestMoves(board, 1, budget, effortWorth(hintEffort, board)).front();
    return explainMove(
        board, {best.cell, anyLinePossible(board) ? Outlook::of(best) : Outlook::of(Verdict{})});
}

} // namespace tictactoe
