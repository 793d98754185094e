#include "core/engine/position/weights.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe::search {
namespace {

constexpr int unorderedPair(int larger, int smaller) {
    return larger * (larger + 1) / 2 + smaller;
}

// Each shape is in three of its cell's pairs, so it counts three times.
constexpr std::array<int, shapeCount> plainShapeWorth = {0, 1,  1,  1,  2,  3,  4,  7,
                                                         9, 10, 12, 24, 28, 28, 60, 60};
constexpr std::array<int, threatCount> plainThreatWorth = {0,   0, 0,  30,  0, 50,
                                                           160, 0, 70, 200, 0, 0};
constexpr int plainPointsPerUnit = 256;

Features featuresOf(const Shapes& shapes) {
    Features features = {};
    int count = 0;
    for (int first = 0; first < 4; ++first) {
        for (int second = first + 1; second < 4; ++second) {
            features[count++] =
                unorderedPair(static_cast<int>(shapes[first]), static_cast<int>(shapes[second]));
        }
    }
    features.back() = shapePairCount + static_cast<int>(threatOf(shapes));
    return features;
}

} // namespace

std::vector<Features> featuresOfAllPatterns() {
    const std::vector<Shapes> sets = allShapeSets();
    std::vector<Features> features(sets.size());
    std::transform(sets.begin(), sets.end(), features.begin(), featuresOf);
    return features;
}

int nearnessOf(int rows, int columns) {
    const int larger = std::max(std::abs(rows), std::abs(columns));
    const int smaller = std::min(std::abs(rows), std::abs(columns));
    return larger > nearnessReach ? 0 : unorderedPair(larger, smaller);
}

Weights plainWeights() {
    Weights weights = {};
    const auto set = [&](int feature, int worth) {
        // The side to move gets to use its lines first.
        weights.inputs[feature][0] = static_cast<std::int16_t>(worth + worth / 3);
        weights.inputs[feature][unitCount] = static_cast<std::int16_t>(-worth);
        for (PriorWeights& prior : weights.priors) {
            prior[priorOfOwnFeature + feature] = static_cast<std::int16_t>(worth + worth / 3);
            prior[priorOfRivalFeature + feature] = static_cast<std::int16_t>(worth);
        }
    };
    for (int first = 0; first < shapeCount; ++first) {
        for (int second = 0; second <= first; ++second) {
            set(unorderedPair(first, second), plainShapeWorth[first] + plainShapeWorth[second]);
        }
    }
    for (int threat = 0; threat < threatCount; ++threat) {
        set(shapePairCount + threat, plainThreatWorth[threat]);
    }
    weights.outputs[0] = plainPointsPerUnit;
    return weights;
}

Weights weightsFor(int lineLength) {
    if (lineLength == 4) {
        return fittedWeights4;
    }
    return lineLength == 5 ? fittedWeights5 : plainWeights();
}

} // namespace tictactoe::search
