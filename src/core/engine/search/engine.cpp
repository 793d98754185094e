#include "core/engine/search/engine.h"

#include "core/engine/search/deepening.h"
#include "core/engine/search/helpers.h"
#include "core/engine/search/memory_plan.h"
#include "core/engine/search/ratings.h"
#include "core/engine/search/threat_search.h"
#include "core/engine/search/variant_search.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tictactoe {
namespace {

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

// On a match clock, the search goes on to each of these eighths while its doubt is this high.
struct Allowance {
    int eighths;
    int leastDoubt;
};
constexpr std::array<Allowance, 5> allowances = {{{5, 0}, {8, 15}, {13, 60}, {20, 100}, {32, 150}}};

void searchWhileInDoubt(search::Deepening& deepening, search::Effort& effort, int depthLimit) {
    for (const Allowance allowance : allowances) {
        if (deepening.doubt() < allowance.leastDoubt) {
            return;
        }
        effort.releaseUpTo(allowance.eighths);
        deepening.run(1, depthLimit);
    }
}

} // namespace

struct Engine::Workspace {
    Workspace(Rules rules, const search::Setup& numbers)
        : setup(numbers), state(rules, setup, table) {}

    // There is nothing to share where the move is forced.
    [[nodiscard]] search::Helpers startHelpers(const Board& board, const search::RootMoves& moves,
                                               int lineCount, int depthLimit) {
        return {std::span(helpers).first(moves.spots.size() > 1 ? helpers.size() : 0),
                {board, moves, setup, table, lineCount, depthLimit}};
    }

    search::Setup setup;
    search::HashTable table;
    search::SearchState state;
    std::vector<std::unique_ptr<search::SearchState>> helpers;
};

double winChance(int score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / search::pointsPerLogit));
}

Engine::Engine(Judge judge) : judge_(judge) {}
Engine::Engine(const search::Setup& setup) : setup_(&setup) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

void Engine::prepare(const Board& board, const Budget& budget, std::uint64_t nodes) {
    const Rules rules = board.rules();
    if (!workspace_ || workspace_->state.position.rules() != rules) {
        workspace_.reset();
        workspace_ = std::make_unique<Workspace>(
            rules, setup_ != nullptr ? *setup_ : search::setupFor(rules, judge_ == Judge::Network));
    }
    const search::MemoryPlan plan = search::planMemory(budget, nodes);
    workspace_->helpers.resize(plan.threads - 1);
    workspace_->state.load(board);
    workspace_->table.prepare(plan.wantedTableBytes, plan.allowedTableBytes);
}

SearchReport Engine::search(const Board& board, Random& random, const Budget& budget,
                            const SearchLimits& limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    search::SearchState& state = workspace_->state;
    const search::Position& position = state.position;
    const search::RootMoves moves = search::rootMovesOf(position, board);
    if (moves.spots.size() == 1) {
        effort.allowOnly(workForForcedMove / (leastWorkPerNode + position.activeSpots().size()));
    }
    search::Deepening deepening(state, effort, moves, random, limits.noise);
    search::Helpers helpers = workspace_->startHelpers(board, moves, 1, limits.depth);
    const search::Ratings ratings(state, moves, deepening, effort, helpers, 1, limits);
    if (listener_) {
        deepening.setListener([&] { listener_(ratings.now()); });
    }
    std::optional<Cell> drawing;
    if (board.rules().size() > Solver::maxSize || position.freeCount() > mostCellsToSolve) {
        searchThreatsIfPromising(state, deepening, effort, limits.depth);
    } else {
        drawing = provedDrawingMove(board, state, deepening, effort, limits.depth);
    }
    SearchProgress result;
    if (drawing) {
        result = {position.freeCount(), effort.nodes(), {{*drawing, 0, Verdict{}, {*drawing}}}};
    } else {
        if (budget.longestTime > budget.time) {
            searchWhileInDoubt(deepening, effort, limits.depth);
        } else {
            effort.releaseUpTo(search::Effort::whole);
            deepening.run(1, limits.depth);
        }
        helpers.finish(deepening);
        result = ratings.now();
    }
    if (listener_) {
        listener_(result);
    }
    return {result.lines.front(), result.depth, result.nodes};
}

std::vector<RatedMove> Engine::bestMoves(const Board& board, int count, const Budget& budget,
                                         const SearchLimits& limits) {
    if (board.rules().isVariant()) {
        SearchProgress found =
            rateVariantMoves(board, count, budget, limits.depth == 0 ? 0 : limits.nodes);
        if (listener_) {
            listener_(found);
        }
        return std::move(found.lines);
    }
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    search::SearchState& state = workspace_->state;
    search::RootMoves moves = search::rootMovesOf(state.position, board);
    if (limits.fillRows) {
        search::addMovesThatMissTheWin(state.position, moves);
    }
    search::narrowRootMoves(state.position, board, limits, moves);
    Random unused(0);
    search::Deepening deepening(state, effort, moves, unused, 0);
    search::Helpers helpers = workspace_->startHelpers(board, moves, count, limits.depth);
    const search::Ratings ratings(state, moves, deepening, effort, helpers, count, limits);
    if (listener_) {
        deepening.setListener([&] { listener_(ratings.now()); });
    }
    if (limits.shortenWins) {
        deepening.runToFastestWins(count, limits.depth);
    } else {
        deepening.run(count, limits.depth);
    }
    helpers.finish(deepening);
    SearchProgress result = ratings.now();
    if (listener_) {
        listener_(result);
    }
    return std::move(result.lines);
}

std::size_t Engine::tableBytes() const {
    return workspace_ ? workspace_->table.bytes() : 0;
}

} // namespace tictactoe
