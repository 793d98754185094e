#include "core/engine/network/network_evaluator.h"

#include "core/engine/position/score.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace tictactoe::search {
namespace {

constexpr int fightReach = 8;
// Further from the edges, all cells of the empty board are alike.
constexpr int edgeReach = Update::furthest + 1;
constexpr std::size_t estimateSlots = 1U << 15U;
constexpr std::uint64_t estimateMask = 0xffff;

} // namespace

NetworkEvaluator::NetworkEvaluator(const Position& position, const Network& network,
                                   const Kernels& kernels)
    : position_(position), kernels_(kernels), activations_(position.spotCount()),
      mixtures_(position.spotCount(), network.mixingBias),
      grid_{.network = &network,
            .sites = position.sites().data(),
            .activations = activations_.data(),
            .mixtures = mixtures_.data(),
            .stride = position.stepOf(static_cast<int>(Direction::Column)),
            .seesFurther = shapeReach(position.rules()) > linePatternReach},
      estimates_(estimateSlots) {
    emptyBoard_ = refreshWholeBoard();
    const int last = position.rules().size() - 1;
    for (int row = 0; row <= edgeReach; ++row) {
        for (int column = 0; column <= edgeReach; ++column) {
            const Spot spot = position.spotOf({std::min(row, last), std::min(column, last)});
            emptyCorner_.push_back(kernels_.pool(grid_, {spot, 1, 1}));
        }
    }
    stops_.assign(1, {.hash = position.hash()});
}

// The mixtures always follow from the activations, so any earlier state will do as a start.
Totals NetworkEvaluator::refreshWholeBoard() {
    const int size = position_.rules().size();
    std::vector<Spot> spots(size);
    std::vector<Channels> changes(size);
    for (int row = 0; row < size; ++row) {
        std::iota(spots.begin(), spots.end(), position_.spotOf({row, 0}));
        kernels_.refresh(grid_, spots, changes.data());
    }
    Totals totals = {};
    for (int row = 0; row < size; ++row) {
        const Channels sum = kernels_.pool(grid_, {position_.spotOf({row, 0}), 1, size});
        for (int channel = 0; channel < channelCount; ++channel) {
            totals[channel] += sum.values[channel];
        }
    }
    return totals;
}

Totals NetworkEvaluator::totalsAround(Cell fight) const {
    const int last = position_.rules().size() - 1;
    const auto fromEdge = [&](int place) { return std::min({place, last - place, edgeReach}); };
    Totals totals = {};
    for (int row = fight.row - fightReach; row <= fight.row + fightReach; ++row) {
        for (int column = fight.column - fightReach; column <= fight.column + fightReach;
             ++column) {
            if (!position_.rules().contains({row, column})) {
                continue;
            }
            const Channels now = kernels_.pool(grid_, {position_.spotOf({row, column}), 1, 1});
            const Channels& empty =
                emptyCorner_[fromEdge(row) * (edgeReach + 1) + fromEdge(column)];
            for (int channel = 0; channel < channelCount; ++channel) {
                totals[channel] += now.values[channel] - empty.values[channel];
            }
        }
    }
    return totals;
}

void NetworkEvaluator::reset(std::optional<Cell> fight) {
    stops_.assign(1, {refreshWholeBoard(), position_.hash()});
    for (int channel = 0; channel < channelCount; ++channel) {
        stops_[0].totals[channel] -= emptyBoard_[channel];
    }
    if (fight) {
        stops_[0].totals = totalsAround(*fight);
    }
    if (!std::exchange(countsAllMarks_, !fight) || fight) {
        std::fill(estimates_.begin(), estimates_.end(), 0);
    }
}

void NetworkEvaluator::describeMove(int ply, Update& update) const {
    const auto changes = position_.changesAt(ply);
    const Spot move = changes.front().spot;
    const auto isFurthest = [&](Spot spot) {
        const int distance = std::abs(spot - move);
        constexpr int cells = Update::furthest;
        return distance == cells || distance >= cells * (grid_.stride - 1);
    };
    int reach = linePatternReach + 1;
    int count = 0;
    for (const Position::Change& change : changes) {
        // Beyond a line pattern's reach only the shapes can change, and they seldom do.
        if (grid_.seesFurther && isFurthest(change.spot)) {
            if (change.before.patterns == change.after) {
                continue;
            }
            reach = Update::furthest + 1;
        }
        update.spots[count++] = change.spot;
    }
    update.spotCount = count;
    const Cell middle = position_.cellOf(move);
    const int last = position_.rules().size() - 1;
    const Cell corner{std::max(middle.row - reach, 0), std::max(middle.column - reach, 0)};
    update.area = {position_.spotOf(corner), std::min(middle.row + reach, last) - corner.row + 1,
                   std::min(middle.column + reach, last) - corner.column + 1};
}

// The spots are refreshed from the present sites, so the grid is true only after the last move.
void NetworkEvaluator::catchUp() {
    const int target = position_.ply();
    int applied = stops_.back().ply;
    while (stops_.back().ply > target ||
           stops_.back().hash != position_.hashAt(stops_.back().ply)) {
        stops_.pop_back();
    }
    while (applied > stops_.back().ply) {
        kernels_.revert(grid_, updates_[--applied]);
    }
    if (applied == target) {
        return;
    }
    if (target > static_cast<int>(updates_.size())) {
        updates_.resize(target);
    }
    stops_.push_back({stops_.back().totals, position_.hash(), target});
    for (; applied < target; ++applied) {
        describeMove(applied + 1, updates_[applied]);
        kernels_.apply(grid_, updates_[applied], stops_.back().totals);
    }
}

const Head& NetworkEvaluator::head() const {
    return grid_.network->heads[sideOf(position_.toMove())];
}

void NetworkEvaluator::prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(&estimates_[hash % estimateSlots]);
#endif
}

int NetworkEvaluator::estimate() {
    const std::uint64_t check = ~position_.hash() & ~estimateMask;
    std::uint64_t& known = estimates_[position_.hash() % estimateSlots];
    if ((known & ~estimateMask) != check) {
        catchUp();
        const int value = kernels_.value(head(), stops_.back().totals);
        known = check | static_cast<std::uint16_t>(std::clamp(value, -maxEstimate, maxEstimate));
    }
    return static_cast<std::int16_t>(known & estimateMask);
}

void NetworkEvaluator::addToPriors(std::span<const Spot> spots, std::int32_t* priors) {
    catchUp();
    kernels_.addToPriors(grid_, head(), stops_.back().totals, spots, priors);
}

} // namespace tictactoe::search
