#pragma once

#include "core/study/game_tree.h"

namespace tictactoe::record {

// Renju, unless lines go on after X's fouls; then exact if they go on after a run of six, and
// otherwise freestyle. A large tree may hold a few slips. Needs a renju tree without set-ups.
[[nodiscard]] Rule ruleShownBy(const GameTree& tree);

} // namespace tictactoe::record
