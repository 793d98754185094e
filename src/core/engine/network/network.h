#pragma once

#include "core/engine/network/network_weights.h"
#include "tictactoe/rules.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tictactoe::search {

// X's view of a cell, then O's.
struct alignas(64) Channels {
    std::array<std::int16_t, channelCount> values = {};

    friend bool operator==(const Channels&, const Channels&) = default;
};

struct Layer {
    // For each pair of inputs, their two weights for each output in turn.
    alignas(64) std::array<std::int16_t, std::size_t{channelCount}* channelCount> weights = {};
    Channels biases;
};

// Unlike the stored one, it takes and gives X's view first.
struct Head {
    Layer first;
    Layer second;
    Layer prior;
    Channels value;
    int valueBias = 0;
};

// Needs networkWeightCount numbers.
[[nodiscard]] std::unique_ptr<NetworkWeights> weightsOf(std::span<const std::uint16_t> stored);

// The weights, laid out for the search. It never changes, so threads share it.
struct Network {
    // Needs networkWeightCount numbers.
    explicit Network(std::span<const std::uint16_t> stored);

    // By the Content of a taken cell.
    std::array<Channels, 4> marks;
    std::array<Channels, 3> mixing;
    Channels mixingBias;
    std::array<Head, 2> heads;
    std::vector<std::uint16_t> lineNumbers;
    // Along rows and columns, then along diagonals.
    std::array<std::vector<Channels>, 2> lines;
    // By the number of X's pattern, and of O's.
    std::array<std::vector<Channels>, 2> patterns;
};

// Reads the rule's weights when first asked. Null unless the line has five marks.
[[nodiscard]] const Network* networkFor(Rules rules);

} // namespace tictactoe::search
