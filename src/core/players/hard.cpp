#include "core/players/hard.h"

#include "core/rules/fouls.h"
#include "core/rules/windows.h"
#include "core/search/score.h"
#include "core/search/solver.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace tictactoe {
namespace {

constexpr std::uint64_t noNodeLimit = std::numeric_limits<std::uint64_t>::max();
constexpr std::chrono::milliseconds timeOfTopLevel{1000};

// The first moves of a game vary at least this much, so that no level can be learnt by heart.
constexpr int openingNoise = 30;
constexpr int openingLength = 4;

struct Level {
    SearchLimits limits;
    // How often it fails to notice the other side's last move.
    int oversightPercent = 0;
};

// Matched so that each scores about 75 % against the one before; see docs/engine.md.
constexpr std::array<Level, maxStrength> levels = {{
    {{.nodes = 10, .noise = 800}, 58},
    {{.nodes = 20, .noise = 450}, 27},
    {{.nodes = 40, .noise = 330}, 13},
    {{.nodes = 80, .noise = 230}, 6},
    {{.nodes = 170, .noise = 155}, 3},
    {{.nodes = 400, .noise = 90}, 1},
    {{.nodes = 900, .noise = 55}, 0},
    {{.nodes = noNodeLimit, .noise = 4}, 0},
}};

// What the engine would play if the last mark were not there. It is never used to miss a win or a
// block.
std::optional<SearchReport> overlookingLastMove(Engine& engine, const Board& board, Random& random,
                                                const Budget& budget, SearchLimits limits) {
    if (board.moveCount() < openingLength || board.holds(board.moves().back(), board.toMove()) ||
        !urgentCells(board).empty() || losesNextMove(board)) {
        return std::nullopt;
    }
    Board imagined = board;
    imagined.undo();
    imagined.setToMove(board.toMove());
    SearchReport report = engine.search(imagined, random, budget, limits);
    const Cell cell = report.best.cell;
    const int score = std::clamp(report.best.score, -search::maxEstimate, search::maxEstimate);
    report.best = {.cell = cell, .score = score, .line = {cell}};
    return isLegal(board, cell) ? std::optional(report) : std::nullopt;
}

SearchReport exactReport(const Board& board, Cell cell) {
    Verdict verdict{Result::Win, 1};
    if (!board.wins(cell, board.toMove())) {
        const std::vector<SolvedMove> moves = Solver(board.rules()).solveMoves(board);
        verdict = std::find_if(moves.begin(), moves.end(), [&](const SolvedMove& move) {
                      return move.cell == cell;
                  })->verdict;
    }
    const int sign = static_cast<int>(verdict.result) - static_cast<int>(Result::Draw);
    return {.best = {cell, sign * search::winIn(verdict.plies), verdict, {cell}},
            .depth = board.rules().cellCount() - board.moveCount()};
}

SearchReport told(SearchReport report, const ProgressListener& listener) {
    if (listener) {
        listener({report.depth, report.nodes, {report.best}});
    }
    return report;
}

} // namespace

std::vector<Cell> Hard::perfectMoves(const Board& board) {
    // Against a fork every move loses as fast, but one that does not even block looks like a bug.
    const std::vector<Cell> urgent = urgentCells(board);
    return urgent.empty() ? Solver(board.rules()).bestMoves(board) : urgent;
}

void Hard::setLimits(std::optional<std::uint64_t> nodes, std::optional<int> depth) {
    mostNodes_ = nodes;
    mostDepth_ = depth;
}

void Hard::setProgress(ProgressListener listener) {
    listener_ = std::move(listener);
}

Cell Hard::choose(const Board& board, Random& random, const Budget& budget) {
    report_ = hardIsExact(board.rules())
                  ? told(exactReport(board, random.pick(perfectMoves(board))), listener_)
                  : think(board, random, budget);
    return report_.best.cell;
}

SearchReport Hard::think(const Board& board, Random& random, const Budget& budget) {
    const Level level = levels[std::clamp(strength_, minStrength, maxStrength) - minStrength];
    SearchLimits limits = level.limits;
    if (board.moveCount() < openingLength) {
        limits.noise = std::max(limits.noise, openingNoise);
    }
    limits.nodes = std::min(limits.nodes, mostNodes_.value_or(noNodeLimit));
    limits.depth = std::min(limits.depth, mostDepth_.value_or(limits.depth));
    Budget allowed = budget;
    if (limits.nodes == noNodeLimit && !mostDepth_ && !allowed.time) {
        allowed.time = timeOfTopLevel;
    }
    if (random.below(100) < level.oversightPercent) {
        // What it finds on an imagined board is no progress on the real one.
        engine_.setProgress({});
        if (const auto careless = overlookingLastMove(engine_, board, random, allowed, limits)) {
            return told(*careless, listener_);
        }
    }
    engine_.setProgress(listener_);
    return engine_.search(board, random, allowed, limits);
}

} // namespace tictactoe
