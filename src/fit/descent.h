#pragma once

#include "tictactoe/player.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

namespace tictactoe::fit {

// Numbers that are being fitted, by the Adam method.
class Parameters {
public:
    explicit Parameters(std::size_t count)
        : values(count), gradients(count), paces(count, 1), means_(count), squares_(count) {}

    // Moves each value against its gradient, then clears the gradients.
    void step(float rate) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            // The offset keeps idle averages out of the slow denormal range.
            const float gradient = gradients[index] + 1e-12F;
            means_[index] += 0.1F * (gradient - means_[index]);
            squares_[index] += 0.002F * (gradient * gradient - squares_[index]);
            values[index] -=
                rate * (paces[index] * means_[index] / (std::sqrt(squares_[index]) + rareGradient) +
                        decay * values[index]);
            gradients[index] = 0;
        }
    }

    std::vector<float> values;
    std::vector<float> gradients;
    // How fast each value may move.
    std::vector<float> paces;

private:
    // These two keep the weights of features that are hardly ever seen near zero.
    static constexpr float rareGradient = 0.01F;
    static constexpr float decay = 0.01F;

    std::vector<float> means_;
    std::vector<float> squares_;
};

[[nodiscard]] inline std::int16_t toFixedPoint(float value, int scale) {
    return static_cast<std::int16_t>(
        std::lround(std::clamp(value * static_cast<float>(scale), -32000.F, 32000.F)));
}

struct Schedule {
    int epochs = 0;
    std::size_t batchSize = 0;
    // It falls to zero along a straight line.
    float firstRate = 0;
};

// Fits a model to all but a twentieth of the samples, and logs its loss on both parts. A model has
// loss(sample), learn(sample), which also adds to its gradients, and step(rate).
template <typename Model, typename Sample>
void descend(Model& model, const std::vector<Sample>& samples, Schedule schedule, Random& random) {
    const std::size_t heldOut = samples.size() / 20;
    std::vector<std::size_t> order(samples.size() - heldOut);
    std::iota(order.begin(), order.end(), 0);
    const double total = static_cast<double>(order.size()) * schedule.epochs;
    double seen = 0;
    double fittedLoss = 0;
    for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
        fittedLoss = 0;
        for (std::size_t index = 0; index < order.size(); ++index) {
            std::swap(order[index], order[index + random.next() % (order.size() - index)]);
            fittedLoss += model.learn(samples[order[index]]);
            ++seen;
            if ((index + 1) % schedule.batchSize == 0) {
                model.step(schedule.firstRate * static_cast<float>(1 - seen / total));
            }
        }
    }
    double heldOutLoss = 0;
    for (std::size_t index = order.size(); index < samples.size(); ++index) {
        heldOutLoss += model.loss(samples[index]);
    }
    std::cerr << samples.size() << " samples, loss "
              << fittedLoss / static_cast<double>(order.size()) << ", held out "
              << heldOutLoss / static_cast<double>(heldOut) << '\n';
}

} // namespace tictactoe::fit
