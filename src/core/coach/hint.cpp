#include "core/coach/hint.h"

#include "core/coach/threats.h"
#include "core/rules/positions.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace tictactoe {
namespace {

const ThreatCell* threatOn(Cell cell, const std::vector<ThreatCell>& threats) {
    const auto found = std::ranges::find(threats, cell, &ThreatCell::cell);
    return found == threats.end() ? nullptr : &*found;
}

// One of the threats that a move has ended: the one on its own cell, if there is one.
const ThreatCell* threatEndedBy(Cell cell, const std::vector<ThreatCell>& before,
                                const std::vector<ThreatCell>& after) {
    if (const ThreatCell* taken = threatOn(cell, before)) {
        return taken;
    }
    const auto found = std::ranges::find_if(
        before, [&](const ThreatCell& threat) { return threatOn(threat.cell, after) == nullptr; });
    return found == before.end() ? nullptr : &*found;
}

// What can be seen without a search, so that it comes at once. No search could better it.
std::optional<MoveValue> evidentMove(const Board& board) {
    const StandingThreats own = threatsOf(board, board.toMove());
    if (!own.wins.empty()) {
        return MoveValue{own.wins.front().cell, Outlook::of(Verdict{Result::Win, 1})};
    }
    if (const std::vector<Cell> blocks = urgentCells(board);
        !blocks.empty() && losesNextMove(board)) {
        return MoveValue{blocks.front(), Outlook::of(Verdict{Result::Loss, 2})};
    }
    for (const ThreatCell& fork : own.forks) {
        if (losesNextMove(boardAfter(board, fork.cell))) {
            return MoveValue{fork.cell, Outlook::of(Verdict{Result::Win, 3})};
        }
    }
    return std::nullopt;
}

} // namespace

Hint explainMove(const Board& board, const MoveValue& move) {
    const auto because = [&](HintReason reason, std::vector<Line> lines = {},
                             Blocked blocked = Blocked::Nothing) {
        return Hint{move.cell, reason, std::move(lines), move.outlook, blocked};
    };
    const Mark own = board.toMove();
    if (board.wins(move.cell, own)) {
        return because(HintReason::Wins, board.winningLines(move.cell, own));
    }
    const Board next = boardAfter(board, move.cell);
    const StandingThreats theirs = threatsOf(board, other(own));
    const StandingThreats left = threatsOf(next, other(own));
    const ThreatCell* endedLine = threatEndedBy(move.cell, theirs.wins, left.wins);
    const ThreatCell* endedFork = threatEndedBy(move.cell, theirs.forks, left.forks);

    if (move.outlook.isProved(Result::Loss)) {
        const HintReason reason = hardIsExact(board.rules()) || losesNextMove(board)
                                      ? HintReason::HoldsOutLongest
                                      : HintReason::ResistsBest;
        if (endedLine != nullptr) {
            return because(reason, endedLine->lines, Blocked::Line);
        }
        return endedFork != nullptr ? because(reason, endedFork->lines, Blocked::Fork)
                                    : because(reason);
    }
    if (endedLine != nullptr && left.wins.empty()) {
        return because(HintReason::Blocks, endedLine->lines);
    }
    const std::vector<ThreatCell> forks = threatsOf(board, own).forks;
    if (const ThreatCell* fork = threatOn(move.cell, forks);
        fork != nullptr && losesNextMove(next)) {
        Hint hint =
            because(fork->blockIsForbidden ? HintReason::StartsForcedWin : HintReason::MakesFork,
                    fork->lines);
        hint.outlook = Outlook::of(Verdict{Result::Win, 3});
        return hint;
    }
    if (move.outlook.isProved(Result::Win)) {
        return because(HintReason::StartsForcedWin);
    }
    if (endedFork != nullptr && left.forks.empty()) {
        return because(HintReason::StopsFork, endedFork->lines);
    }
    return because(move.outlook.proof ? HintReason::KeepsDraw : HintReason::BestEstimate);
}

Hint hintFrom(const Board& board, const Analysis& analysis) {
    const auto dullness = [](const Hint& hint) {
        return std::tuple(hint.reason, hint.blocked == Blocked::Nothing, hint.blocked);
    };
    const MoveValue& first = analysis.moves.front();
    Hint best = explainMove(board, first);
    for (const MoveValue& move : analysis.moves) {
        if (first.outlook.proof && move.outlook == first.outlook && move.cell != first.cell) {
            Hint hint = explainMove(board, move);
            if (dullness(hint) < dullness(best)) {
                best = std::move(hint);
            }
        }
    }
    return best;
}

Hint hintFor(const Board& board, const Budget& budget) {
    if (!hardIsExact(board.rules())) {
        if (const std::optional<MoveValue> move = evidentMove(board)) {
            return explainMove(board, *move);
        }
    }
    return hintFrom(board, analyseBriefly(board, budget));
}

} // namespace tictactoe
