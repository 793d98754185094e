#pragma once

#include "core/engine/search/solver.h"
#include "tictactoe/scoreboard.h"

#include <optional>
#include <span>

namespace tictactoe {

struct RivalAdvice {
    Rival rival;
    bool isStronger = false;
    // How many games in a row were won, or lost.
    int run = 0;

    friend bool operator==(const RivalAdvice&, const RivalAdvice&) = default;
};

// From the person's results against one rival, oldest first. It advises the next opponent up or
// down after five wins or five losses in a row, and again after every further five.
[[nodiscard]] std::optional<RivalAdvice> adviseRival(const Rival& rival,
                                                     std::span<const Result> results);

} // namespace tictactoe
