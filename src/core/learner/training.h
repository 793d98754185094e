#pragma once

#include "core/learner/memory.h"
#include "tictactoe/player.h"

#include <functional>
#include <vector>

namespace tictactoe {

struct Training {
    // The memory that training began with, after it learned `games`.
    LearnerMemory memory;
    std::vector<Game> games = {};
    // Before the first game, and then after each tenth of them.
    std::vector<Checkpoint> curve = {};

    // For a memory that someone else may have changed since training began.
    void mergeInto(LearnerMemory& current) const;
};

// The Learner plays `gameCount` games against itself. `progress` is called after each game and each
// checkpoint. After Budget::stop, the result holds what was finished by then.
[[nodiscard]] Training train(LearnerMemory memory, int gameCount, Random& random,
                             const Budget& budget = {},
                             const std::function<void(const Training&)>& progress = {});

} // namespace tictactoe
