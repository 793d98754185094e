#include "core/engine/position/score.h"
#include "fit/descent.h"
#include "fit/models.h"

namespace tictactoe::fit {
namespace {

using namespace search;

constexpr std::size_t inputCount = std::size_t{2} * featureCount;
constexpr std::size_t firstBias = inputCount * unitCount;
constexpr std::size_t firstOutput = firstBias + unitCount;

// The engine's Evaluator in floating point, with its gradients.
class EvaluationModel {
public:
    EvaluationModel(const std::vector<ValueSample>& samples, Random& random) {
        std::array<double, inputCount> sums = {};
        std::array<double, inputCount> squares = {};
        for (const ValueSample& sample : samples) {
            for (std::size_t input = 0; input < inputCount; ++input) {
                sums[input] += sample.counts[input];
                squares[input] += sample.counts[input] * sample.counts[input];
            }
        }
        // Some features occur hundreds of times and others once, so each gets its own pace.
        const auto count = static_cast<double>(samples.size());
        for (std::size_t index = 0; index < firstBias; ++index) {
            const double mean = sums[index / unitCount] / count;
            const double variance = squares[index / unitCount] / count - mean * mean;
            const auto pace = static_cast<float>(1 / std::sqrt(1 + variance));
            means_[index / unitCount] = static_cast<float>(mean);
            parameters_.paces[index] = pace;
            parameters_.values[index] = pace * static_cast<float>(random.below(201) - 100) / 3000;
        }
        for (std::size_t unit = 0; unit < unitCount; ++unit) {
            parameters_.values[firstOutput + unit] = unit % 2 == 0 ? 0.3F : -0.3F;
        }
        step(0);
    }

    float loss(const ValueSample& sample) {
        Units levels = {};
        std::copy_n(&rounded_[firstBias], unitCount, levels.begin());
        usedCount_ = 0;
        for (std::size_t input = 0; input < inputCount; ++input) {
            used_[usedCount_] = input;
            usedCount_ += static_cast<std::size_t>(sample.counts[input] != 0);
        }
        for (const std::size_t input : usedInputs()) {
            for (std::size_t unit = 0; unit < unitCount; ++unit) {
                levels[unit] +=
                    static_cast<float>(sample.counts[input]) * rounded_[input * unitCount + unit];
            }
        }
        float logit = 0;
        for (std::size_t unit = 0; unit < unitCount; ++unit) {
            levels_[unit] = unit == 0 ? levels[unit] : std::max(levels[unit], 0.F);
            logit += levels_[unit] * parameters_.values[firstOutput + unit];
        }
        logit = std::clamp(logit, -30.F, 30.F);
        chance_ = 1 / (1 + std::exp(-logit));
        return (1 - sample.winChance) * logit - std::log(chance_);
    }

    float learn(const ValueSample& sample) {
        const float result = loss(sample);
        const float error = chance_ - sample.winChance;
        Units blame = {};
        for (std::size_t unit = 0; unit < unitCount; ++unit) {
            const bool isOn = unit == 0 || levels_[unit] > 0;
            blame[unit] = isOn ? error * parameters_.values[firstOutput + unit] : 0;
            parameters_.gradients[firstOutput + unit] += error * levels_[unit];
            parameters_.gradients[firstBias + unit] += blame[unit];
        }
        for (const std::size_t input : usedInputs()) {
            const auto count = static_cast<float>(sample.counts[input]);
            for (std::size_t unit = 0; unit < unitCount; ++unit) {
                parameters_.gradients[input * unitCount + unit] += count * blame[unit];
            }
        }
        return result;
    }

    void step(float rate) {
        for (std::size_t index = 0; index < firstBias; ++index) {
            parameters_.gradients[index] -=
                means_[index / unitCount] * parameters_.gradients[firstBias + index % unitCount];
        }
        parameters_.step(rate);
        std::copy_n(&parameters_.values[firstBias], unitCount, &rounded_[firstBias]);
        for (std::size_t index = 0; index < firstBias; ++index) {
            rounded_[index] = static_cast<float>(fixedAt(index)) / unitScale;
            rounded_[firstBias + index % unitCount] -= means_[index / unitCount] * rounded_[index];
        }
    }

    void copyTo(Weights& weights) const {
        for (std::size_t unit = 0; unit < unitCount; ++unit) {
            for (std::size_t input = 0; input < inputCount; ++input) {
                weights.inputs[input % featureCount][input / featureCount * unitCount + unit] =
                    fixedAt(input * unitCount + unit);
            }
            weights.biases[unit] = toFixedPoint(rounded_[firstBias + unit], unitScale);
            weights.outputs[unit] =
                toFixedPoint(parameters_.values[firstOutput + unit], pointsPerLogit);
        }
    }

private:
    using Units = std::array<float, unitCount>;

    [[nodiscard]] std::int16_t fixedAt(std::size_t index) const {
        return toFixedPoint(parameters_.values[index], unitScale);
    }
    [[nodiscard]] std::span<const std::size_t> usedInputs() const {
        return std::span(used_).first(usedCount_);
    }

    Parameters parameters_{firstOutput + unitCount};
    // Inputs are measured from their means, without which many units get stuck at 0.
    std::array<float, inputCount> means_ = {};
    // The weights as the engine will hold them, so that the fit makes up for the rounding.
    std::vector<float> rounded_ = std::vector<float>(firstOutput);
    // What the latest sample gave.
    std::array<std::size_t, inputCount> used_ = {};
    std::size_t usedCount_ = 0;
    Units levels_ = {};
    float chance_ = 0;
};

} // namespace

void fitEvaluation(const std::vector<ValueSample>& samples, int epochs, Random& random,
                   Weights& weights) {
    EvaluationModel model(samples, random);
    descend(model, samples, {.epochs = epochs, .batchSize = 256, .firstRate = 0.002F}, random);
    model.copyTo(weights);
}

} // namespace tictactoe::fit
