#include "core/players/hard.h"

#include "core/rules/windows.h"
#include "core/search/score.h"
#include "core/search/solver.h"

#include <algorithm>
#include <array>
#include <limits>

namespace tictactoe {
namespace {

constexpr std::uint64_t noNodeLimit = std::numeric_limits<std::uint64_t>::max();
constexpr std::chrono::milliseconds timeOfTopLevel{1000};

constexpr std::array<SearchLimits, maxStrength> limitsByLevel = {{{10, 400},
                                                                  {30, 300},
                                                                  {100, 200},
                                                                  {300, 100},
                                                                  {1000, 60},
                                                                  {3000, 40},
                                                                  {10000, 20},
                                                                  {noNodeLimit, 6}}};

SearchReport exactReport(const Board& board, Cell cell) {
    Verdict verdict{Result::Win, 1};
    if (!board.wins(cell, board.toMove())) {
        const std::vector<SolvedMove> moves = Solver(board.rules()).solveMoves(board);
        verdict = std::find_if(moves.begin(), moves.end(), [&](const SolvedMove& move) {
                      return move.cell == cell;
                  })->verdict;
    }
    const int sign = static_cast<int>(verdict.result) - static_cast<int>(Result::Draw);
    return {.best = {cell, sign * search::winIn(verdict.plies), verdict},
            .depth = board.rules().cellCount() - board.moveCount()};
}

} // namespace

std::vector<Cell> Hard::perfectMoves(const Board& board) {
    // Against a fork every move loses as fast, but one that does not even block looks like a bug.
    const std::vector<Cell> urgent = urgentCells(board);
    return urgent.empty() ? Solver(board.rules()).bestMoves(board) : urgent;
}

Cell Hard::choose(const Board& board, Random& random, const Budget& budget) {
    if (hardIsExact(board.rules())) {
        report_ = exactReport(board, random.pick(perfectMoves(board)));
        return report_.best.cell;
    }
    const int level = std::clamp(strength_, minStrength, maxStrength);
    Budget allowed = budget;
    if (level == maxStrength && !allowed.time) {
        allowed.time = timeOfTopLevel;
    }
    report_ = engine_.search(board, random, allowed, limitsByLevel[level - minStrength]);
    return report_.best.cell;
}

} // namespace tictactoe
