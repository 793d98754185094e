#include "fit/network_model.h"

#include <map>
#include <span>
#include <utility>

namespace tictactoe::fit {
namespace {

using namespace search;

// The rows among the parameters: for a line in one kind of direction, for it in both kinds, for
// its two shapes, for the features of patterns, and for marks.
constexpr int firstSharedLineRow = 2 * linePatternCount;
constexpr int firstShapesRow = firstSharedLineRow + linePatternCount;
constexpr int firstFeatureRow = firstShapesRow + 2 * shapeCount * shapeCount;
constexpr int firstOwnMarkRow = firstFeatureRow + 2 * featureCount;
constexpr int parameterRowCount = firstOwnMarkRow + 2;

// A cell adds up 26 rows at most, which must stay within 16 bits.
constexpr float largestInRow = 1.1F;

constexpr int startOfRow(int row) {
    return NetworkModel::rowsAt + row * viewWidth;
}

int shapesOfLine(unsigned key) {
    std::array<Content, 2 * linePatternReach + 1> lane = {};
    for (int number = 0; number < 2 * linePatternReach; ++number) {
        lane[number + number / linePatternReach] =
            static_cast<Content>((key >> number & 1U) | (key >> (8 + number) & 1U) << 1U);
    }
    int both = 0;
    for (const Mark mark : {Mark::X, Mark::O}) {
        std::array<Shape, lane.size()> shapes = {};
        findShapes(lane, Rules::make(15, 5).value(), mark, shapes);
        both = both * shapeCount + static_cast<int>(shapes[linePatternReach]);
    }
    return both;
}

template <std::size_t count>
void roundInto(std::array<std::int16_t, count>& fixed, const float* values, int bits) {
    for (std::size_t index = 0; index < count; ++index) {
        fixed[index] = static_cast<std::int16_t>(std::lround(std::ldexp(values[index], bits)));
    }
}

void roundLayer(LayerWeights& layer, const float* values) {
    for (auto& weights : layer.weights) {
        roundInto(weights, values, headWeightBits);
        values += channelCount;
    }
    roundInto(layer.biases, values, headBits);
}

template <std::size_t count>
void readFrom(const std::array<std::int16_t, count>& fixed, float* values, int bits) {
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = std::ldexp(static_cast<float>(fixed[index]), -bits);
    }
}

void readLayer(const LayerWeights& layer, float* values) {
    for (const auto& weights : layer.weights) {
        readFrom(weights, values, headWeightBits);
        values += channelCount;
    }
    readFrom(layer.biases, values, headBits);
}

} // namespace

NetworkModel::NetworkModel(Random& random)
    : parameters(startOfRow(parameterRowCount)), embeddings(NetworkInputs::rowCount),
      embeddingGradients(embeddings.size()) {
    addLineSums();
    for (int kind = 0; kind < 2; ++kind) {
        for (const Features& features : featuresOfAllPatterns()) {
            std::vector<int>& sum = sums_.emplace_back();
            for (const int feature : features) {
                sum.push_back(startOfRow(firstFeatureRow + kind * featureCount + feature));
            }
        }
    }
    sums_.push_back({startOfRow(firstOwnMarkRow)});
    sums_.push_back({startOfRow(firstOwnMarkRow + 1)});

    const auto scatter = [&](int first, int end, float middle, float spread) {
        for (int index = first; index < end; ++index) {
            parameters.values[index] =
                middle + spread * static_cast<float>(random.below(2001) - 1000) / 1000;
        }
    };
    scatter(0, headSize, 0, 0.25F);
    scatter(priorLayerAt, valueAt, 0, 0.05F);
    scatter(mixingAt, mixingAt + width, 0.6F, 0.3F);
    scatter(mixingAt + width, mixingAt + 3 * width, 0, 0.2F);
    scatter(startOfRow(firstShapesRow), startOfRow(parameterRowCount), 0.015F, 0.06F);
    std::fill(parameters.paces.begin() + rowsAt,
              parameters.paces.begin() + startOfRow(firstSharedLineRow), 0.15F);
    std::fill(parameters.paces.begin() + startOfRow(firstSharedLineRow), parameters.paces.end(),
              0.5F);
}

void NetworkModel::addLineSums() {
    const LinePatterns lines;
    for (int kind = 0; kind < 2; ++kind) {
        for (int number = 0; number < linePatternCount; ++number) {
            sums_.push_back({startOfRow(kind * linePatternCount + number),
                             startOfRow(firstSharedLineRow + number),
                             startOfRow(firstShapesRow + kind * shapeCount * shapeCount +
                                        shapesOfLine(lines.keyByNumber[number]))});
        }
    }
}

void NetworkModel::startFrom(const NetworkWeights& weights) {
    const auto at = [&](int index) { return &parameters.values[index]; };
    startLinesFrom(weights);
    for (int kind = 0; kind < 2; ++kind) {
        for (int feature = 0; feature < featureCount; ++feature) {
            readFrom(weights.features[kind][feature],
                     at(startOfRow(firstFeatureRow + kind * featureCount + feature)),
                     embeddingBits);
        }
        readFrom(weights.marks[kind], at(startOfRow(firstOwnMarkRow + kind)), embeddingBits);
    }
    const HeadWeights& head = weights.heads[0];
    readLayer(head.first, at(firstLayerAt));
    readLayer(head.second, at(secondLayerAt));
    readLayer(head.prior, at(priorLayerAt));
    readFrom(head.value, at(valueAt), headWeightBits);
    readFrom(std::array{head.valueBias}, at(valueAt + channels), headBits);
    for (int ring = 0; ring < 3; ++ring) {
        readFrom(weights.mixing[ring], at(mixingAt + ring * width), mixingBits);
    }
    readFrom(weights.mixingBias, at(mixingAt + 3 * width), mixingBits + activationBits);
}

