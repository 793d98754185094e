#include "fit/descent.h"
#include "fit/models.h"

namespace tictactoe::fit {
namespace {

using namespace search;

// The engine's Prior in floating point, as a softmax over a position's moves.
class PriorModel {
public:
    float loss(const ChoiceSample& choice) {
        chances_.clear();
        float total = 0;
        for (const MoveSample& move : choice) {
            float logit = sums_[0][move.own.number()] + sums_[1][move.rival.number()];
            for (const int index : directWeightsOf(move)) {
                logit += parameters_.values[index];
            }
            total += chances_.emplace_back(std::exp(logit));
        }
        for (float& chance : chances_) {
            chance /= total;
        }
        return -std::log(chances_.front());
    }

    float learn(const ChoiceSample& choice) {
        const float result = loss(choice);
        chances_.front() -= 1;
        for (std::size_t rank = 0; rank < choice.size(); ++rank) {
            sumGradients_[0][choice[rank].own.number()] += chances_[rank];
            sumGradients_[1][choice[rank].rival.number()] += chances_[rank];
            for (const int index : directWeightsOf(choice[rank])) {
                parameters_.gradients[index] += chances_[rank];
            }
        }
        return result;
    }

    void step(float rate) {
        forEachFeature([&](int side, int pattern, int weight) {
            parameters_.gradients[weight] += sumGradients_[side][pattern];
        });
        parameters_.step(rate);
        sums_ = {};
        sumGradients_ = {};
        forEachFeature([&](int side, int pattern, int weight) {
            sums_[side][pattern] += parameters_.values[weight];
        });
    }

    [[nodiscard]] PriorWeights weights() const {
        PriorWeights result = {};
        std::ranges::transform(parameters_.values, result.begin(),
                               [](float value) { return toFixedPoint(value, priorScale); });
        return result;
    }

private:
    using ByPattern = std::array<std::array<float, Pattern::count>, 2>;

    static std::array<int, 3> directWeightsOf(const MoveSample& move) {
        return {priorOfThreats(move.own.threat(), move.rival.threat()),
                priorNearLastMove + move.nearLastMove, priorNearOwnMove + move.nearOwnMove};
    }

    template <typename Visit> void forEachFeature(Visit&& visit) const {
        for (int pattern = 0; pattern < Pattern::count; ++pattern) {
            for (const int feature : features_[pattern]) {
                visit(0, pattern, priorOfOwnFeature + feature);
                visit(1, pattern, priorOfRivalFeature + feature);
            }
        }
    }

    std::vector<Features> features_ = featuresOfAllPatterns();
    Parameters parameters_{priorWeightCount};
    // The weights of each pattern's features, added up: the mover's, then the other side's.
    ByPattern sums_ = {};
    ByPattern sumGradients_ = {};
    std::vector<float> chances_;
};

} // namespace

PriorWeights fitPrior(const std::vector<ChoiceSample>& samples, int epochs, Random& random) {
    PriorModel model;
    descend(model, samples, {.epochs = epochs, .batchSize = 512, .firstRate = 0.02F}, random);
    return model.weights();
}

} // namespace tictactoe::fit
