#include "core/search/solver.h"

#include "core/rules/windows.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <utility>

// A score is 0 for a draw. For a win it is the number of cells free before the winning move, so
// it is higher when the win is faster and does not depend on where the search began.

namespace tictactoe {
namespace {

constexpr int unbounded = Solver::maxSize * Solver::maxSize + 1;

std::size_t solverTableSize(Rules rules) {
    return std::size_t{1} << (rules.size() == 3 ? 10U : rules.size() == 4 ? 14U : 21U);
}

Verdict verdictOfScore(int score, int freeCount) {
    if (score == 0) {
        return {};
    }
    return {score > 0 ? Result::Win : Result::Loss, freeCount - std::abs(score) + 1};
}

} // namespace

// What the open windows say about a position. Index 0 is the side to move.
struct Solver::Survey {
    std::array<Bits, 2> winningCells = {};
    // The sum of 2^marks over a side's open windows.
    std::array<int, 2> potential = {};
    // That sum over both sides' windows through each cell.
    std::array<int, unbounded> cellWeight = {};
};

int Verdict::rank() const {
    constexpr int longestGame = Rules::maxSize * Rules::maxSize + 1;
    return (static_cast<int>(result) - 1) * (longestGame - plies);
}

Solver::Solver(Rules rules) : Solver(rules, solverTableSize(rules) * sizeof(Entry)) {}

Solver::Solver(Rules rules, std::size_t mostTableBytes)
    : rules_(rules),
      table_(std::bit_floor(std::max<std::size_t>(mostTableBytes / sizeof(Entry), 1))) {
    assert(rules.size() <= maxSize);
    forEachWindow(Board(rules), [&](const Window& window) {
        Bits cells = 0;
        for (int offset = 0; offset < window.line.length; ++offset) {
            cells |= Bits{1} << rules.indexOf(window.line.at(offset));
        }
        windows_.push_back(cells);
    });
}

Verdict Solver::solve(const Board& board) {
    const int score = search(marksOf(board, board.toMove()), marksOf(board, other(board.toMove())),
                             -unbounded, unbounded);
    return verdictOfScore(score, rules_.cellCount() - board.moveCount());
}

std::vector<SolvedMove> Solver::solveMoves(const Board& board) {
    const Bits mover = marksOf(board, board.toMove());
    const Bits waiting = marksOf(board, other(board.toMove()));
    const int freeCount = rules_.cellCount() - board.moveCount();
    std::vector<SolvedMove> moves;
    for (const Cell cell : board.freeCells()) {
        const Bits moved = mover | Bits{1} << rules_.indexOf(cell);
        const int score = board.wins(cell, board.toMove())
                              ? freeCount
                              : -search(waiting, moved, -unbounded, unbounded);
        moves.push_back({cell, verdictOfScore(score, freeCount)});
    }
    return moves;
}

std::vector<Cell> Solver::bestMoves(const Board& board) {
    const int best = solve(board).rank();
    std::vector<Cell> cells;
    for (const SolvedMove& move : solveMoves(board)) {
        if (move.verdict.rank() == best) {
            cells.push_back(move.cell);
        }
    }
    return cells;
}

std::optional<bool> Solver::canWin(const Board& board, search::Effort& effort) {
    effort_ = &effort;
    const int score =
        search(marksOf(board, board.toMove()), marksOf(board, other(board.toMove())), 0, 1);
    effort_ = nullptr;
    return effort.isSpent() ? std::nullopt : std::optional(score > 0);
}

Solver::Bits Solver::marksOf(const Board& board, Mark mark) const {
    assert(board.rules() == rules_);
    Bits marks = 0;
    for (const Cell cell : board.moves()) {
        if (board.holds(cell, mark)) {
            marks |= Bits{1} << rules_.indexOf(cell);
        }
    }
    return marks;
}

Solver::Survey Solver::survey(Bits own, Bits rival) const {
    Survey result;
    const std::array<Bits, 2> sides = {own, rival};
    for (const Bits window : windows_) {
        for (std::size_t side = 0; side < 2; ++side) {
            if ((window & sides[1 - side]) != 0) {
                continue;
            }
            const Bits missing = window & ~sides[side];
            const int weight = 1 << (rules_.lineLength() - std::popcount(missing));
            result.potential[side] += weight;
            if (std::has_single_bit(missing)) {
                result.winningCells[side] |= missing;
            }
            for (Bits rest = missing; rest != 0; rest &= rest - 1) {
                result.cellWeight[static_cast<std::size_t>(std::countr_zero(rest))] += weight;
            }
        }
    }
    return result;
}

int Solver::search(Bits own, Bits rival, int alpha, int beta) {
    const int freeCount = rules_.cellCount() - std::popcount(own | rival);
    if (effort_ != nullptr) {
        effort_->countNode();
    }
    const Survey lines = survey(own, rival);
    if (lines.winningCells[0] != 0) {
        return freeCount;
    }
    if (std::popcount(lines.winningCells[1]) > 1) {
        return 1 - freeCount;
    }

    // Erdős and Selfridge: a side with less potential than this can be kept from winning.
    const int fullLine = 1 << rules_.lineLength();
    int upper = 2 * lines.potential[0] < fullLine ? 0 : std::max(freeCount - 2, 0);
    int lower = lines.potential[1] < fullLine ? 0 : std::min(3 - freeCount, 0);
    const Bits hash = (own * 0x9e3779b97f4a7c15U + rival) * 0xbf58476d1ce4e5b9U;
    Entry& entry = table_[static_cast<std::size_t>(hash >> 40U) & (table_.size() - 1)];
    if (entry.own == own && entry.rival == rival) {
        lower = std::max<int>(lower, entry.lower);
        upper = std::min<int>(upper, entry.upper);
    }
    if (lower >= beta || lower == upper) {
        return lower;
    }
    if (upper <= alpha) {
        return upper;
    }

    alpha = std::max(alpha, lower);
    beta = std::min(beta, upper);
    const int score = std::clamp(searchMoves(own, rival, lines, alpha, beta), lower, upper);
    if (hasGivenUp()) {
        return 0;
    }
    entry = {own, rival, static_cast<std::int8_t>(score > alpha ? score : lower),
             static_cast<std::int8_t>(score < beta ? score : upper)};
    return score;
}

int Solver::searchMoves(Bits own, Bits rival, const Survey& lines, int alpha, int beta) {
    if (lines.winningCells[1] != 0) {
        return -search(rival, own | lines.winningCells[1], -beta, -alpha);
    }
    // A cell in no open window has weight 0 and is skipped: any other move is at least as good.
    auto weights = lines.cellWeight;
    int best = -unbounded;
    while (best < beta && !hasGivenUp()) {
        const auto cell = std::max_element(weights.begin(), weights.end()) - weights.begin();
        if (std::exchange(weights[static_cast<std::size_t>(cell)], 0) == 0) {
            break;
        }
        best = std::max(best, -search(rival, own | Bits{1} << cell, -beta, -std::max(alpha, best)));
    }
    return best;
}

} // namespace tictactoe
