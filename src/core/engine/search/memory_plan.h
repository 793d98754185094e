#pragma once

#include "tictactoe/player.h"

#include <cstdint>

namespace tictactoe::search {

// How a search shares out its memory.
struct MemoryPlan {
    // Fewer than the budget's, where they would not fit.
    int threads = 1;
    std::uint64_t wantedTableBytes = 0;
    std::uint64_t allowedTableBytes = 0;
};

[[nodiscard]] MemoryPlan planMemory(const Budget& budget, std::uint64_t nodes);

} // namespace tictactoe::search
