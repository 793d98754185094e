#include "core/search/engine.h"

#include "core/search/deepening.h"
#include "core/search/ratings.h"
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

// The first of the moves that holds the draw, if the solver can show in time that none wins.
std::optional<Cell> provedDrawingMove(Board board, const search::SearchState& state,
                                      search::Deepening& deepening, search::Effort& effort,
                                      int depthLimit) {
    effort.releaseUpTo(endOfLookBeforeSolving);
    deepening.run(1, std::min(depthLimit, depthBeforeSolving));
    effort.releaseUpTo(endOfSolving);
    if (effort.isSpent() || search::isDecisive(deepening.moves().front().score)) {
        return std::nullopt;
    }
    Solver solver(board.rules(), state.table.bytes() / 2);
    if (solver.canWin(board, effort).value_or(true)) {
        return std::nullopt;
    }
    for (const auto& move : deepening.moves()) {
        const Cell cell = state.position.cellOf(move.spot);
        board.play(cell);
        if (!solver.canWin(board, effort).value_or(true)) {
            return cell;
        }
        board.undo();
    }
    return std::nullopt;
}

void searchThreatsIfPromising(search::SearchState& state, search::Deepening& deepening,
                              search::Effort& effort, int depthLimit) {
    effort.releaseUpTo(endOfLookBeforeThreats);
    deepening.run(1, depthLimit);
    const int score = deepening.moves().front().score;
    // With effort to spare, the first look has already reached the depth that was asked for.
    if (effort.isSpent() && score >= scoreWorthAThreatSearch && !search::isProvedWin(score)) {
        effort.releaseUpTo(endOfThreats);
        search::searchThreats(state, effort);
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
    if (!state_ || state_->position.rules() != rules) {
        state_.reset();
        state_ = std::make_unique<search::SearchState>(
            rules, weights_ != nullptr ? *weights_ : search::weightsFor(rules.lineLength()),
            tuning_ != nullptr ? *tuning_ : search::Tuning());
    }
    state_->load(board);
    state_->table.prepare(wantedTableBytes(budget, nodes), allowedTableBytes(budget));
}

SearchReport Engine::search(const Board& board, Random& random, const Budget& budget,
                            SearchLimits limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    const search::Position& position = state_->position;
    const search::RootMoves moves = search::rootMovesOf(position, board);
    if (moves.spots.size() == 1) {
        effort.allowOnly(workForForcedMove / (leastWorkPerNode + position.activeSpots().size()));
    }
    search::Deepening deepening(*state_, effort, moves, random, limits.noise);
    const search::Ratings ratings(*state_, moves, deepening, effort, 1, false);
    if (listener_) {
        deepening.setListener([&] { listener_(ratings.now()); });
    }
    std::optional<Cell> drawing;
    if (board.rules().size() > Solver::maxSize || position.freeCount() > mostCellsToSolve) {
        searchThreatsIfPromising(*state_, deepening, effort, limits.depth);
    } else {
        drawing = provedDrawingMove(board, *state_, deepening, effort, limits.depth);
    }
    SearchProgress result;
    if (drawing) {
        result = {position.freeCount(), effort.nodes(), {{*drawing, 0, Verdict{}, {*drawing}}}};
    } else {
        effort.releaseUpTo(search::Effort::whole);
        deepening.run(1, limits.depth);
        result = ratings.now();
    }
    if (listener_) {
        listener_(result);
    }
    return {result.lines.front(), result.depth, result.nodes};
}

std::vector<RatedMove> Engine::bestMoves(const Board& board, int count, const Budget& budget,
                                         SearchLimits limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    search::RootMoves moves = search::rootMovesOf(state_->position, board);
    if (limits.fillRows) {
        search::addMovesThatMissTheWin(state_->position, moves);
    }
    Random unused(0);
    search::Deepening deepening(*state_, effort, moves, unused, 0);
    const search::Ratings ratings(*state_, moves, deepening, effort, count, limits.fillRows);
    if (listener_) {
        deepening.setListener([&] { listener_(ratings.now()); });
    }
    if (limits.shortenWins) {
        deepening.runToFastestWins(count, limits.depth);
    } else {
        deepening.run(count, limits.depth);
    }
    SearchProgress result = ratings.now();
    if (listener_) {
        listener_(result);
    }
    return std::move(result.lines);
}

std::size_t Engine::tableBytes() const {
    return state_ ? state_->table.bytes() : 0;
}

} // namespace tictactoe
