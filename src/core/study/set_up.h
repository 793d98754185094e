#pragma once

#include "tictactoe/board.h"

#include <cstdint>
#include <optional>

namespace tictactoe {

enum class SetUpFault : std::uint8_t { XHasWon, OHasWon, Full };

// Why no game can start from this position. Unequal numbers of marks are no fault.
[[nodiscard]] std::optional<SetUpFault> faultOfSetUp(const Board& board);

} // namespace tictactoe