// Only each line's sum is stored. The most shared row takes the mean of its lines, and so on down.
void NetworkModel::startLinesFrom(const NetworkWeights& weights) {
    std::vector<Floats<width>> rests(std::size_t{2} * linePatternCount);
    for (std::size_t line = 0; line < rests.size(); ++line) {
        readFrom(weights.lines[line / linePatternCount][line % linePatternCount],
                 rests[line].data(), embeddingBits);
    }
    std::fill(&parameters.values[rowsAt], &parameters.values[startOfRow(firstFeatureRow)], 0.0F);
    for (const int part : {2, 1, 0}) {
        std::map<int, float> sharers;
        for (std::size_t line = 0; line < rests.size(); ++line) {
            ++sharers[sums_[line][part]];
        }
        for (std::size_t line = 0; line < rests.size(); ++line) {
            const int start = sums_[line][part];
            for (int channel = 0; channel < width; ++channel) {
                parameters.values[start + channel] += rests[line][channel] / sharers[start];
            }
        }
        for (std::size_t line = 0; line < rests.size(); ++line) {
            for (int channel = 0; channel < width; ++channel) {
                rests[line][channel] -= parameters.values[sums_[line][part] + channel];
            }
        }
    }
}

void NetworkModel::separateHeads() {
    std::copy_n(parameters.values.begin(), headSize, parameters.values.begin() + headSize);
    headsAreApart_ = true;
}

void NetworkModel::prepare() {
    for (std::size_t row = 0; row < sums_.size(); ++row) {
        Floats<width> sum = {};
        for (const int start : sums_[row]) {
            for (int channel = 0; channel < width; ++channel) {
                sum[channel] += parameters.values[start + channel];
            }
        }
        embeddings[row] = sum;
    }
    for (int ring = 0; ring < 4; ++ring) {
        const int bits = ring < 3 ? mixingBits : mixingBits + activationBits;
        for (int channel = 0; channel < channels; ++channel) {
            const float value = parameters.values[mixingAt + ring * width + channel % width];
            mixing[ring][channel] = std::ldexp(std::round(std::ldexp(value, bits)), -bits);
        }
    }
}

void NetworkModel::step(float rate) {
    for (std::size_t row = 0; row < sums_.size(); ++row) {
        const Floats<width> gradient = std::exchange(embeddingGradients[row], {});
        for (const int start : sums_[row]) {
            for (int channel = 0; channel < width; ++channel) {
                parameters.gradients[start + channel] += gradient[channel];
            }
        }
    }
    parameters.step(rate);
    keepWithinIntegers();
}

void NetworkModel::keepWithinIntegers() {
    const std::span values(parameters.values);
    const float largestWeight = std::ldexp(float{largestHeadWeight}, -headWeightBits);
    for (float& value : values.first(mixingAt)) {
        value = std::clamp(value, -largestWeight, largestWeight);
    }
    for (float& value : values.subspan(rowsAt)) {
        value = std::clamp(value, -largestInRow, largestInRow);
    }
    // A mixture must stay within ±8, with activations below 2 and room for rounding.
    constexpr float largestMixture = 7.8F;
    constexpr std::array<float, 4> mostInputs = {2, 8, 8, 1};
    for (int channel = 0; channel < width; ++channel) {
        std::array<float, 2> extremes = {};
        for (int ring = 0; ring < 4; ++ring) {
            const float most = mostInputs[ring] * values[mixingAt + ring * width + channel];
            extremes[most < 0 ? 0 : 1] += std::abs(most);
        }
        const float excess = std::max({extremes[0], extremes[1], largestMixture}) / largestMixture;
        for (int ring = 0; ring < 4; ++ring) {
            values[mixingAt + ring * width + channel] /= excess;
        }
    }
}

std::unique_ptr<NetworkWeights> NetworkModel::rounded() const {
    auto weights = std::make_unique<NetworkWeights>();
    const auto at = [&](int index) { return &parameters.values[index]; };
    for (int kind = 0; kind < 2; ++kind) {
        for (int number = 0; number < linePatternCount; ++number) {
            const std::size_t row = kind * linePatternCount + number;
            roundInto(weights->lines[kind][number], embeddings[row].data(), embeddingBits);
        }
        for (int feature = 0; feature < featureCount; ++feature) {
            roundInto(weights->features[kind][feature],
                      at(startOfRow(firstFeatureRow + kind * featureCount + feature)),
                      embeddingBits);
        }
        roundInto(weights->marks[kind], at(startOfRow(firstOwnMarkRow + kind)), embeddingBits);
        HeadWeights& head = weights->heads[kind];
        roundLayer(head.first, at(headAt(kind) + firstLayerAt));
        roundLayer(head.second, at(headAt(kind) + secondLayerAt));
        roundLayer(head.prior, at(headAt(kind) + priorLayerAt));
        roundInto(head.value, at(headAt(kind) + valueAt), headWeightBits);
        head.valueBias = static_cast<std::int16_t>(
            std::lround(std::ldexp(*at(headAt(kind) + valueAt + channels), headBits)));
    }
    for (int ring = 0; ring < 3; ++ring) {
        roundInto(weights->mixing[ring], mixing[ring].data(), mixingBits);
    }
    roundInto(weights->mixingBias, mixing[3].data(), mixingBits + activationBits);
    return weights;
}

} // namespace tictactoe::fit
