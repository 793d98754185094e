#pragma once

#include "core/search/solver.h"
#include "tictactoe/board.h"
#include "tictactoe/player.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe {

// A move as the search sees it, for the side that plays it.
struct RatedMove {
    Cell cell;
    // An estimate: 0 is level, and more is better.
    int score = 0;
    // Set only when proved. A proved win may not be the fastest.
    std::optional<Verdict> proof = {};
};

struct SearchReport {
    RatedMove best;
    int depth = 0;
    std::uint64_t nodes = 0;
};

} // namespace tictactoe
