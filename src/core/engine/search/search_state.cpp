#include "core/engine/search/search_state.h"

#include "core/engine/search/spare_fours.h"

#include <algorithm>

namespace tictactoe::search {
namespace {

constexpr std::size_t mostQuietSpotsToKeep = 120;

std::unique_ptr<NetworkEvaluator> networkEvaluatorOf(const Position& position, const Setup& setup) {
    if (setup.network == nullptr) {
        return nullptr;
    }
    const Kernels* kernels = setup.kernels != nullptr ? setup.kernels : availableKernels().back();
    return std::make_unique<NetworkEvaluator>(position, *setup.network, *kernels);
}

// Every node would rate the cells around all scattered marks, and hardly ever choose one.
// Returns the most promising cell if there were so many.
std::optional<Cell> dropUnpromisingSpots(Position& position, const Prior& prior) {
    const Prior::View view = prior.view();
    std::vector<ScoredSpot> quiet;
    ScoredSpot best{noSpot, -infiniteScore};
    for (const Spot spot : position.activeSpots()) {
        best = view.of(spot) > best.score ? ScoredSpot{spot, view.of(spot)} : best;
        if (std::max(position.threat(spot, Mark::X), position.threat(spot, Mark::O)) <
            Threat::OpenThree) {
            quiet.push_back({spot, view.of(spot)});
        }
    }
    if (quiet.size() <= 2 * mostQuietSpotsToKeep) {
        return std::nullopt;
    }
    std::stable_sort(quiet.begin(), quiet.end(),
                     [](ScoredSpot left, ScoredSpot right) { return left.score > right.score; });
    std::vector<Spot> dropped;
    for (const ScoredSpot spot : std::span(quiet).subspan(mostQuietSpotsToKeep)) {
        dropped.push_back(spot.spot);
    }
    position.unlist(dropped);
    return position.cellOf(best.spot);
}

} // namespace

SearchState::SearchState(Rules rules, const Setup& setup, HashTable& sharedTable)
    : tuning(setup.tuning), position(rules), network(networkEvaluatorOf(position, setup)),
      evaluator(network ? nullptr : std::make_unique<Evaluator>(position, setup.weights)),
      prior(position, setup.weights), order(position, prior, network.get(), tuning),
      table(sharedTable) {}

void SearchState::load(const Board& board) {
    position.load(board);
    std::optional<Cell> fight;
    if (position.freeCount() > mostCellsToTryAll) {
        setSpareFoursAside(position);
        fight = dropUnpromisingSpots(position, prior);
    }
    resetEstimate(fight);
    order.forget();
}

void SearchState::loadWhole(const Board& board) {
    position.load(board);
    resetEstimate({});
}

void SearchState::resetEstimate(std::optional<Cell> fight) const {
    if (network) {
        network->reset(fight);
    } else {
        evaluator->reset();
    }
}

} // namespace tictactoe::search
