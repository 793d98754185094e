#include "core/coach/analyser.h"

#include "core/coach/balance.h"
#include "core/coach/win_inquiries.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

constexpr std::uint64_t usualAnalysisBytes = std::uint64_t{64} << 20U;
constexpr std::size_t mostRememberedPositions = 500;
constexpr std::chrono::milliseconds longestStage = std::chrono::minutes(20);

} // namespace

void Analyser::dropTables() {
    searchers_ = {};
    memoryBytes_ = 0;
}

Analysis Analyser::run(const Board& board, const AnalysisRequest& request, Budget budget,
                       const AnalysisListener& listener) {
    if (hardIsExact(board.rules())) {
        return analyse(board, budget, listener);
    }
    const std::uint64_t bytes = budget.memoryBytes.value_or(usualAnalysisBytes);
    if (std::exchange(memoryBytes_, bytes) != bytes) {
        searchers_ = {.proofs = ProofSearch(bytes / 4)};
    }
    budget.memoryBytes = bytes - bytes / 4;
    switch (request.inquiry) {
    case Inquiry::WinByFours:
    case Inquiry::WinByThreats:
        return inquireAfterWin(searchers_.proofs, board, request, budget, listener);
    case Inquiry::Defences:
        return inquireAfterDefences(searchers_, board, request, budget, listener);
    case Inquiry::BalancedMove:
    case Inquiry::BalancedPair:
        return inquireAfterBalance(searchers_.engine, board, request, budget, listener);
    case Inquiry::BestMoves:
        break;
    }
    return findBestMoves(board, request, budget, listener);
}

Analysis Analyser::findBestMoves(const Board& board, const AnalysisRequest& request,
                                 const Budget& budget, const AnalysisListener& listener) {
    StagedSearch stages(searchers_, board, request, budget, listener);
    const auto earlier = std::ranges::find_if(memories_, [&](const Memory& memory) {
        return memory.request == request && memory.board.rules() == board.rules() &&
               haveSameMarks(memory.board, board);
    });
    if (earlier != memories_.end()) {
        stages.resume(std::move(earlier->analysis));
        memories_.erase(earlier);
    }
    stages.reserveTableFor(longestStage);
    for (auto effort = StagedSearch::briefEffort;
         stages.analysis().maturity != Maturity::Final && !budget.stopped();
         effort = std::clamp(2 * effort, StagedSearch::furtherEffort, longestStage)) {
        stages.search(effort);
        if (effort > StagedSearch::briefEffort || stages.analysis().moves.front().outlook.proof) {
            stages.ripen();
        }
    }
    // In the variants, the way to a position is part of it.
    if (!stages.analysis().moves.empty() && !board.rules().isVariant()) {
        memories_.push_back({board, request, stages.analysis()});
    }
    if (memories_.size() > mostRememberedPositions) {
        memories_.pop_front();
    }
    return stages.analysis();
}

} // namespace tictactoe
