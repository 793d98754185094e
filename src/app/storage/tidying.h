#pragma once

#include "app/storage/store.h"

namespace tictactoe {

// Of the saved games that no window has, only so many wait to be resumed.
inline constexpr int mostWaitingGames = 5;

// On the writer thread: moves version 1's games to their files, finishes what a kill cut short,
// puts damaged saved games aside and the oldest into the history, and removes stale locks.
[[nodiscard]] SaveFailure tidyGames(Store& store);

} // namespace tictactoe
