#pragma once

#include "core/engine/position/pattern.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::search {

// A pattern has seven features: its six pairs of shapes, and its threat.
inline constexpr int shapePairCount = shapeCount * (shapeCount + 1) / 2;
inline constexpr int featureCount = shapePairCount + threatCount;
using Features = std::array<int, 7>;

// By pattern number.
[[nodiscard]] std::vector<Features> featuresOfAllPatterns();

// The evaluation is a network with one layer. Its inputs are how often each feature occurs for
// each side, less how often it does on the empty board.
inline constexpr int unitCount = 16;
// The fixed-point 1 of a unit.
inline constexpr int unitScale = 1024;
// What a feature adds to each unit when its side is to move, then when it is waiting.
using UnitInputs = std::array<std::int16_t, std::size_t{2} * unitCount>;

// A move's prior is a sum of weights, in 64ths of the natural logarithm of its odds.
inline constexpr int priorScale = 64;
inline constexpr int nearnessReach = 4;
inline constexpr int nearnessCount = (nearnessReach + 1) * (nearnessReach + 2) / 2;

// Tells apart the ways two cells can lie within reach of each other, and is 0 beyond.
[[nodiscard]] int nearnessOf(int rows, int columns);

// Where each group of weights starts in a PriorWeights.
inline constexpr int priorOfOwnFeature = 0;
inline constexpr int priorOfRivalFeature = priorOfOwnFeature + featureCount;
inline constexpr int priorOfBothThreats = priorOfRivalFeature + featureCount;
inline constexpr int priorNearLastMove = priorOfBothThreats + threatCount * threatCount;
inline constexpr int priorNearOwnMove = priorNearLastMove + nearnessCount;
inline constexpr int priorWeightCount = priorNearOwnMove + nearnessCount;
using PriorWeights = std::array<std::int16_t, priorWeightCount>;

[[nodiscard]] constexpr int priorOfThreats(Threat own, Threat rival) {
    return priorOfBothThreats + static_cast<int>(own) * threatCount + static_cast<int>(rival);
}

struct Weights {
    std::array<UnitInputs, featureCount> inputs;
    std::array<std::int16_t, unitCount> biases;
    // Points for each 1 in a unit. The first unit may be negative; the others stop at 0.
    std::array<std::int16_t, unitCount> outputs;
    // For a free choice, then for the answer to an open three.
    std::array<PriorWeights, 2> priors;
};

// Worth that grows geometrically with a line's marks. Fitting starts from these.
[[nodiscard]] Weights plainWeights();

// For four and five in a row. Engines draw nearly every game of a longer line, which teaches
// nothing.
extern const Weights fittedWeights4;
extern const Weights fittedWeights5;

// The fitted weights where there are some, else the plain ones.
[[nodiscard]] Weights weightsFor(int lineLength);

} // namespace tictactoe::search
