#include "fit/network_pass.h"

#include <numeric>
#include <utility>

namespace tictactoe::fit {
namespace {

using namespace search;

// A label moves the value's loss far less than a choice moves the prior's.
constexpr float weightOfValue = 4;
constexpr float poolingShare = 1.0F / (1 << poolingBits);
constexpr float topActivation = float{largestActivation} / (1 << activationBits);

// Needs a value that is not negative.
template <int bits> float roundedDown(float value) {
    return static_cast<float>(static_cast<int>(value * (1 << bits))) / (1 << bits);
}

template <std::size_t count> float dotOf(const std::array<float, count>& left, const float* right) {
    return std::inner_product(left.begin(), left.end(), right, 0.0F);
}

template <std::size_t count>
void addScaled(float* sum, const std::array<float, count>& values, float scale) {
    for (std::size_t index = 0; index < count; ++index) {
        sum[index] += scale * values[index];
    }
}

// Written out with all loads first, since compilers leave the loop in scalar code.
template <std::size_t... index>
void addView(float* sum, const float* values, std::index_sequence<index...> /*indices*/) {
    const std::array added = {(sum[index] + values[index])...};
    ((sum[index] = added[index]), ...);
}

// The cell's own value, the sum of those beside it, and the sum of those at its corners.
template <typename Vector>
std::array<float, 3> ringsAround(const Vector* cell, int stride, int channel) {
    const Vector* above = cell - stride;
    const Vector* below = cell + stride;
    return {cell[0][channel],
            cell[-1][channel] + cell[1][channel] + above[0][channel] + below[0][channel],
            above[-1][channel] + above[1][channel] + below[-1][channel] + below[1][channel]};
}

} // namespace

void NetworkPass::begin(const NetworkInputs& emptyBoard) {
    const auto cells = static_cast<std::size_t>(emptyBoard.stride) * emptyBoard.stride;
    activations_.assign(cells, {});
    outputs_.assign(cells, {});
    slopes_.assign(cells, {});
    emptyPool_ = forwardCells(emptyBoard);
    emptyPoolSlope_ = {};
}

void NetworkPass::end(const NetworkInputs& emptyBoard) {
    static_cast<void>(forwardCells(emptyBoard));
    backwardCells(emptyBoard, emptyPoolSlope_);
}

NetworkPass::Vector NetworkPass::forwardCells(const NetworkInputs& inputs) {
    const auto* embeddings = model_.embeddings.data();
    for (const NetworkInputs::Site& site : inputs.sites) {
        Vector sums;
        for (int view = 0; view < 2; ++view) {
            const auto rows = site.rows[view];
            for (int channel = 0; channel < viewWidth; ++channel) {
                const auto row = [&](int index) { return embeddings[rows[index]][channel]; };
                sums[view * viewWidth + channel] =
                    row(0) + row(1) + row(2) + row(3) + row(4) + row(5);
            }
        }
        for (float& sum : sums) {
            sum = roundedDown<activationBits>(std::min(std::max(sum, 0.0F), topActivation));
        }
        activations_[site.cell] = sums;
    }
    const auto mixing = model_.mixing;
    Vector pool = {};
    for (const NetworkInputs::Site& site : inputs.sites) {
        Vector output;
        for (int channel = 0; channel < channelCount; ++channel) {
            const auto rings = ringsAround(&activations_[site.cell], inputs.stride, channel);
            const float mixture = rings[0] * mixing[0][channel] + rings[1] * mixing[1][channel] +
                                  rings[2] * mixing[2][channel] + mixing[3][channel];
            output[channel] = roundedDown<outputBits>(std::max(mixture, 0.0F));
            pool[channel] += output[channel];
        }
        outputs_[site.cell] = output;
    }
    return pool;
}

void NetworkPass::backwardCells(const NetworkInputs& inputs, const Vector& pooledSlope) {
    const auto setSlope = [&](int cell, float moveSlope) {
        Vector slope;
        for (int channel = 0; channel < channelCount; ++channel) {
            const float whole = pooledSlope[channel] + moveSlope * moveWeights_[channel];
            slope[channel] = outputs_[cell][channel] > 0 ? whole : 0;
        }
        slopes_[cell] = slope;
    };
    for (const NetworkInputs::Site& site : inputs.sites) {
        setSlope(site.cell, 0);
    }
    for (std::size_t index = 0; index < inputs.moves.size(); ++index) {
        setSlope(inputs.moves[index].cell, moveSlopes_[index]);
    }
    backwardMixing(inputs);
}

// The mixing is symmetric, so the slopes go back through the same rings.
void NetworkPass::backwardMixing(const NetworkInputs& inputs) {
    const auto mixing = model_.mixing;
    auto* gradients = model_.embeddingGradients.data();
    std::array<Vector, 4> mixingSlopes = {};
    for (const NetworkInputs::Site& site : inputs.sites) {
        Vector slope;
        for (int channel = 0; channel < channelCount; ++channel) {
            const auto rings = ringsAround(&slopes_[site.cell], inputs.stride, channel);
            const float activation = activations_[site.cell][channel];
            const float whole = rings[0] * mixing[0][channel] + rings[1] * mixing[1][channel] +
                                rings[2] * mixing[2][channel];
            slope[channel] = activation > 0 && activation < topActivation ? whole : 0;
            mixingSlopes[0][channel] += rings[0] * activation;
            mixingSlopes[1][channel] += rings[1] * activation;
            mixingSlopes[2][channel] += rings[2] * activation;
            mixingSlopes[3][channel] += rings[0];
        }
        for (std::size_t view = 0; view < 2; ++view) {
            for (const std::size_t row : site.rows[view]) {
                addView(gradients[row].data(), &slope[view * viewWidth],
                        std::make_index_sequence<viewWidth>());
            }
        }
    }
    for (int ring = 0; ring < 4; ++ring) {
        for (int channel = 0; channel < channelCount; ++channel) {
            model_.parameters
                .gradients[NetworkModel::mixingAt + ring * viewWidth + channel % viewWidth] +=
                mixingSlopes[ring][channel];
        }
    }
}

NetworkPass::Vector NetworkPass::forwardLayer(int start, const Vector& inputs,
                                              bool rectifies) const {
    const float* weights = &model_.parameters.values[start];
    Vector outputs = {};
    for (int input = 0; input < channelCount; ++input, weights += channelCount) {
        for (int output = 0; output < channelCount; ++output) {
            outputs[output] += inputs[input] * weights[output];
        }
    }
    for (int output = 0; output < channelCount; ++output) {
        const float level = outputs[output] + weights[output];
        outputs[output] = rectifies ? std::max(level, 0.0F) : level;
    }
    return outputs;
}

NetworkPass::Vector NetworkPass::backwardLayer(int start, const Vector& inputs,
                                               const Vector& slopes) {
    Vector inputSlopes;
    for (int input = 0; input < channelCount; ++input, start += channelCount) {
        inputSlopes[input] = dotOf(slopes, &model_.parameters.values[start]);
        addScaled(&model_.parameters.gradients[start], slopes, inputs[input]);
    }
    addScaled(&model_.parameters.gradients[start], slopes, 1);
    return inputSlopes;
}

void NetworkPass::measure(const NetworkSample& sample, const NetworkInputs& inputs,
                          NetworkLoss& loss) {
    const int head = model_.headAt(inputs.head);
    pooled_ = forwardCells(inputs);
    for (int channel = 0; channel < channelCount; ++channel) {
        pooled_[channel] = (pooled_[channel] - emptyPool_[channel]) * poolingShare;
    }
    first_ = forwardLayer(head + NetworkModel::firstLayerAt, pooled_, true);
    second_ = forwardLayer(head + NetworkModel::secondLayerAt, first_, true);
    moveWeights_ = forwardLayer(head + NetworkModel::priorLayerAt, first_, false);
    valueSlope_ = 0;
    if (sample.teachesValue) {
        const float* weights = &model_.parameters.values[head + NetworkModel::valueAt];
        const float logit = dotOf(second_, weights) + weights[channelCount];
        loss.value += std::log1p(std::exp(-std::abs(logit))) + std::max(logit, 0.0F) -
                      sample.winChance * logit;
        ++loss.valueCount;
        valueSlope_ = weightOfValue * (1 / (1 + std::exp(-logit)) - sample.winChance);
    }
    moveSlopes_.clear();
    if (!inputs.moves.empty()) {
        measureMoves(inputs, loss);
    }
}

void NetworkPass::measureMoves(const NetworkInputs& inputs, NetworkLoss& loss) {
    for (const NetworkInputs::Move& move : inputs.moves) {
        moveSlopes_.push_back(move.prior + dotOf(moveWeights_, outputs_[move.cell].data()));
    }
    const float highest = *std::ranges::max_element(moveSlopes_);
    float sum = 0;
    for (float& slope : moveSlopes_) {
        slope = std::exp(std::max(slope - highest, -30.0F));
        sum += slope;
    }
    for (float& slope : moveSlopes_) {
        slope /= sum;
    }
    loss.prior -= std::log(moveSlopes_.front());
    ++loss.priorCount;
    moveSlopes_.front() -= 1;
}

void NetworkPass::learn(const NetworkInputs& inputs) {
    const int head = model_.headAt(inputs.head);
    const int value = head + NetworkModel::valueAt;
    addScaled(&model_.parameters.gradients[value], second_, valueSlope_);
    model_.parameters.gradients[value + channelCount] += valueSlope_;
    Vector secondSlope;
    for (int unit = 0; unit < channelCount; ++unit) {
        secondSlope[unit] =
            second_[unit] > 0 ? valueSlope_ * model_.parameters.values[value + unit] : 0;
    }
    Vector moveWeightSlope = {};
    for (std::size_t index = 0; index < inputs.moves.size(); ++index) {
        addScaled(moveWeightSlope.data(), outputs_[inputs.moves[index].cell], moveSlopes_[index]);
    }
    Vector firstSlope = backwardLayer(head + NetworkModel::secondLayerAt, first_, secondSlope);
    const Vector byMoves =
        backwardLayer(head + NetworkModel::priorLayerAt, first_, moveWeightSlope);
    for (int unit = 0; unit < channelCount; ++unit) {
        firstSlope[unit] = first_[unit] > 0 ? firstSlope[unit] + byMoves[unit] : 0;
    }
    Vector poolSlope = backwardLayer(head + NetworkModel::firstLayerAt, pooled_, firstSlope);
    for (int channel = 0; channel < channelCount; ++channel) {
        poolSlope[channel] *= poolingShare;
        emptyPoolSlope_[channel] -= poolSlope[channel];
    }
    backwardCells(inputs, poolSlope);
}

} // namespace tictactoe::fit
