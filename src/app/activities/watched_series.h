#pragma once

#include "core/match/match.h"

namespace tictactoe {

// How far a series between two computers has come.
struct WatchedSeries {
    // The game under way, or the latest.
    Match match;
    // By the players' places in the plan.
    std::array<int, 2> wins = {};
    int draws = 0;
};

} // namespace tictactoe
