#include "core/search/engine.h"

#include "core/search/deepening.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
constexpr std::uint64_t largestTableBytes = 32 * mebibyte;
// The program itself, and the search's other tables on the largest board.
constexpr std::uint64_t bytesBesideTable = 10 * mebibyte;
constexpr std::uint64_t tableBytesPerNode = 8;
constexpr std::uint64_t mostNodesPerMillisecond = 4000;
// Enough to give a forced move a rough score.
constexpr std::uint64_t nodesForForcedMove = 200;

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
    return std::min(std::max(*budget.memoryBytes, bytesBesideTable) - bytesBesideTable,
                    largestTableBytes);
}

RatedMove ratingOf(const search::Position& position, const search::Deepening::Move& move) {
    RatedMove rated{position.cellOf(move.spot), move.score};
    if (std::abs(move.score) >= search::minProved) {
        rated.proof = Verdict{move.score > 0 ? Result::Win : Result::Loss,
                              search::provedWin - std::abs(move.score)};
    }
    return rated;
}

// The best move's rating stands for the position, which is not lost while moves remain untried.
RatedMove ratingOfBest(const search::Position& position, search::Deepening::Move move,
                       const search::RootMoves& moves) {
    if (!moves.complete) {
        move.score = search::withoutProofOfLoss(move.score);
    }
    return ratingOf(position, move);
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
    const search::RootMoves moves = search::rootMovesOf(workspace_->position, board);
    if (moves.spots.size() == 1) {
        effort.allowOnly(nodesForForcedMove);
    }
    search::Deepening deepening(*workspace_, effort, moves, random, limits.noise);
    deepening.run(1);
    return {ratingOfBest(workspace_->position, deepening.moves().front(), moves), deepening.depth(),
            effort.nodes()};
}

std::vector<RatedMove> Engine::bestMoves(const Board& board, int count, const Budget& budget,
                                         SearchLimits limits) {
    search::Effort effort(budget, limits.nodes);
    prepare(board, budget, limits.nodes);
    const search::RootMoves moves = search::rootMovesOf(workspace_->position, board);
    Random unused(0);
    search::Deepening deepening(*workspace_, effort, moves, unused, 0);
    deepening.run(count);
    std::vector<RatedMove> best;
    for (const auto& move : deepening.moves()) {
        if (static_cast<int>(best.size()) < count) {
            best.push_back(ratingOfBest(workspace_->position, move, moves));
        }
    }
    return best;
}

std::size_t Engine::tableBytes() const {
    return workspace_ ? workspace_->table.bytes() : 0;
}

} // namespace tictactoe
