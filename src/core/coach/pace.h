#pragma once

#include "core/engine/search/engine.h"

#include <chrono>

namespace tictactoe {

// About as many nodes as an ordinary computer searches in this time on this position. It reads no
// clock, so the coach says the same on every computer.
[[nodiscard]] SearchLimits effortWorth(std::chrono::milliseconds time, const Board& board);

// Less the time that has passed since `start`.
[[nodiscard]] Budget budgetLeft(Budget budget, std::chrono::steady_clock::time_point start);

} // namespace tictactoe
