#include "core/engine/search/prior.h"

namespace tictactoe::search {
namespace {

// The weights for nearness that start at `first`, by the offset between two spots.
std::vector<std::int16_t> nearnessByOffset(const Position& position, const PriorWeights& weights,
                                           int first) {
    std::vector<std::int16_t> table(2 * static_cast<std::size_t>(position.spotCount()),
                                    weights[first]);
    const int rowStep = position.stepOf(static_cast<int>(Direction::Column));
    for (int rows = -nearnessReach; rows <= nearnessReach; ++rows) {
        for (int columns = -nearnessReach; columns <= nearnessReach; ++columns) {
            table[position.spotCount() + rows * rowStep + columns] =
                weights[first + nearnessOf(rows, columns)];
        }
    }
    return table;
}

std::int16_t sumOfFeatures(const Features& features, const PriorWeights& weights, int first) {
    int sum = 0;
    for (const int feature : features) {
        sum += weights[first + feature];
    }
    return static_cast<std::int16_t>(sum);
}

} // namespace

Prior::Prior(const Position& position, const Weights& weights)
    : position_(position), tables_{{weights.priors[0]}, {weights.priors[1]}} {
    const std::vector<Features> features = featuresOfAllPatterns();
    for (Tables& tables : tables_) {
        for (int number = 0; number < Pattern::count; ++number) {
            tables.own[number] = sumOfFeatures(features[number], tables.weights, priorOfOwnFeature);
            tables.rival[number] =
                sumOfFeatures(features[number], tables.weights, priorOfRivalFeature);
        }
        tables.nearness = {nearnessByOffset(position, tables.weights, priorNearLastMove),
                           nearnessByOffset(position, tables.weights, priorNearOwnMove)};
    }
}

} // namespace tictactoe::search
