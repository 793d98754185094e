#pragma once

#include "fit/network_model.h"

#include <vector>

namespace tictactoe::fit {

// How badly the network did on some samples, as sums of cross-entropies.
struct NetworkLoss {
    double value = 0;
    double prior = 0;
    int valueCount = 0;
    int priorCount = 0;
};

// Runs positions through the model in floats, rounding the cells as the search does, and adds the
// gradients of their losses to it.
class NetworkPass {
public:
    explicit NetworkPass(NetworkModel& model) : model_(model) {}

    // A batch lies between these two, since every sample is measured against the empty board.
    void begin(const NetworkInputs& emptyBoard);
    void end(const NetworkInputs& emptyBoard);

    void measure(const NetworkSample& sample, const NetworkInputs& inputs, NetworkLoss& loss);
    // For the sample that was measured last.
    void learn(const NetworkInputs& inputs);

private:
    using Vector = NetworkModel::Floats<NetworkModel::channels>;

    [[nodiscard]] Vector forwardCells(const NetworkInputs& inputs);
    void backwardCells(const NetworkInputs& inputs, const Vector& pooledSlope);
    void backwardMixing(const NetworkInputs& inputs);
    [[nodiscard]] Vector forwardLayer(int start, const Vector& inputs, bool rectifies) const;
    [[nodiscard]] Vector backwardLayer(int start, const Vector& inputs, const Vector& slopes);
    void measureMoves(const NetworkInputs& inputs, NetworkLoss& loss);

    // A slope is the gradient of the loss.
    Vector emptyPool_ = {};
    Vector emptyPoolSlope_ = {};
    Vector pooled_ = {};
    Vector first_ = {};
    Vector second_ = {};
    Vector moveWeights_ = {};
    NetworkModel& model_;
    // By cell.
    std::vector<Vector> activations_;
    std::vector<Vector> outputs_;
    std::vector<Vector> slopes_;
    std::vector<float> moveSlopes_;
    float valueSlope_ = 0;
};

} // namespace tictactoe::fit
