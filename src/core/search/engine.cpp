#include "core/search/engine.h"

#include "core/search/deepening.h"
#include "core/search/threat_search.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
constexpr std::uint64_t largestTableBytes = 32 * mebibyte;
// The search's other tables, on the largest board.
constexpr std::uint64_t bytesBesideTable = 6 * mebibyte;
constexpr std::uint64_t tableBytesPerNode = 8;
constexpr std::uint64_t mostNodesPerMillisecond = 4000;
// Enough to give a forced move a rough score. A node's work is about 100 plus the moves it rates.
constexpr std::uint64_t workForForcedMove = 40'000;
constexpr std::uint64_t leastWorkPerNode = 100;

// A search starts with a first look, which says whether to try for a proof by other means. These
// are the eighths of the effort at which each of those stages ends.
constexpr int endOfLookBeforeSolving = 1;
constexpr int endOfSolving = 6;
constexpr int endOfLookBeforeThreats = 3;
constexpr int endOfThreats = 5;

constexpr int mostCellsToSolve = 36;
constexpr int depthBeforeSolving = 12;
constexpr int scoreWorthAThreatSearch = 200;

std::uint64_t wantedTableBytes(const Budget& budget, std::uint64_t nodes) {
    nodes = std::min(nodes, largestTableBytes);
    if (budget.time) {
        const auto milliseconds = std::clamp<std::int64_t>(budget.time->count(), 0, 60'000);
        nodes = std::min(nodes, static_cast<std::uint64_t>(milliseconds) * mostNodesPerMillisecond);
    }
    return nodes * tableBytesPerNode;
}

std::uint64_t allowedTableBytes(const Budget& budget) {
    if (!budget.memoryBytes) {
        return largestTableBytes;
    }
    const std::uint64_t spare = std::max(*budget.memoryBytes, bytesBesideTable) - bytesBesideTable;
    // On a small board the solver takes half as much again.
    return std::min(spare / 3 * 2, largestTableBytes);
}

// The best move's rating stands for the position, which is not lost while moves remain untried.
RatedMove ratingOf(const search::Position& position, const search::Deepening::Move& move,
                   const search::RootMoves& moves) {
    if (moves.drawn) {
        return {position.cellOf(move.spot), 0, Verdict{}};
    }
    const int score = moves.complete ? move.score : search::withoutProofOfLoss(move.score);
    RatedMove rated{position.cellOf(move.spot), score};
    if (std::abs(score) >= search::minProved) {
        rated.proof =
            Verdict{score > 0 ? Result::Win : Result::Loss, search::provedWin - std::abs(score)};
    }
    return rated;
}

// The first of the moves that holds the draw, if the solver can show in time that none wins.
std::optional<Cell> provedDrawingMove(Board board, const search::Workspace& workspace,
                                      search::Deepening& deepening, search::Effort& effort,
                                      int depthLimit) {
    effort.releaseUpTo(endOfLookBeforeSolving);
    deepening.run(1, std::min(depthLimit, depthBeforeSolving));
    effort.releaseUpTo(endOfSolving);
    if (effort.isSpent() || search::isDecisive(deepening.moves().front().score)) {
        return std::nullopt;
    }
    Solver solver(board.rules(), workspace.table.bytes() / 2);
    if (solver.canWin(board, effort).value_or(true)) {
        return std::nullopt;
    }
    for (const auto& move : deepening.moves()) {
        const Cell cell = workspace.position.cellOf(move.spot);
        board.play(cell);
        if (!solver.canWin(board, effort).value_or(true)) {
            return cell;
        }
        board.undo();
    }
    return std::nullopt;
}

void searchThreatsIfPromising(search::Workspace& workspace, search::Deepening& deepening,
                              search::Effort& effort, int depthLimit) {
    effort.releaseUpTo(endOfLookBeforeThreats);
    deepening.run(1, depthLimit);
    const int score = deepening.moves().front().score;
    // With effort to spare, the first look has already reached the depth that was asked for.
    if (effort.isSpent() && score >= scoreWorthAThreatSearch && !search::isProvedWin(score)) {
        effort.releaseUpTo(endOfThreats);
        search::searchThreats(workspace, effort);
    }
}

} // namespace

double winChance(int score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / search::pointsPerLogit));
}

Engine::Engine() = default;
Engine::Engine(const search::Weights& weights, const search::Tuning& tuning)
    : weights_(&weights), tuning_(&tuning) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

void Engine::prepare(const Board& board, const Budget& budget, std::uint64_t nodes) {
    const Rules rules = board.rules();
    if (!workspace_ || workspace_->position.rules() != rules) {
        workspace_.reset();
        workspace_ = std::make_unique<search::Workspace>(
            rules, weights_ != nullptr ? *weights_ : search::weightsFor(rules.lineLength()),
            tuning_ != nullptr ? *tuning_ : search::Tuning());
    }
    workspace_->load(board);
    workspace_->table.prepare(wantedTableBytes(budget, nodes), allowedTableBytes(budget));
}

SearchReport Engine::search(const Board& board, Random& random, const Budget& budget,
                            SearchLimits limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    const search::Position& position = workspace_->position;
    const search::RootMoves moves = search::rootMovesOf(position, board);
    if (moves.spots.size() == 1) {
        effort.allowOnly(workForForcedMove / (leastWorkPerNode + position.activeSpots().size()));
    }
    search::Deepening deepening(*workspace_, effort, moves, random, limits.noise);
    if (board.rules().size() > Solver::maxSize || position.freeCount() > mostCellsToSolve) {
        searchThreatsIfPromising(*workspace_, deepening, effort, limits.depth);
    } else if (const auto cell =
                   provedDrawingMove(board, *workspace_, deepening, effort, limits.depth)) {
        return {{*cell, 0, Verdict{}}, position.freeCount(), effort.nodes()};
    }
    effort.releaseUpTo(search::Effort::whole);
    deepening.run(1, limits.depth);
    return {ratingOf(position, deepening.moves().front(), moves), deepening.depth(),
            effort.nodes()};
}

std::vector<RatedMove> Engine::bestMoves(const Board& board, int count, const Budget& budget,
                                         SearchLimits limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    const search::RootMoves moves = search::rootMovesOf(workspace_->position, board);
    Random unused(0);
    search::Deepening deepening(*workspace_, effort, moves, unused, 0);
    deepening.run(count, limits.depth);
    std::vector<RatedMove> best;
    for (const auto& move : deepening.moves()) {
        if (static_cast<int>(best.size()) < count) {
            best.push_back(ratingOf(workspace_->position, move, moves));
        }
    }
    return best;
}

std::size_t Engine::tableBytes() const {
    return workspace_ ? workspace_->table.bytes() : 0;
}

} // namespace tictactoe
