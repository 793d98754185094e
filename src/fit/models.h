#pragma once

#include "fit/samples.h"

namespace tictactoe::fit {

// Sets the inputs, biases and outputs so that the evaluation predicts the samples' chances.
void fitEvaluation(const std::vector<ValueSample>& samples, int epochs, Random& random,
                   search::Weights& weights);

// The prior under which the chosen moves are the most likely.
[[nodiscard]] search::PriorWeights fitPrior(const std::vector<ChoiceSample>& samples, int epochs,
                                            Random& random);

} // namespace tictactoe::fit
