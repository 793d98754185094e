#pragma once

#include "core/engine/position/weights.h"
#include "core/engine/search/tuning.h"
#include "tictactoe/rules.h"

namespace tictactoe::search {

struct Kernels;
struct Network;

// All the numbers that an engine plays by.
struct Setup {
    Weights weights = {};
    Tuning tuning = {};
    // With one, it gives the estimates and adds to the priors.
    const Network* network = nullptr;
    // Null for the fastest.
    const Kernels* kernels = nullptr;
};

// The built-in numbers. Only five in a row has a network.
[[nodiscard]] Setup setupFor(Rules rules, bool wantsNetwork);

} // namespace tictactoe::search
