#pragma once

#include "core/exercises/exercise.h"
#include "tictactoe/game.h"
#include "tictactoe/player.h"

#include <vector>

namespace tictactoe {

// Puzzles from the positions in which `side` went wrong, latest first: up to two wins that it
// missed, each proved the shortest, and the last defence that it had before a proved loss. The same
// position in two games has the same id. A stopped budget gives what was found so far.
[[nodiscard]] std::vector<Exercise> puzzlesFromMistakes(const Game& game, Mark side,
                                                        const Budget& budget = {});

} // namespace tictactoe
