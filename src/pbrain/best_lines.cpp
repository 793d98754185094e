#include "pbrain/best_lines.h"

#include "core/coach/analysis.h"
#include "core/engine/position/score.h"

#include <limits>

namespace tictactoe::pbrain {
namespace {

constexpr std::chrono::milliseconds timeForLinesWithoutLimits{1000};

SearchProgress solvedLines(const Board& board, int count) {
    const Analysis analysis = analyse(board);
    SearchProgress result{.depth = analysis.depth};
    for (const MoveValue& move : analysis.moves) {
        if (std::ssize(result.lines) < count) {
            const Verdict verdict = move.outlook.proof.value_or(Verdict{});
            const int sign = static_cast<int>(verdict.result) - static_cast<int>(Result::Draw);
            result.lines.push_back(
                {move.cell, sign * search::winIn(verdict.plies), verdict, move.line});
        }
    }
    return result;
}

} // namespace

SearchProgress bestLines(const Board& board, int count, const Settings& settings, Budget budget,
                         const ProgressListener& listener) {
    if (hardIsExact(board.rules())) {
        return solvedLines(board, count);
    }
    if (!budget.time && !settings.maxNodes && !settings.maxDepth) {
        budget.time = timeForLinesWithoutLimits;
    }
    // The player keeps its own table meanwhile.
    if (budget.memoryBytes) {
        *budget.memoryBytes /= 3;
    }
    SearchProgress result;
    Engine engine;
    engine.setProgress([&](const SearchProgress& progress) {
        result = progress;
        listener(progress);
    });
    result.lines = engine.bestMoves(
        board, count, budget,
        {.nodes = settings.maxNodes.value_or(std::numeric_limits<std::uint64_t>::max()),
         .depth = settings.maxDepth.value_or(SearchLimits().depth),
         .fillRows = true});
    return result;
}

} // namespace tictactoe::pbrain
