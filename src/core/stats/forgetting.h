#pragma once

#include "tictactoe/scoreboard.h"

namespace tictactoe {

// Removes one board's tallies and streaks, under its rule alone.
inline void forgetBoard(Scoreboard& scores, Rules rules) {
    std::erase_if(scores.tallies,
                  [rules](const auto& entry) { return entry.first.rival.rules == rules; });
    std::erase_if(scores.streaks,
                  [rules](const auto& entry) { return entry.first.rules == rules; });
}

} // namespace tictactoe
