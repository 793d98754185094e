#include "core/engine/network/network.h"

#include "core/embedded.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace tictactoe::search {
namespace {

Channels bothViews(const ViewWeights& ofX, const ViewWeights& ofO) {
    Channels both;
    std::copy(ofO.begin(), ofO.end(), std::copy(ofX.begin(), ofX.end(), both.values.begin()));
    return both;
}

ViewWeights embeddingOf(const Features& features,
                        const std::array<ViewWeights, featureCount>& weights) {
    ViewWeights sum = {};
    for (const int feature : features) {
        for (int channel = 0; channel < viewWidth; ++channel) {
            sum[channel] = static_cast<std::int16_t>(sum[channel] + weights[feature][channel]);
        }
    }
    return sum;
}

// A turn of viewWidth swaps the two views.
Layer layerOf(const LayerWeights& stored, int inputTurn, int outputTurn) {
    Layer layer;
    for (int output = 0; output < channelCount; ++output) {
        layer.biases.values[output] = stored.biases[output ^ outputTurn];
        for (int input = 0; input < channelCount; ++input) {
            layer.weights[(input / 2 * channelCount + output) * 2 + input % 2] =
                stored.weights[input ^ inputTurn][output ^ outputTurn];
        }
    }
    return layer;
}

template <const std::span<const std::uint16_t>& stored> const Network* readOnce() {
    static const Network network(stored);
    return &network;
}

} // namespace

std::unique_ptr<NetworkWeights> weightsOf(std::span<const std::uint16_t> stored) {
    if (stored.size() != networkWeightCount) {
        throw std::runtime_error("the network's weights have the wrong size");
    }
    auto weights = std::make_unique<NetworkWeights>();
    std::memcpy(weights.get(), stored.data(), stored.size_bytes());
    return weights;
}

Network::Network(std::span<const std::uint16_t> stored) {
    const auto weights = weightsOf(stored);
    marks[static_cast<int>(Content::X)] = bothViews(weights->marks[0], weights->marks[1]);
    marks[static_cast<int>(Content::O)] = bothViews(weights->marks[1], weights->marks[0]);
    for (std::size_t ring = 0; ring < mixing.size(); ++ring) {
        mixing[ring] = bothViews(weights->mixing[ring], weights->mixing[ring]);
    }
    mixingBias = bothViews(weights->mixingBias, weights->mixingBias);
    for (int side = 0; side < 2; ++side) {
        const HeadWeights& head = weights->heads[side];
        heads[side] = {layerOf(head.first, side * viewWidth, 0),
                       layerOf(head.second, 0, 0),
                       layerOf(head.prior, 0, side * viewWidth),
                       {head.value},
                       head.valueBias};
    }

    const LinePatterns numbering;
    lineNumbers = numbering.numberByKey;
    for (int kind = 0; kind < 2; ++kind) {
        lines[kind].reserve(linePatternCount);
        for (const unsigned key : numbering.keyByNumber) {
            lines[kind].push_back(
                bothViews(weights->lines[kind][lineNumbers[key]],
                          weights->lines[kind][lineNumbers[withSidesSwapped(key)]]));
        }
        patterns[kind].reserve(Pattern::count);
    }
    for (const Features& features : featuresOfAllPatterns()) {
        const ViewWeights own = embeddingOf(features, weights->features[0]);
        const ViewWeights rival = embeddingOf(features, weights->features[1]);
        patterns[0].push_back(bothViews(own, rival));
        patterns[1].push_back(bothViews(rival, own));
    }
}

const Network* networkFor(Rules rules) {
    if (rules.lineLength() != linePatternReach + 1) {
        return nullptr;
    }
    switch (rules.rule()) {
    case Rule::Freestyle:
        return readOnce<embedded::freestyleNetwork>();
    case Rule::Exact:
        return readOnce<embedded::exactNetwork>();
    case Rule::Renju:
        return readOnce<embedded::renjuNetwork>();
    case Rule::Caro:
    case Rule::CaroOverline:
        return readOnce<embedded::caroNetwork>();
    default:
        return nullptr;
    }
}

} // namespace tictactoe::search
