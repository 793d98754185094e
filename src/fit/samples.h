#pragma once

#include "fit/self_play.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::fit {

struct ValueSample {
    // The inputs of the evaluation: the mover's features, then the other side's.
    std::array<std::int16_t, std::size_t{2}* search::featureCount> counts = {};
    float winChance = 0;
};

struct MoveSample {
    search::Pattern own;
    search::Pattern rival;
    std::uint8_t nearLastMove = 0;
    std::uint8_t nearOwnMove = 0;
};

// The moves of one position, with the one that the search chose first.
using ChoiceSample = std::vector<MoveSample>;

struct Samples {
    std::vector<ValueSample> values;
    // In the order of Weights::priors.
    std::array<std::vector<ChoiceSample>, 2> choices;
};

// Each position's chance for the side to move. A careless move cuts off what follows it.
[[nodiscard]] std::vector<double> labelsOf(const RecordedGame& game);

[[nodiscard]] Samples samplesOf(const std::vector<RecordedGame>& games);

} // namespace tictactoe::fit
