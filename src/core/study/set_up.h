#pragma once

#include "core/rules/symmetry.h"
#include "core/study/note.h"
#include "tictactoe/board.h"

#include <cstdint>
#include <optional>

namespace tictactoe {

enum class SetUpFault : std::uint8_t { XHasWon, OHasWon, Full };

// Why no game can start from this position. Unequal numbers of marks are no fault.
[[nodiscard]] std::optional<SetUpFault> faultOfSetUp(const Board& board);

// Of two marks for one cell the later holds. The marks that stay keep their order.
[[nodiscard]] Board withSetUp(const Board& board, const std::vector<SetUpMark>& marks, Mark toMove);

// What makes the one position of the other.
[[nodiscard]] std::vector<SetUpMark> setUpBetween(const Board& before, const Board& after);

[[nodiscard]] std::vector<SetUpMark> imageOf(std::vector<SetUpMark> marks, Symmetry symmetry,
                                             Rules rules);

} // namespace tictactoe
