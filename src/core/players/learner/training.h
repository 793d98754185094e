#pragma once

#include "core/players/learner/knowledge.h"
#include "tictactoe/player.h"

#include <functional>

namespace tictactoe {

struct TrainingOptions {
    // Whether to test it against Blocker before the first game and after each tenth of them, and
    // add the results to the curve of its positions.
    bool keepsCurve = true;
    // Called with each finished game once it is learned, and how many there have been.
    std::function<void(const Game& game, int gamesPlayed, const Knowledge& soFar)> onGame = {};
    // Called with the whole curve after each test.
    std::function<void(const std::vector<Checkpoint>& curve)> onCheckpoint = {};
};

// The Learner plays `gameCount` games against itself. After Budget::stop, the result holds what was
// finished by then.
[[nodiscard]] Knowledge train(Knowledge knowledge, int gameCount, Random& random,
                              const Budget& budget = {}, const TrainingOptions& options = {});

} // namespace tictactoe
